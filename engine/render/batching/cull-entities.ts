// Decides which passes see each entity, a block at a time. Only a block on the edge of a view, a cascade or a level of
// detail is opened, and its entities culled one by one.

import { JUMPED, LOOK } from '../entities/entity-columns.ts';
import { BOUNDS, type EntityGroup, largestScale } from '../entities/entity-group.ts';
import type { EntityList } from '../entities/entity-list.ts';
import { writeEntityRecord } from '../entities/entity-records.ts';
import type { ResidentModel } from '../models/resident-models.ts';
import type { Geometry } from '../models/upload-geometry.ts';
import type { EntityPoser, InstanceList } from '../scene/instance-list.ts';
import type { CasterSearch } from './caster-search.ts';
import { type CullingContext, residentModel } from './cull-instances.ts';
import { type DrawList, sortKey } from './draw-list.ts';
import { SMALLEST_SCENERY_RADIUS } from './scenery.ts';
import { CULLED, levelAt, SPHERE_FLOATS, SphereCuller } from './sphere-culler.ts';

/** Metres. Past this, rounding could misjudge a block. */
const WIDEST_SPREAD = 10_000;
const ORIGIN = [0, 0, 0];

/** A group, and what culling needs of its model. */
interface Subject {
  readonly group: EntityGroup;
  readonly geometry: Geometry;
  readonly radius: number;
  /** How far the model's sphere is from its origin. Rotations are not read, so it may lie in any direction. */
  readonly offset: number;
}

export class EntityCuller {
  readonly #draws: DrawList;
  readonly #spheres = new SphereCuller();
  readonly #openBlocks: number[] = [];
  readonly #rowsToPlace: number[] = [];

  constructor(draws: DrawList) {
    this.#draws = draws;
  }

  /**
   * Adds to `placed` the entities whose places the CPU must know: posed, blended and very large ones. Adds to `sought`
   * those of the rest that one of the frame's searches may want.
   */
  cull(
    entities: EntityList,
    placed: InstanceList,
    sought: InstanceList,
    context: CullingContext,
    poser?: EntityPoser,
  ): void {
    for (let index = 0; index < entities.groups.length; index++) {
      const group = entities.groups[index];
      const id = entities.models[index];
      const model = group.size > 0 ? residentModel(id, context.models) : undefined;
      if (!model?.geometry) continue;

      if (needsRecords(model.geometry) || poser?.labels.has(group.label)) {
        for (let block = 0; block < group.blockCount; block++) this.#placeBlock(group, block);
      } else {
        const subject = subjectOf(group, model, model.geometry);
        this.#cullBlocks(subject, context);
        if (this.#openBlocks.length > 0) this.#cullOneByOne(subject, entities, context);
        if (context.searches.length > 0) this.#search(subject, entities, id, sought, context.searches);
      }

      if (this.#rowsToPlace.length === 0) continue;

      // In the order of their ids, so that scenery does not seem to change when its blocks do.
      for (const row of Int32Array.from(this.#rowsToPlace.splice(0)).sort()) {
        writeEntityRecord(placed, placed.add(id, ORIGIN), entities, row);
        poser?.pose(placed, placed.count - 1, row);
      }
    }
  }

  /** Judges each block at its most and at its least. Where the two agree, so does every member. */
  #cullBlocks(subject: Subject, context: CullingContext): void {
    const { group, radius, offset } = subject;
    const { bounds, starts, ends, rows, blockCount } = group;
    const spheres = this.#spheres;

    spheres.begin(blockCount * 2);
    for (let at = 0; at < blockCount * BOUNDS.floats; at += BOUNDS.floats) {
      const spread = bounds[at + BOUNDS.spread];
      const smallest = bounds[at + BOUNDS.smallestScale];
      const largest = bounds[at + BOUNDS.largestScale];

      spheres.add(bounds[at], bounds[at + 1], bounds[at + 2], radius * largest, offset * largest + spread);
      spheres.add(bounds[at], bounds[at + 1], bounds[at + 2], radius * smallest, offset * smallest - spread);
    }
    spheres.cull(context);

    this.#openBlocks.length = 0;
    for (let block = 0, at = 0; block < blockCount; block++, at += BOUNDS.floats) {
      if (starts[block] === ends[block]) continue;

      const largest = radius * bounds[at + BOUNDS.largestScale];
      const key = this.#keyOf(subject, block * 2, largest);
      const isAlike =
        key === this.#keyOf(subject, block * 2 + 1, radius * bounds[at + BOUNDS.smallestScale]) &&
        largest < SMALLEST_SCENERY_RADIUS &&
        bounds[at + BOUNDS.spread] < WIDEST_SPREAD;

      if (!isAlike) {
        this.#openBlocks.push(block);
      } else if (key !== CULLED) {
        this.#draws.addRun(key, rows, starts[block], ends[block]);
        spheres.addCaster(block * 2, spheres.bands[block * 2], context.cascades);
      }
    }
  }

  #cullOneByOne(subject: Subject, entities: EntityList, context: CullingContext): void {
    const { group } = subject;
    const { starts, ends, rows } = group;
    const spheres = this.#spheres;

    spheres.begin(group.size);
    for (const block of this.#openBlocks) addEntitySpheres(spheres, entities, subject, block);
    spheres.cull(context);

    group.loneCulls += spheres.count;
    this.#draws.reserve(spheres.count);

    let sphere = 0;
    for (const block of this.#openBlocks) {
      for (let slot = starts[block]; slot < ends[block]; slot++, sphere++) {
        const size = spheres.radiusOf(sphere);

        if (size >= SMALLEST_SCENERY_RADIUS) {
          this.#rowsToPlace.push(rows[slot]);
        } else if (spheres.bands[sphere] !== CULLED) {
          this.#draws.add(this.#keyOf(subject, sphere, size), rows[slot]);
          spheres.addCaster(sphere, spheres.bands[sphere], context.cascades);
        }
      }
    }
  }

  #search(
    subject: Subject,
    entities: EntityList,
    id: number,
    sought: InstanceList,
    searches: readonly CasterSearch[],
  ): void {
    const { group, radius, offset } = subject;
    const { bounds, starts, rows, blockCount } = group;
    const spheres = this.#spheres;

    for (let block = 0, at = 0; block < blockCount; block++, at += BOUNDS.floats) {
      const reach = bounds[at + BOUNDS.spread] + (radius + offset) * bounds[at + BOUNDS.largestScale];
      // A member with no place spoils its block's bounds.
      if (reach < WIDEST_SPREAD && !isSought(searches, bounds, at, reach)) continue;

      spheres.begin(group.size);
      addEntitySpheres(spheres, entities, subject, block);

      for (let sphere = 0; sphere < spheres.count; sphere++) {
        const start = sphere * SPHERE_FLOATS;
        const size = spheres.radiusOf(sphere);

        if (
          size < SMALLEST_SCENERY_RADIUS &&
          isSought(searches, spheres.floats, start, size + spheres.floats[start + 4])
        ) {
          writeEntityRecord(sought, sought.add(id, ORIGIN), entities, rows[starts[block] + sphere]);
        }
      }
    }
  }

  #placeBlock({ rows, starts, ends }: EntityGroup, block: number): void {
    for (let slot = starts[block]; slot < ends[block]; slot++) this.#rowsToPlace.push(rows[slot]);
  }

  #keyOf({ group, geometry }: Subject, sphere: number, radius: number): number {
    const { bands, distances, detail } = this.#spheres;
    if (bands[sphere] === CULLED) return CULLED;

    return sortKey(
      geometry,
      levelAt(geometry.levels, radius * detail, distances[sphere]),
      group.mirrored,
      bands[sphere],
    );
  }
}

/** The sphere's centre is at `at` in `centers`. */
function isSought(searches: readonly CasterSearch[], centers: Float32Array, at: number, radius: number): boolean {
  for (const search of searches) if (search.wants(centers[at], centers[at + 1], centers[at + 2], radius)) return true;
  return false;
}

function subjectOf(group: EntityGroup, { sphere }: ResidentModel, geometry: Geometry): Subject {
  return { group, geometry, radius: sphere[3], offset: Math.hypot(sphere[0], sphere[1], sphere[2]) };
}

function needsRecords({ poseVertices, levels }: Geometry): boolean {
  return (
    poseVertices !== null ||
    levels.some(({ surfaces }) =>
      surfaces.some(({ kind, pieces, drawCopies }) => kind === 'blend' || pieces || drawCopies),
    )
  );
}

function addEntitySpheres(spheres: SphereCuller, entities: EntityList, subject: Subject, block: number): void {
  const { group, radius, offset } = subject;
  const { rows } = group;
  const { looks, alpha } = entities;
  const { position, positionBefore, scale } = entities.columns;

  for (let slot = group.starts[block]; slot < group.ends[block]; slot++) {
    const at = rows[slot] * 3;
    const behind = looks[rows[slot] * LOOK.words + LOOK.tint] & JUMPED ? 0 : 1 - alpha;
    const largest = largestScale(scale, at);

    spheres.add(
      position[at] + (positionBefore[at] - position[at]) * behind,
      position[at + 1] + (positionBefore[at + 1] - position[at + 1]) * behind,
      position[at + 2] + (positionBefore[at + 2] - position[at + 2]) * behind,
      radius * largest,
      offset * largest,
    );
  }
}
