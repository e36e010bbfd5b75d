// Chooses the lights that matter most, and fills the block that `shaders/scene/light-grid.wgsl` declares.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { LIGHT, type LightList, WISH } from '../scene/light-list.ts';
import type { TierSettings } from '../tiers.ts';
import { type CameraView, touchesPlanes } from './camera-view.ts';
import { CONTACT_FLOATS, type Contact, MAX_CONTACTS, writeContact } from './contact-shadows.ts';
import { LAMP_MAP_FLOATS, type Lamp, misfit, NO_MAP } from './lamp-map.ts';
import type { LampShadow } from './lamp-shadows.ts';
import { Ranking } from './ranking.ts';
import { CELL_WORDS, CELLS, type CellSets, markCells } from './view-cells.ts';

const MAX_LIGHTS = 64;
const MAX_LAMP_MAPS = 27;
const MAX_BEAMS = 8;
const BEAM_FLOATS = 4;

/** Offsets into the block, in words. */
const LIGHT_CELLS: CellSets = [0, 2, CELLS * CELL_WORDS];
const LIGHTS = 2 * CELLS * CELL_WORDS;
const LAMP_MAPS = LIGHTS + MAX_LIGHTS * LIGHT.floats;
const BEAMS = LAMP_MAPS + MAX_LAMP_MAPS * LAMP_MAP_FLOATS;
const CONTACTS = BEAMS + MAX_BEAMS * BEAM_FLOATS;
const CONTACT_SETS = CONTACTS + MAX_CONTACTS * CONTACT_FLOATS;
const CONTACT_CELLS: CellSets = [CONTACT_SETS, CONTACT_SETS + 1, CONTACT_SETS + 2];
const COUNTS = CONTACT_SETS + CELLS * CELL_WORDS;

/** Lights nearer than about this, in metres, rank by brightness alone. */
const NEAR_ENOUGH = 6;
/** A cone that is narrower than this fits in a smaller sphere than its range gives. */
const NARROW_COSINE = 0.5;
/** Nothing casts from further than this many metres. */
const LONGEST_SHADOW_RANGE = 100;

type LightLimits = Pick<TierSettings, 'maxLights' | 'lampMaps' | 'maxBeams' | 'beamSamples'>;

export class LightGrid {
  count = 0;
  /** The chosen lights that cast shadows, by importance and then by rank. They are the first in the block, in this order. */
  lamps: Lamp[] = [];
  hasBeams = false;
  readonly floats = new Float32Array(COUNTS + 4);

  readonly #words = new Uint32Array(this.floats.buffer);
  /** Each ranks indices of lights. */
  readonly #lights = new Ranking<number>();
  readonly #shadows = new Ranking<number>();
  readonly #beams = new Ranking<number>();
  #contactCount = 0;
  /** The chosen lights that cast none. */
  #plain: Lamp[] = [];

  /** Whether there is nothing in the block for a shader to read. */
  get isEmpty(): boolean {
    return this.count + this.#contactCount === 0 && !this.hasBeams;
  }

  /** `sunBeam` is the strength of the sun's beams. */
  update(lights: LightList, view: CameraView, limits: LightLimits, sunBeam = 0): void {
    const { floats } = this;
    const casts = (light: number): boolean => limits.lampMaps > 0 && wishOf(lights, light, WISH.shadow) > 0;
    const ranked = this.#rank(lights, view, limits, casts);
    const importance = (light: number): number => wishOf(lights, light, WISH.shadow);
    const casting = ranked.filter(casts).sort((first, second) => importance(second) - importance(first));
    const plain = ranked.filter((light) => !casts(light));
    const chosen = [...casting, ...plain];

    this.count = chosen.length;
    this.lamps = casting
      .map((light) => lampOf(lights, light))
      .map((lamp) => ({
        ...lamp,
        range: Math.min(lamp.range, LONGEST_SHADOW_RANGE),
        wasShining: this.#plain.some((before) => misfit(lamp, before) <= 1),
      }));
    this.#plain = plain.map((light) => lampOf(lights, light));
    this.#words.fill(0, 0, LIGHTS);
    this.#beams.clear(limits.maxBeams);

    for (const [place, light] of chosen.entries()) {
      const start = LIGHTS + place * LIGHT.floats;
      const share = this.#lights.share(light) * (casts(light) ? this.#shadows.share(light) : 1);

      floats.set(lights.floats.subarray(light * LIGHT.floats, (light + 1) * LIGHT.floats), start);
      for (let channel = 0; channel < 3; channel++) floats[start + LIGHT.color + channel] *= share;
      markCells(this.#words, LIGHT_CELLS, place, ...sphereAround(lampOf(lights, light)), view);
      if (wishOf(lights, light, WISH.beam) > 0) this.#beams.offer(light, scoreOf(lights, light, view) * share);
    }

    const beams = this.#beams.members;
    for (const [place, light] of beams.entries()) {
      const strength = wishOf(lights, light, WISH.beam) * this.#beams.share(light);
      floats.set([chosen.indexOf(light), strength, lampOf(lights, light).cosine], BEAMS + place * BEAM_FLOATS);
    }

    this.hasBeams = beams.length > 0 || sunBeam > 0;
    floats.set([casting.length, beams.length, limits.beamSamples, sunBeam], COUNTS);
  }

  /** One for each of `lamps`. Their layers of the shadow map start at `firstLayer`. */
  setLampShadows(shadows: readonly LampShadow[], firstLayer: number): void {
    const { floats } = this;

    for (const [place, { map, share }] of shadows.entries()) {
      const start = LAMP_MAPS + place * LAMP_MAP_FLOATS;

      for (let channel = 0; channel < 3; channel++)
        floats[LIGHTS + place * LIGHT.floats + LIGHT.color + channel] *= share;
      if (map) map.write(floats, start, firstLayer);
      else floats.set(NO_MAP, start);
    }
  }

  setContacts(contacts: readonly Contact[], view: CameraView): void {
    this.#contactCount = contacts.length;
    this.#words.fill(0, CONTACT_SETS, COUNTS);

    for (const [place, contact] of contacts.entries()) {
      const [center, radius] = writeContact(this.floats, CONTACTS + place * CONTACT_FLOATS, contact);
      markCells(this.#words, CONTACT_CELLS, place, center, radius, view);
    }
  }

  /** A light that asks for a shadow and gets no map would shine through walls, so it fades out with its claim on one. */
  #rank(lights: LightList, view: CameraView, limits: LightLimits, casts: (light: number) => boolean): number[] {
    this.#lights.clear(limits.maxLights);
    this.#shadows.clear(limits.lampMaps);

    for (let light = 0; light < lights.count; light++) {
      const ranking = casts(light) ? this.#shadows : this.#lights;
      const score = scoreOf(lights, light, view);

      if (score > ranking.bar && isInView(lampOf(lights, light), view)) ranking.offer(light, score);
    }
    for (const light of this.#shadows.members) {
      this.#lights.offer(light, scoreOf(lights, light, view) * this.#shadows.share(light));
    }
    return this.#lights.members;
  }
}

function wishOf({ wishes }: LightList, light: number, wish: number): number {
  return wishes[light * WISH.floats + wish];
}

function scoreOf(lights: LightList, light: number, { position }: CameraView): number {
  const { floats } = lights;
  const start = light * LIGHT.floats;
  const color = start + LIGHT.color;
  const brightness = Math.sqrt(floats[color] + floats[color + 1] + floats[color + 2]);
  let distanceSquared = NEAR_ENOUGH * NEAR_ENOUGH;

  for (let axis = 0; axis < 3; axis++) distanceSquared += (floats[start + axis] - position[axis]) ** 2;
  return (brightness * (wishOf(lights, light, WISH.shadow) || 1)) / distanceSquared;
}

function lampOf({ floats }: LightList, light: number): Lamp {
  const start = light * LIGHT.floats;
  const vectorAt = (at: number): Vec3 => [floats[at], floats[at + 1], floats[at + 2]];
  const direction = vectorAt(start + LIGHT.direction);
  const cosine = -floats[start + LIGHT.coneOffset] / floats[start + LIGHT.coneScale];

  return {
    position: vectorAt(start + LIGHT.position),
    direction,
    range: floats[start + LIGHT.range],
    cosine: Vec3.length(direction) > 0 && cosine > -1 ? Math.min(cosine, 1) : -1,
  };
}

/** Around all that the light reaches. */
function sphereAround({ position, direction, range, cosine }: Lamp): [center: ReadonlyVec3, radius: number] {
  if (cosine <= NARROW_COSINE || range === Infinity) return [position, range];

  const radius = range / (2 * cosine);
  return [Vec3.moved(position, direction, radius), radius];
}

function isInView(lamp: Lamp, { planes }: CameraView): boolean {
  const [center, radius] = sphereAround(lamp);
  return radius > 0 && touchesPlanes(planes, ...center, radius);
}
