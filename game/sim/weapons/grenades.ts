// The `grenades` system: holding the button readies one, and letting go throws it.

import {
  Appearance,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  type ReadonlyWorld,
  Transform,
  toTicks,
  u32,
  Vec3,
  type World,
} from 'retake-engine';
import { addBody, Body } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { isAlive } from '../damage.ts';
import { COVER, Layer } from '../layers.ts';
import { setOwner } from '../owner.ts';
import { Aim, Intent } from '../player/player.ts';
import { Arms } from './arms.ts';
import { Fuse } from './explosions.ts';

export const GrenadeTuning = defineTuning('game.Grenade', {
  speed: f32(17, { min: 1, max: 50, unit: 'm/s' }),
  /** How far above the crosshair it is thrown. */
  loft: f32(16, { min: 0, max: 60, unit: '°' }),
  fuseSeconds: f32(1.7, { min: 0.1, max: 10, unit: 's' }),
  throwSeconds: f32(0.4, { min: 0.05, max: 2, unit: 's' }),
});

export const Thrown = defineEvent('game.Thrown', { player: u32() });

const RADIUS = 0.09;

/** The velocity of a grenade that is thrown with this view. The preview arc uses it too. */
export function grenadeVelocity(out: Vec3, world: ReadonlyWorld, view: { yaw: number; pitch: number }): Vec3 {
  const { speed, loft } = world.tuning(GrenadeTuning);
  const pitch = Math.min(Math.PI / 2, view.pitch + (loft * Math.PI) / 180);

  return Vec3.scale(out, Vec3.forward(view.yaw, pitch), speed);
}

function throwGrenade(world: World, player: Entity): void {
  const grenade = world.spawn();
  const position = world.store(Aim).muzzle.get(player);
  const velocity = grenadeVelocity(Vec3.create(), world, world.get(player, Intent));

  world.add(grenade, Transform, { position });
  world.add(grenade, Appearance, { model: 'grenade' });
  world.add(grenade, Fuse, { ticks: toTicks(world.tuning(GrenadeTuning).fuseSeconds) });
  setOwner(world, grenade, player);
  addBody(world, grenade, {
    type: 'dynamic',
    colliders: [{ kind: 'sphere', radius: RADIUS }],
    layer: Layer.grenade,
    collidesWith: COVER.layers,
    mass: 0.5,
    friction: 1.5,
    restitution: 0.5,
    spinDamping: 12,
    fast: true,
    reportsContacts: true,
  });
  world.set(grenade, Body, { velocity, spin: [-8, 0, 3] });
}

export const grenades = defineSystem('grenades', ({ world, emit }) => {
  const arms = world.store(Arms);

  for (const player of world.query(Arms)) {
    const wanted = (world.store(Intent).held[player] & Actions.grenade) !== 0;
    if (arms.throwTicks[player] > 0) arms.throwTicks[player]--;

    if (arms.readying[player] && !wanted && isAlive(world, player) && world.hasRoom()) {
      throwGrenade(world, player);
      arms.grenades[player]--;
      arms.throwTicks[player] = toTicks(world.tuning(GrenadeTuning).throwSeconds);
      emit(Thrown, { player });
    }
    arms.readying[player] = Number(wanted && arms.grenades[player] > 0 && arms.throwTicks[player] === 0);
  }
});
