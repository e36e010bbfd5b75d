// Decides, for each instance of a list, which passes see it and which batch it joins.

import { largestScale } from '../entities/entity-group.ts';
import { grown } from '../grown.ts';
import type { Sphere } from '../models/pose-bounds.ts';
import type { PoseStore } from '../models/pose-store.ts';
import type { ResidentModel, ResidentModels } from '../models/resident-models.ts';
import type { Geometry } from '../models/upload-geometry.ts';
import { DETAIL_SHIFT, HAS_POSE, type InstanceList, MOVING, NO_SHADOW, PLAYS_CLIP } from '../scene/instance-list.ts';
import { RECORD } from '../scene/record.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from '../view/camera-view.ts';
import type { Cascades } from '../view/cascades.ts';
import type { LampShadows } from '../view/lamp-shadows.ts';
import type { CasterSearch } from './caster-search.ts';
import { type DrawList, sortKey } from './draw-list.ts';
import { linkOwnPose, linkSharedPose, posedSphere } from './instance-poses.ts';
import type { NearModels } from './prominence.ts';
import type { RecordList } from './record-list.ts';
import { type Scenery, SMALLEST_SCENERY_RADIUS } from './scenery.ts';
import { CULLED, levelAt, SPHERE_FLOATS, SphereCuller, shadowOnly, withoutShadow } from './sphere-culler.ts';

export interface CullingContext {
  readonly models: ResidentModels;
  readonly poses: PoseStore;
  readonly view: CameraView;
  readonly cascades: Cascades;
  readonly scenery: Scenery;
  readonly lamps: LampShadows;
  /** Only while lamps cast on a tier that is short of draws. */
  nearModels?: NearModels;
  /** Those that this frame makes. */
  searches: readonly CasterSearch[];
  tier: TierSettings;
}

/** Neighbours in the list with one model and the same flags. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly model: ResidentModel;
  readonly geometry: Geometry;
  readonly sphere: Sphere;
  /** The sphere's, with the reach of the model's materials, which only the sphere at rest has already. */
  readonly radius: number;
}

export class InstanceCuller {
  readonly #draws: DrawList;
  readonly #records: RecordList;
  readonly #spheres = new SphereCuller();
  /** A sort key for each sphere, or `CULLED`. */
  #keys = new Int32Array(0);

  constructor(draws: DrawList, records: RecordList) {
    this.#draws = draws;
    this.#records = records;
  }

  cull(instances: InstanceList, context: CullingContext): void {
    const spheres = this.#spheres;
    const runs = this.search(instances, context);
    if (runs.length === 0) return;

    spheres.cull(context);

    this.#keys = grown(this.#keys, spheres.count);
    this.#draws.reserve(spheres.count);

    // The pose store takes what is shared before any instance's own, so the records are complete only after this.
    let sphere = 0;
    for (const run of runs) sphere = this.#findKeys(instances, run, sphere, context);
    sphere = 0;
    for (const run of runs) sphere = this.#list(instances, run, sphere, context.poses);
  }

  /** Finds the instances' spheres, and shows those that cast shadows to the frame's searches. */
  search(instances: InstanceList, { models, searches }: CullingContext): Run[] {
    const spheres = this.#spheres;
    const runs: Run[] = [];

    // The indices of entities have no records.
    findRuns(runs, instances, 0, instances.firstEntity, models);
    findRuns(runs, instances, instances.entitiesEnd, instances.count, models);

    spheres.begin(instances.count - (instances.entitiesEnd - instances.firstEntity));
    for (const run of runs) {
      const firstSphere = spheres.count;

      addSpheres(spheres, instances.floats, run);
      if (instances.flags[run.start] & NO_SHADOW) continue;
      for (const search of searches) offerCasters(search, instances, run, spheres.floats, firstSphere);
    }
    return runs;
  }

  /** Returns the next run's first sphere. */
  #findKeys(
    instances: InstanceList,
    run: Run,
    firstSphere: number,
    { scenery, poses, cascades }: CullingContext,
  ): number {
    const { start, end, model, geometry } = run;
    const { floats, words } = instances;
    const { bands, distances, detail } = this.#spheres;
    const flags = instances.flags[start];
    const canBeScenery = !(flags & (NO_SHADOW | MOVING)) && !geometry.poseVertices;
    const sharesPose = geometry.poseVertices !== null && !(flags & HAS_POSE);
    const finest = Math.min(flags >> DETAIL_SHIFT, geometry.levels.length - 1);
    const restRadius = model.sphere[3];

    for (let index = start, sphere = firstSphere; index < end; index++, sphere++) {
      const scaleAt = index * RECORD.words + RECORD.scale;
      const radius = restRadius * largestScale(floats, scaleAt);
      const opacity = words[index * RECORD.words + RECORD.tint] >>> 24;
      const isScenery = canBeScenery && radius >= SMALLEST_SCENERY_RADIUS;
      let band = bands[sphere];

      if (isScenery) scenery.add(instances, index, geometry, model.sphere, this.#records);
      // Scenery is drawn again wherever a caster is.
      if (isScenery && geometry.shadowVaries) this.#spheres.addCaster(sphere, band, cascades);
      if (flags & NO_SHADOW || isScenery) band = withoutShadow(band);
      if (opacity === 0) band = shadowOnly(band);

      this.#keys[sphere] = CULLED;
      if (band === CULLED) continue;

      const cutout = opacity < 255 || floats[scaleAt] * floats[scaleAt + 1] * floats[scaleAt + 2] < 0;
      const level = Math.max(levelAt(geometry.levels, radius * detail, distances[sphere]), finest);
      this.#keys[sphere] = sortKey(geometry, level, cutout, band);
      this.#spheres.addCaster(sphere, band, cascades);
      if (sharesPose) linkSharedPose(instances, index, model, poses);
    }
    return firstSphere + end - start;
  }

  /** Copies the records that are drawn, neighbours at once. Returns the next run's first sphere. */
  #list(instances: InstanceList, { start, end }: Run, firstSphere: number, poses: PoseStore): number {
    const keys = this.#keys;
    const toSphere = firstSphere - start;

    for (let index = start; index < end; index++) {
      const first = index;
      let reference = this.#records.nextReference;

      while (index < end && keys[index + toSphere] !== CULLED) this.#draws.add(keys[index++ + toSphere], reference++);
      if (index === first) continue;

      if (instances.flags[first] & HAS_POSE) linkOwnPose(instances, first, poses);
      this.#records.add(instances, first, index);
    }
    return end + toSphere;
  }
}

/** The model with this id, if it can be drawn yet. */
export function residentModel(id: number, models: ResidentModels): ResidentModel | undefined {
  if (id === 0 || id > models.library.lastId) {
    throw new Error(`An instance names the model ${id}, which was never added. Use an id from models.id.`);
  }
  const model = models.byId[id];
  return model?.geometry ? model : undefined;
}

function findRuns(runs: Run[], instances: InstanceList, from: number, to: number, models: ResidentModels): void {
  const { models: ids, flags } = instances;

  for (let start = from, end = from + 1; start < to; start = end++) {
    const id = ids[start];
    const kind = flags[start];
    if (!(kind & HAS_POSE)) while (end < to && ids[end] === id && flags[end] === kind) end++;

    const model = residentModel(id, models);
    if (!model) continue;

    const wantsPose = kind & (HAS_POSE | PLAYS_CLIP);
    const geometry = wantsPose ? (model.posedGeometry ?? models.pose(model)) : model.geometry;
    if (!geometry) continue;

    const sphere = wantsPose ? posedSphere(instances, start, model, geometry) : model.sphere;
    const radius = sphere[3] + (wantsPose && (geometry.reach ?? 0));
    runs.push({ start, end, model, geometry, sphere, radius });
  }
}

function offerCasters(
  search: CasterSearch,
  instances: InstanceList,
  { start, end, model, geometry }: Run,
  spheres: Float32Array,
  firstSphere: number,
): void {
  for (let index = start, at = firstSphere * SPHERE_FLOATS; index < end; index++, at += SPHERE_FLOATS) {
    const x = spheres[at];
    const y = spheres[at + 1];
    const z = spheres[at + 2];
    const radius = spheres[at + 3];

    if (radius > 0 && search.wants(x, y, z, radius))
      search.take({ instances, index, model, geometry, x, y, z, radius });
  }
}

/** Takes the model's sphere through each record's scale, rotation and position. */
function addSpheres(spheres: SphereCuller, floats: Float32Array, { start, end, sphere, radius }: Run): void {
  for (let record = start * RECORD.words; record < end * RECORD.words; record += RECORD.words) {
    const centerX = sphere[0] * floats[record + RECORD.scale];
    const centerY = sphere[1] * floats[record + RECORD.scale + 1];
    const centerZ = sphere[2] * floats[record + RECORD.scale + 2];
    const axisX = floats[record + RECORD.rotation];
    const axisY = floats[record + RECORD.rotation + 1];
    const axisZ = floats[record + RECORD.rotation + 2];
    const real = floats[record + RECORD.rotation + 3];
    const turnX = 2 * (axisY * centerZ - axisZ * centerY);
    const turnY = 2 * (axisZ * centerX - axisX * centerZ);
    const turnZ = 2 * (axisX * centerY - axisY * centerX);

    spheres.add(
      floats[record] + centerX + real * turnX + axisY * turnZ - axisZ * turnY,
      floats[record + 1] + centerY + real * turnY + axisZ * turnX - axisX * turnZ,
      floats[record + 2] + centerZ + real * turnZ + axisX * turnY - axisY * turnX,
      radius * largestScale(floats, record + RECORD.scale),
      0,
    );
  }
}
