// The prefabs that every level has: shapes for blocking out, the start, lights and joints.

import type { Prefab, PrefabCollider, PrefabOptions, ValueTypes } from '../object.ts';
import { Value } from './values.ts';

function builtIn<Types extends ValueTypes>(name: string, options: PrefabOptions<Types>): Prefab<Types> {
  return { ...options, name, traits: {}, origin: 'engine' };
}

/** A metre each way, with its origin at the centre of its base. */
function shape(name: string, collider: PrefabCollider): Prefab {
  return builtIn(name, { model: `level.${name}`, colliders: [{ ...collider, at: [0, 0.5, 0] }] });
}

export const block: Prefab = shape('block', { shape: 'box', size: [1, 1, 1] });

export const SHAPES: readonly Prefab[] = [
  block,
  shape('ramp', { shape: 'ramp', size: [1, 1, 1] }),
  shape('cylinder', { shape: 'cylinder', radius: 0.5, height: 1 }),
  shape('sphere', { shape: 'sphere', radius: 0.5 }),
  builtIn('barrier', { about: 'An unseen wall', colliders: block.colliders }),
];

export const player: Prefab = builtIn('player', { about: 'Where the player starts', marker: true });

const colour = Value.color();
const lamp = {
  colour,
  intensity: Value.number(20, { min: 0, max: 1000 }),
  range: Value.number(12, { min: 0.01, max: 512, unit: 'm', isRadius: true }),
  shadows: Value.flag(),
  /** How strongly it shows in the air. */
  beam: Value.number(0, { min: 0, max: 10 }),
  circuit: Value.text(),
};

/** A spot and the sun shine along their -Z. */
export const LIGHTS = {
  light: builtIn('light', { marker: true, values: lamp }),
  spot: builtIn('spot', {
    marker: true,
    tilts: true,
    values: {
      ...lamp,
      /** From the middle of the beam to its edge. */
      angle: Value.number(30, { min: 1, max: 90, unit: '°' }),
      /** The share of that over which it fades. */
      softness: Value.number(0.3, { min: 0, max: 1 }),
    },
  }),
  sun: builtIn('sun', {
    marker: true,
    tilts: true,
    values: { colour, intensity: Value.number(3, { min: 0, max: 100 }) },
  }),
  probes: builtIn('probes', {
    about: "Bakes the level's light",
    marker: true,
    values: {
      spacing: Value.optional(Value.number(1.25, { min: 0.25, max: 16, unit: 'm' })),
      /** Unless given, the probes fill the level. */
      size: Value.optional(Value.size([40, 12, 40])),
      /** The least light anywhere. */
      ambient: Value.color('#242730'),
    },
  }),
};

const ends = { body: Value.name(), base: Value.name() };
const stiffness = (initial: number) => Value.number(initial, { min: 0, max: 1e9 });
const damping = Value.number(0, { min: 0, max: 1e9 });
const line = { ...ends, baseAt: Value.point(), length: Value.optional(Value.number(2, { min: 0.01, unit: 'm' })) };

/** A hinge's angles are in degrees, and a slider's lengths in metres. */
function driven(unit: string, reach: number) {
  return {
    ...ends,
    min: Value.optional(Value.number(-reach, { max: 0, unit })),
    max: Value.optional(Value.number(reach, { min: 0, unit })),
    /** Of a motor. */
    speed: Value.optional(Value.number(reach, { unit: `${unit}/s` })),
    stiffness: stiffness(0),
    damping,
  };
}

/** A joint's axis is its own +Y. */
export const JOINTS: readonly Prefab[] = [
  builtIn('hinge', { marker: true, tilts: true, values: driven('°', 90) }),
  builtIn('slider', { marker: true, tilts: true, values: driven('m', 1) }),
  builtIn('ball', { marker: true, values: ends }),
  builtIn('fixed', { marker: true, values: ends }),
  builtIn('rope', { marker: true, values: line }),
  builtIn('spring', { marker: true, values: { ...line, stiffness: stiffness(200), damping } }),
];
