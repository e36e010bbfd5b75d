// The `vents` system: an opening overhead rattles as a warning, and then enemies drop from it one by one.

import {
  atan2,
  bool,
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  oneOf,
  type ReadonlyVec3,
  type ReadonlyWorld,
  type TickContext,
  Transform,
  toTicks,
  u8,
  u16,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { castRay, createHit, PhysicsTuning } from 'retake-engine/physics';
import { difficultyOf } from '../director/difficulty.ts';
import { Enemy, EnemyKind } from '../enemies/enemy.ts';
import { KINDS, type KindName } from '../enemies/kinds.ts';
import { EnemyTuning, Passage } from '../enemies/mind.ts';
import { MAX_ENEMIES, spawnEnemy } from '../enemies/spawn.ts';
import { navPointAt, positionOf, terrainOf } from '../enemies/terrain.ts';
import { WALLS } from '../layers.ts';
import { outcomeOf } from '../match.ts';
import { nearestOf, standingPlayers } from '../player/team.ts';
import { isWaiting } from '../waiting.ts';

/** Its `Transform` is at the opening. */
export const Vent = defineComponent('game.Vent', {
  /** The walkable place below it. */
  floor: vec3(),
  /** The first player to come this near sets it off, with `count` stalkers. */
  radius: f32(0, { unit: 'm' }),
  count: u8(),
  isSprung: bool(),
  /** Those still to drop, and the ticks until the next. It rattles while there are any. */
  waiting: u8(),
  kind: oneOf(EnemyKind),
  ticksLeft: u16(),
});

export const VentTuning = defineTuning('game.Vent', {
  rattleSeconds: f32(1.2, { min: 0.05, max: 10, unit: 's' }),
  /** Between one enemy and the next. */
  gapSeconds: f32(0.7, { min: 0.05, max: 10, unit: 's' }),
  /** `dropFromVent` takes one that is between these distances from the nearest player. */
  nearest: f32(4, { min: 0, max: 100, unit: 'm' }),
  furthest: f32(18, { min: 0, max: 100, unit: 'm' }),
});

export const VentRattled = defineEvent('game.VentRattled', { at: vec3() });
export const VentBurst = defineEvent('game.VentBurst', { at: vec3(), enemy: u32() });

/** Lengths are in metres. */
export const LONGEST_DROP = 12;
/** An enemy appears with its feet this far below the opening. */
const HANG = 0.5;
/** The walkable place may be this far from the point straight below. */
const FLOOR_REACH = 2;
/** A player further above or below a vent's floor than this is on another storey. */
const STOREY = 2.5;
const MOST_WAITING = 0xff;

/** The walkable place below an opening, if there is one. */
export function floorBelow(world: ReadonlyWorld, opening: ReadonlyVec3): NavPoint | undefined {
  const hit = createHit();
  if (!castRay(world, Vec3.raised(opening, -HANG), [0, -1, 0], LONGEST_DROP - HANG, hit, WALLS)) return undefined;

  const floor = navPointAt(hit.point);
  return terrainOf(world).mesh.locate(floor, FLOOR_REACH) ? floor : undefined;
}

/** From the place below a vent to the nearest standing player on that storey, or Infinity. */
function distanceToTeam(world: ReadonlyWorld, vent: Entity): number {
  const floor = world.store(Vent).floor.get(vent);
  const places = standingPlayers(world).map((player) => world.store(Transform).position.get(player));

  return Math.min(
    ...places.filter((at) => Math.abs(at[1] - floor[1]) < STOREY).map((at) => Vec3.distanceXZ(at, floor)),
  );
}

function rattle({ world, emit }: TickContext, vent: Entity, kind: KindName, count: number): void {
  const ticksLeft = Math.max(1, toTicks(world.tuning(VentTuning).rattleSeconds * difficultyOf(world).tells));

  world.set(vent, Vent, { waiting: Math.min(count, MOST_WAITING), kind: EnemyKind[kind], ticksLeft });
  emit(VentRattled, { at: world.store(Transform).position.get(vent) });
}

/** Sets off a quiet vent near the players, and returns whether there was one. For a director. */
export function dropFromVent(context: TickContext, kind: KindName = 'stalker', count = 1): boolean {
  const { world, random } = context;
  const { nearest, furthest } = world.tuning(VentTuning);
  const ready = [...world.query(Vent)].filter((vent) => {
    const distance = distanceToTeam(world, vent);
    return world.store(Vent).waiting[vent] === 0 && distance >= nearest && distance <= furthest;
  });
  if (ready.length === 0) return false;

  rattle(context, ready[random.below(ready.length)], kind, count);
  return true;
}

function dropOne({ world, random, emit }: TickContext, vent: Entity): void {
  const { position } = world.store(Transform);
  const opening = position.get(vent);
  const landing = navPointAt(world.store(Vent).floor.get(vent));
  if (!world.hasRoom() || world.query(Enemy).length >= MAX_ENEMIES) return;
  if (!terrainOf(world).mesh.locate(landing, FLOOR_REACH)) return;

  const [x, , z] = Vec3.difference(opening, position.get(nearestOf(world, standingPlayers(world), opening)));
  const enemy = spawnEnemy(world, KINDS[world.store(Vent).kind[vent]].name, landing, atan2(x, z), random, true);

  // It joins a leap at the top, so that it only falls.
  const { leapHeight } = world.tuning(EnemyTuning);
  const riseSeconds = Math.sqrt((2 * leapHeight) / Math.max(1, world.tuning(PhysicsTuning).gravity));
  const from = Vec3.raised(opening, -HANG - leapHeight);
  position.set(enemy, Vec3.raised(opening, -HANG));
  world.add(enemy, Passage, { from, to: positionOf(landing), toPolygon: landing.polygon, ticks: toTicks(riseSeconds) });
  emit(VentBurst, { at: opening, enemy });
}

export const vents = defineSystem('vents', (context) => {
  const { world } = context;
  if (!world.first(Vent) || isWaiting(world)) return;

  const { radius, count, isSprung, waiting, ticksLeft } = world.store(Vent);

  for (const vent of world.query(Vent)) {
    if (outcomeOf(world) !== 'playing') {
      waiting[vent] = 0;
    } else if (waiting[vent] > 0) {
      if (--ticksLeft[vent] > 0) continue;

      dropOne(context, vent);
      waiting[vent]--;
      ticksLeft[vent] = Math.max(1, toTicks(world.tuning(VentTuning).gapSeconds));
    } else if (!isSprung[vent] && distanceToTeam(world, vent) < radius[vent]) {
      isSprung[vent] = 1;
      rattle(context, vent, 'stalker', count[vent]);
    }
  }
});
