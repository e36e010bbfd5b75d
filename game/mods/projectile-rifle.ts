// The rifle fires bolts that take time to arrive and drop on the way, so moving targets must be led.

import {
  defineComponent,
  defineMod,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  label,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  Vec3,
  vec3,
} from 'retake-engine';
import { countForPlayer } from '../sim/match.ts';
import { ownerOf, setOwner } from '../sim/owner.ts';
import { Aim } from '../sim/player/player.ts';
import { Arms } from '../sim/weapons/arms.ts';
import { type WeaponKind, weaponKind } from '../sim/weapons/kinds.ts';
import { landPellet, pullTrigger } from '../sim/weapons/shooting.ts';
import { createTrace, traceRay, traceShot } from '../sim/weapons/trace.ts';

export const Bolt = defineComponent('mod.Bolt', { velocity: vec3(), weapon: label(), flown: f32(0, { unit: 'm' }) });

const BoltTuning = defineTuning('mod.Bolt', {
  speed: f32(55, { min: 5, max: 300, unit: 'm/s' }),
  drop: f32(3, { min: 0, max: 30, unit: 'm/s²' }),
});

function launch(context: TickContext, player: Entity, kind: WeaponKind, aimed: ReadonlyVec3): boolean {
  const { world } = context;
  const trace = createTrace();

  traceShot(world, player, aimed, world.tuning(kind.tuning).range, trace);
  if (kind.name !== 'rifle' || !world.hasRoom()) return landPellet(context, kind, trace, true, player);

  const bolt = world.spawn();
  const velocity = Vec3.scaled(trace.direction, world.tuning(BoltTuning).speed);
  world.add(bolt, Transform, { position: world.store(Aim).muzzle.get(player) });
  world.add(bolt, Bolt, { velocity, weapon: kind.name });
  setOwner(world, bolt, player);
  return false;
}

function fly(context: TickContext, bolt: Entity): void {
  const { world, dt } = context;
  const { position } = world.store(Transform);
  const bolts = world.store(Bolt);
  const kind = weaponKind(bolts.weapon[bolt]);
  const player = ownerOf(world, bolt);

  bolts.velocity.addY(bolt, -world.tuning(BoltTuning).drop * dt);
  const velocity = bolts.velocity.get(bolt);
  const trace = { ...createTrace(), direction: Vec3.normalized(velocity) };
  traceRay(world, position.get(bolt), trace.direction, Vec3.length(velocity) * dt, trace);
  position.set(bolt, trace.point);

  // Damage falls off over the whole flight, not over this tick's part of it.
  bolts.flown[bolt] += trace.distance;
  trace.distance = bolts.flown[bolt];
  if (trace.entity && landPellet(context, kind, trace, false, player)) countForPlayer(world, player, 'hits');
  if (trace.entity || trace.distance >= world.tuning(kind.tuning).range) world.despawn(bolt);
}

const boltShooting = defineSystem('boltShooting', (context) => {
  for (const player of context.world.query(Arms)) pullTrigger(context, player, launch);
  for (const bolt of context.world.query(Bolt)) fly(context, bolt);
});

export const mod = defineMod('projectile-rifle', {
  about: 'Rifle bolts that travel and drop',
  replace: { shooting: boltShooting },
  cleanUp(world) {
    for (const bolt of world.query(Bolt)) world.despawn(bolt);
  },
});
