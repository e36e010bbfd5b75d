// Gives each lamp that casts shadows a cell of the shadow map, and chooses which of them a frame draws again.

import type { Caster, CasterSearch } from '../batching/caster-search.ts';
import { hashCasters } from '../batching/lamp-casters.ts';
import type { TierSettings } from '../tiers.ts';
import { type CameraView, touchesPlanes } from './camera-view.ts';
import { type Lamp, type LampFace, LampMap, MAPS_IN_LAYER } from './lamp-map.ts';

/** The lamps' layers are kept for this many frames after the last light that asked for a shadow. */
const KEPT_FRAMES = 600;

/** Some faces of a map, and what casts into each. */
export interface LampRedraw {
  readonly map: LampMap;
  readonly faces: readonly { face: LampFace; casters: Caster[]; hash: number }[];
}

interface Cell {
  map: LampMap | undefined;
  usedInFrame: number;
  /** For how many frames its map has been out of date. */
  waited: number;
}

/** A lamp of this frame, with the faces in view. Its map is the cell's own, unless it has moved since that was drawn. */
interface Claim extends LampRedraw {
  readonly cell: Cell;
}

export class LampShadows implements CasterSearch {
  /** How many layers of the shadow map the lamps need. */
  layers = 0;
  /** The frame's. Whoever draws them empties the list. */
  readonly redraws: LampRedraw[] = [];

  #cells: Cell[] = [];
  #claims: Claim[] = [];
  #frame = 0;
  #askedInFrame = -Infinity;
  /** Faces that may still be drawn. A point light may overdraw it, which later frames make up for. */
  #credit = 0;

  /** The map of each lamp that `assign` was given, after `chooseRedraws`. */
  get maps(): LampMap[] {
    return this.#claims.map(({ cell }) => cell.map as LampMap);
  }

  /** `isAsked` says whether any light of the scene, in view or not, asks for a shadow. */
  beginFrame(isAsked: boolean, { lampMaps }: TierSettings): void {
    // The last frame was prepared and never drawn.
    if (this.redraws.splice(0).length > 0) this.forget();

    this.#frame++;
    if (isAsked) this.#askedInFrame = this.#frame;
    this.layers = this.#frame - this.#askedInFrame < KEPT_FRAMES ? Math.ceil(lampMaps / MAPS_IN_LAYER) : 0;
  }

  /** Call it when what the cells hold is lost, or no longer right. */
  forget(): void {
    for (const cell of this.#cells) cell.map = undefined;
  }

  /** `lamps` has the most important first. A light has no name, so a lamp's cell is the one whose map fits it best. */
  assign(lamps: readonly Lamp[], view: CameraView, { shadowMapSize }: TierSettings): void {
    const cells = this.#cells;

    cells.length = Math.min(cells.length, this.layers * MAPS_IN_LAYER);
    while (cells.length < this.layers * MAPS_IN_LAYER) cells.push({ map: undefined, usedInFrame: 0, waited: 0 });

    // Lamps that stand still go first, so that one that passes by does not take their maps.
    const kept = lamps.map((lamp) => this.#takeFitting(lamp, 0));
    const found = lamps.map((lamp, rank) => kept[rank] ?? this.#takeFitting(lamp, 1));

    this.#claims = lamps.map((lamp, rank) => {
      const cell = found[rank] ?? this.#takeOldest();
      const map = kept[rank]?.map ?? new LampMap(lamp, cells.indexOf(cell), shadowMapSize);
      const faces = map.faces.filter((face) => face.isInView(view)).map((face) => ({ face, casters: [], hash: 0 }));

      return { cell, map, faces };
    });
  }

  wants(x: number, y: number, z: number, radius: number): boolean {
    for (const { map } of this.#claims) if (reaches(map.lamp, x, y, z, radius)) return true;
    return false;
  }

  take(caster: Caster): void {
    const { x, y, z, radius } = caster;

    for (const { map, faces } of this.#claims) {
      if (!reaches(map.lamp, x, y, z, radius)) continue;
      for (const { face, casters } of faces) if (touchesPlanes(face.planes, x, y, z, radius)) casters.push(caster);
    }
  }

  /**
   * Once the casters are found. The first lamp is never out of date, and no lamp shines without a map. The rest share
   * the tier's redraws, and the longer and the higher one has waited the sooner it gets them.
   */
  chooseRedraws(view: CameraView, { lampRedraws }: TierSettings): void {
    const waiting: { claim: Claim; urgency: number }[] = [];
    this.#credit = Math.min(Math.max(this.#credit, -lampRedraws * 2) + lampRedraws, lampRedraws);

    for (const [rank, claim] of this.#claims.entries()) {
      const { cell, map, faces } = claim;
      for (const entry of faces) entry.hash = hashCasters(entry.casters, this.#frame);
      if (cell.map === map && faces.every(({ face, hash }) => face.drawn === hash)) continue;

      const isUsable = cell.map?.faces.every((face) => face.drawn !== undefined || !face.isInView(view));
      if (rank === 0) this.#redraw(claim);
      else if (!isUsable) this.#credit -= this.#redraw(claim);
      else waiting.push({ claim, urgency: ++cell.waited / (rank + 1) });
    }

    for (const { claim } of waiting.sort((first, second) => second.urgency - first.urgency)) {
      if (this.#credit > 0) this.#credit -= this.#redraw(claim);
    }
  }

  /** Returns the number of faces. */
  #redraw({ cell, map, faces }: Claim): number {
    const changed = faces.filter(({ face, hash }) => face.drawn !== hash);

    for (const { face, hash } of changed) face.drawn = hash;
    cell.map = map;
    cell.waited = 0;
    if (changed.length > 0) this.redraws.push({ map, faces: changed });
    return changed.length;
  }

  #takeFitting(lamp: Lamp, mostMisfit: number): Cell | undefined {
    let best: Cell | undefined;
    let least = mostMisfit;

    for (const cell of this.#cells) {
      const misfit = cell.map && cell.usedInFrame < this.#frame ? cell.map.misfit(lamp) : Infinity;
      if (misfit <= least) [best, least] = [cell, misfit];
    }
    if (best) best.usedInFrame = this.#frame;
    return best;
  }

  /** A lamp that has left the view keeps its map for as long as the others can do without the cell. */
  #takeOldest(): Cell {
    const oldest = this.#cells.reduce((older, cell) => (cell.usedInFrame < older.usedInFrame ? cell : older));

    oldest.map = undefined;
    oldest.usedInFrame = this.#frame;
    return oldest;
  }
}

function reaches({ position, range }: Lamp, x: number, y: number, z: number, radius: number): boolean {
  return (x - position[0]) ** 2 + (y - position[1]) ** 2 + (z - position[2]) ** 2 < (range + radius) ** 2;
}
