// The moving part of a door, a shutter or a lift's gate. Whoever owns a leaf says whether it is wanted open.

import {
  bool,
  clamp,
  defineComponent,
  defineEvent,
  defineTuning,
  type Entity,
  f32,
  not,
  type ReadonlyVec3,
  type ReadonlyWorld,
  type TickContext,
  Transform,
  type Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { addBody } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import { Surface } from '../level/scenery.ts';
import { BledOut } from '../player/downed.ts';
import { Player } from '../player/player.ts';
import { type Frame, standsWithin, toWorld } from './space.ts';

export const Leaf = defineComponent('game.Leaf', {
  /** It rolls up into its top edge. Otherwise it slides to its +X. */
  rolls: bool(),
  /** Its origin and its size in metres, when shut. */
  shutAt: vec3(),
  size: vec3(),
  /** Its `Transform`'s scale along Y, when shut. */
  stretch: f32(1),
  seconds: f32(1, { unit: 's' }),
  wanted: bool(),
  /** It is on its way open, or there. */
  opening: bool(),
  /** From 0 to 1. */
  open: f32(),
});

/** A leaf has set off. */
export const LeafMoved = defineEvent('game.LeafMoved', { position: vec3(), rolls: bool(), seconds: f32() });

export const DoorTuning = defineTuning('game.Doors', {
  doorSeconds: f32(0.9, { min: 0.1, max: 10, unit: 's' }),
  shutterSeconds: f32(2.2, { min: 0.1, max: 10, unit: 's' }),
});

export interface LeafDesign {
  /** Of its model. */
  readonly size: ReadonlyVec3;
  readonly rolls: boolean;
  readonly seconds: number;
}

/** The share of its height that a leaf loses by rolling up. */
const ROLLED = 0.94;
/** It does not shut on a player who is within this many metres of its plane. */
const SAFETY = 0.5;

export function doorwayOf(world: ReadonlyWorld, leaf: Entity): Frame {
  return { at: world.store(Leaf).shutAt.get(leaf), rotation: world.store(Transform).rotation.get(leaf) };
}

function place(world: World, leaf: Entity): void {
  const { rolls, size, stretch, open } = world.get(leaf, Leaf);
  const { position, scale } = world.store(Transform);
  const offset: Vec3 = rolls ? [0, size[1] * ROLLED * open, 0] : [size[0] * open, 0, 0];

  position.set(leaf, toWorld(doorwayOf(world, leaf), offset));
  if (rolls) scale.setY(leaf, stretch * (1 - ROLLED * open));
}

/** Makes a leaf of an entity that stands shut, with its `Transform`. */
export function addLeaf(world: World, leaf: Entity, { size, rolls, seconds }: LeafDesign, isOpen: boolean): void {
  const { position, scale } = world.get(leaf, Transform);
  const scaled: Vec3 = [size[0] * scale[0], size[1] * scale[1], size[2] * scale[2]];
  const state = { wanted: isOpen, opening: isOpen, open: Number(isOpen) };

  world.add(leaf, Leaf, { rolls, seconds, shutAt: position, size: scaled, stretch: scale[1], ...state });
  world.add(leaf, Surface, { kind: 'metal' });
  place(world, leaf);
  addBody(world, leaf, {
    type: 'kinematic',
    colliders: [{ kind: 'box', size, position: [0, size[1] / 2, 0] }],
    layer: Layer.platform,
    followsScale: true,
  });
}

/** One who has bled out can neither move nor be helped up, and would hold the lift from the rest. */
function isInTheWay(world: ReadonlyWorld, leaf: Entity): boolean {
  const [width, height, depth] = world.store(Leaf).size.get(leaf);
  const { position } = world.store(Transform);

  return Array.from(world.query(Player, not(BledOut))).some((player) =>
    standsWithin(doorwayOf(world, leaf), [width, height, depth + 2 * SAFETY], position.get(player)),
  );
}

export function moveLeaves({ world, dt, emit }: TickContext): void {
  const { rolls, shutAt, seconds, wanted, opening, open } = world.store(Leaf);

  for (const leaf of world.query(Leaf)) {
    const opens = Number(wanted[leaf] === 1 || (open[leaf] > 0 && isInTheWay(world, leaf)));
    if (opens !== opening[leaf]) {
      emit(LeafMoved, { position: shutAt.get(leaf), rolls: rolls[leaf] === 1, seconds: seconds[leaf] });
    }
    opening[leaf] = opens;
    if (open[leaf] === opens) continue;

    open[leaf] = clamp(open[leaf] + (opens ? dt : -dt) / seconds[leaf], 0, 1);
    place(world, leaf);
  }
}
