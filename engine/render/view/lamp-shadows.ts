// Gives each lamp that casts shadows a cell of the shadow map, and chooses which faces a frame draws again.

import { hashCasters } from '../batching/caster-hash.ts';
import type { Caster, CasterSearch } from '../batching/caster-search.ts';
import type { TierSettings } from '../tiers.ts';
import { type CameraView, touchesPlanes } from './camera-view.ts';
import { type Lamp, type LampFace, LampMap, MAPS_IN_LAYER, misfit } from './lamp-map.ts';

/** The lamps' layers are kept for this many frames after the last light that asked for a shadow. */
const KEPT_FRAMES = 600;
/** A longer step in the scene's time is a cut. */
const LONGEST_STEP_SECONDS = 0.5;
/** For a lamp that had to wait for its map. */
const FADE_IN_SECONDS = 0.12;
/** A lamp that has no map yet goes before one whose map has been out of date for this many frames. */
const NEW_LAMP_WAIT = 30;

/** A face of a map, and what casts into it. */
export interface LampRedraw {
  readonly map: LampMap;
  readonly face: LampFace;
  readonly casters: Caster[];
  hash: number;
}

/** What a lamp shines with in this frame. */
export interface LampShadow {
  /** Undefined until every face of its first map is drawn. */
  readonly map: LampMap | undefined;
  /** Of its brightness. */
  readonly share: number;
}

interface Cell {
  /** As it was in the last frame that used the cell. */
  lamp: Lamp | undefined;
  map: LampMap | undefined;
  isReady: boolean;
  share: number;
  usedInFrame: number;
  /** For how many frames its map has been out of date. */
  waited: number;
}

/** A lamp of this frame. Its map is the cell's own, unless it has moved since that was drawn. */
interface Claim {
  readonly cell: Cell;
  readonly map: LampMap;
  /** Those in view, or all of a first map. */
  readonly faces: readonly LampRedraw[];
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
  #timeSeconds = Number.NaN;
  /** Since the last frame. 0 for a picture that may be the only one: after a cut, or while time stands still. */
  #stepSeconds = 0;
  /** Faces that may still be drawn. A point light that moves may overdraw it, which later frames make up for. */
  #credit = 0;

  /** For each lamp that `assign` was given, after `chooseRedraws`. */
  get shadows(): LampShadow[] {
    return this.#claims.map(({ cell: { map, isReady, share } }) => ({ map: isReady ? map : undefined, share }));
  }

  /** `isAsked` says whether any light of the scene, in view or not, asks for a shadow. */
  beginFrame(isAsked: boolean, timeSeconds: number, { lampMaps }: TierSettings): void {
    const step = timeSeconds - this.#timeSeconds;

    // The last frame was prepared and never drawn.
    if (this.redraws.splice(0).length > 0) this.forget();

    this.#timeSeconds = timeSeconds;
    this.#stepSeconds = step > 0 && step < LONGEST_STEP_SECONDS ? step : 0;
    this.#frame++;
    if (isAsked) this.#askedInFrame = this.#frame;
    this.layers = this.#frame - this.#askedInFrame < KEPT_FRAMES ? Math.ceil(lampMaps / MAPS_IN_LAYER) : 0;
  }

  /** Call it when what the cells hold is lost, or no longer right. Lamps that shine get their maps again at once. */
  forget(): void {
    this.#stepSeconds = 0;
    for (const { map } of [...this.#cells, ...this.#claims])
      for (const face of map?.faces ?? []) face.drawn = undefined;
  }

  /** `lamps` has the most important first. A light has no name, so a lamp's cell is the one that fits it best. */
  assign(lamps: readonly Lamp[], view: CameraView, { shadowMapSize }: TierSettings): void {
    const count = this.layers * MAPS_IN_LAYER;

    if (this.#cells.length !== count || this.#cells.some(({ map }) => map && map.mapSize !== shadowMapSize)) {
      this.#cells = Array.from({ length: count }, emptyCell);
    }

    // Lamps that stand still go first, so that one that passes by does not take their maps.
    const kept = lamps.map((lamp) => this.#takeFitting(lamp, 0, 0));
    const found = lamps.map((lamp, rank) => kept[rank] ?? this.#takeFitting(lamp, 1, this.#frame - 1));

    this.#claims = lamps.map((lamp, rank) => {
      const cell = found[rank] ?? this.#takeOldest(lamp);
      const isStill = cell.map && misfit(lamp, cell.map.lamp) === 0;
      const map = (isStill && cell.map) || new LampMap(lamp, this.#cells.indexOf(cell), shadowMapSize);
      const needsAll = !cell.isReady && rank > 0 && this.#stepSeconds > 0;
      const faces = map.faces.filter((face) => needsAll || face.isInView(view));

      cell.lamp = lamp;
      return { cell, map, faces: faces.map((face) => ({ map, face, casters: [], hash: 0 })) };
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

  /** Once the casters are found. The first lamp is never out of date, and the rest take turns. */
  chooseRedraws(view: CameraView, { lampRedraws }: TierSettings): void {
    const isCut = this.#stepSeconds === 0;
    const waiting: { claim: Claim; urgency: number }[] = [];

    this.#credit = isCut ? lampRedraws : Math.min(this.#credit + lampRedraws, lampRedraws);

    for (const [rank, claim] of this.#claims.entries()) {
      const { cell, map, faces } = claim;

      for (const entry of faces) entry.hash = hashCasters(entry.casters, this.#frame);
      if (cell.isReady) cell.share = isCut ? 1 : Math.min(cell.share + this.#stepSeconds / FADE_IN_SECONDS, 1);
      if (cell.isReady && cell.map === map && !faces.some(isOutdated)) continue;

      const lacksFace = cell.isReady && cell.map?.faces.some((face) => face.drawn === undefined && face.isInView(view));
      if (isCut || rank === 0) this.#redraw(claim, Infinity);
      else if (lacksFace) this.#credit -= this.#redraw(claim, Infinity);
      else waiting.push({ claim, urgency: (++cell.waited + (cell.isReady ? 0 : NEW_LAMP_WAIT)) / rank });
    }

    for (const { claim } of waiting.sort((first, second) => second.urgency - first.urgency)) {
      const { cell, map } = claim;
      // A map's faces have one origin, so those of a lamp that has moved are drawn together.
      if (this.#credit > 0) this.#credit -= this.#redraw(claim, cell.map && cell.map !== map ? Infinity : this.#credit);
    }
  }

  /** Draws at most `most` of the faces that are out of date, the oldest first. Returns how many. */
  #redraw({ cell, map, faces }: Claim, most: number): number {
    const outdated = faces
      .filter(isOutdated)
      .sort((first, second) => first.face.drawnInFrame - second.face.drawnInFrame);
    const drawn = outdated.slice(0, most);

    for (const { face, hash } of drawn) Object.assign(face, { drawn: hash, drawnInFrame: this.#frame });
    this.redraws.push(...drawn);

    const isWhole = faces.every(({ face }) => face.drawn !== undefined);
    // A new lamp that did not have to wait needs no fading in.
    if (isWhole && (this.#stepSeconds === 0 || (!cell.map && cell.waited <= 1))) cell.share = 1;
    cell.isReady ||= isWhole;
    cell.map = map;
    cell.waited = 0;
    return drawn.length;
  }

  #takeFitting(lamp: Lamp, mostMisfit: number, sinceFrame: number): Cell | undefined {
    let best: Cell | undefined;
    let least = mostMisfit;

    for (const cell of this.#cells) {
      const isFree = cell.usedInFrame >= sinceFrame && cell.usedInFrame < this.#frame;
      const distance = cell.lamp && isFree ? misfit(lamp, cell.lamp) : Infinity;
      if (distance <= least) [best, least] = [cell, distance];
    }
    if (best) best.usedInFrame = this.#frame;
    return best;
  }

  /**
   * A lamp that has left the view keeps its map for as long as the others can do without the cell. A new one is dark
   * until it has its map, unless it shone without one already.
   */
  #takeOldest({ wasShining }: Lamp): Cell {
    const oldest = this.#cells.reduce((older, cell) => (cell.usedInFrame < older.usedInFrame ? cell : older));
    return Object.assign(oldest, emptyCell(), { usedInFrame: this.#frame, share: wasShining ? 1 : 0 });
  }
}

function emptyCell(): Cell {
  return { lamp: undefined, map: undefined, isReady: false, share: 0, usedInFrame: 0, waited: 0 };
}

function isOutdated({ face, hash }: LampRedraw): boolean {
  return face.drawn !== hash;
}

function reaches({ position, range }: Lamp, x: number, y: number, z: number, radius: number): boolean {
  return (x - position[0]) ** 2 + (y - position[1]) ** 2 + (z - position[2]) ** 2 < (range + radius) ** 2;
}
