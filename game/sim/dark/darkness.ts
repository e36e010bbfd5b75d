// Whether a match is played in the dark, and the places in it that lamps light.

import {
  bool,
  defineComponent,
  label,
  labelId,
  Quat,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Transform,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';

/** On the match's own entity. Players then have torches and flare guns, and stalkers have somewhere to hide. */
export const Darkness = defineComponent('game.Darkness');

/** A box, centred on its `Transform`, that counts as lit while it is on. */
export const LitArea = defineComponent('game.LitArea', { size: vec3(), circuit: label(), isOn: bool(true) });

export function isDark(world: ReadonlyWorld): boolean {
  return world.first(Darkness) !== 0;
}

/** Switches the lit areas of a circuit. They are on until this says otherwise. */
export function setCircuit(world: World, name: string, on: boolean): void {
  const { circuit, isOn } = world.store(LitArea);

  for (const area of world.query(LitArea)) if (circuit[area] === labelId(name)) isOn[area] = Number(on);
}

/** Whether a point is lit with no torch or flare: everywhere by day, and in the dark within a lit area. */
export function isUnderLamps(world: ReadonlyWorld, point: ReadonlyVec3): boolean {
  if (!isDark(world)) return true;

  const { position, rotation } = world.store(Transform);
  const { size, isOn } = world.store(LitArea);

  for (const area of world.query(LitArea)) {
    if (!isOn[area]) continue;

    const local = Vec3.rotated(Vec3.difference(point, position.get(area)), Quat.inverse(rotation.get(area)));
    if (size.get(area).every((side, axis) => Math.abs(local[axis]) <= side / 2)) return true;
  }
  return false;
}
