// What the bot perceives in one tick. It is worked out afresh each time, so nothing here is state.

import {
  type Command,
  defineTuning,
  dequantiseAngle,
  type Entity,
  f32,
  hypot,
  type ReadonlyWorld,
  seatOf,
  Transform,
  Vec3,
} from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { Stalker } from '../dark/stalker.ts';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { Mind } from '../enemies/mind.ts';
import { navPointAt, terrainOf } from '../enemies/terrain.ts';
import { Aim, Player } from '../player/player.ts';

export const BotTuning = defineTuning('game.Bot', {
  turnSpeed: f32(220, { min: 10, max: 3600, unit: '°/s' }),
  /** The share of its error of aim that it makes up in a tick, so it trails a moving target as a hand does. */
  tracking: f32(0.11, { min: 0.01, max: 1 }),
  wobble: f32(2.5, { min: 0, max: 20, unit: '°' }),
  engageRange: f32(26, { min: 1, max: 100, unit: 'm' }),
  /** It knows of enemies outside its view only this near, or by the sound of a spit or a charge. */
  hearing: f32(3.5, { min: 0, max: 100, unit: 'm' }),
  /** The same for a stalker, which clicks. */
  stalkerHearing: f32(8, { min: 0, max: 100, unit: 'm' }),
  /** It backs away from anything nearer than this. */
  comfort: f32(3, { min: 0.1, max: 20, unit: 'm' }),
});

/** It keeps track of no more enemies than this: the nearest. */
const MOST_TRACKED = 16;
/** Enemies further above or below than this, in metres, count as far away as a flight of stairs. */
const OTHER_FLOOR = 2.5;
const STAIRS_LENGTH = 12;
/** Its view reaches about 60° to each side. */
const VIEW_COSINE = 0.5;
/** For the first part of each period, in ticks, it checks the radar and so knows what is behind it. */
const RADAR = { length: 40, period: 150, seatStagger: 37 };

export interface KnownEnemy {
  readonly entity: Entity;
  readonly distance: number;
}

export interface Outlook {
  readonly player: Entity;
  readonly seat: number;
  readonly feet: Vec3;
  readonly eye: Vec3;
  /** The horizontal direction of the view, before this tick's turn. */
  readonly view: Vec3;
  /** The nearest place on the navigation mesh. It has no polygon if there is none. */
  readonly here: NavPoint;
  /** Those within range, nearest first. */
  readonly enemies: readonly KnownEnemy[];
  /** The distance to the nearest enemy, or Infinity. */
  readonly closest: number;
}

/** Keeps the nearest ones, in order. */
function track(known: KnownEnemy[], enemy: KnownEnemy): void {
  const place = known.findLastIndex((other) => other.distance <= enemy.distance) + 1;

  known.splice(place, 0, enemy);
  if (known.length > MOST_TRACKED) known.pop();
}

function findEnemies(world: ReadonlyWorld, seat: number, feet: Vec3, view: Vec3): KnownEnemy[] {
  const { engageRange, hearing, stalkerHearing } = world.tuning(BotTuning);
  const { position } = world.store(Transform);
  const { state } = world.store(Enemy);
  const checksRadar = (world.tick + seat * RADAR.seatStagger) % RADAR.period < RADAR.length;
  const known: KnownEnemy[] = [];
  let range = engageRange;

  for (const entity of world.query(Mind)) {
    const gapX = position.x(entity) - feet[0];
    const gapZ = position.z(entity) - feet[2];
    if (gapX * gapX + gapZ * gapZ > range * range) continue;

    const stairs = Math.abs(position.y(entity) - feet[1]) > OTHER_FLOOR ? STAIRS_LENGTH : 0;
    const distance = hypot(gapX, gapZ) + stairs;
    if (distance >= range) continue;

    const unseen = gapX * view[0] + gapZ * view[2] < (distance - stairs) * VIEW_COSINE;
    const loud = state[entity] >= EnemyState.swell && state[entity] <= EnemyState.charge;
    const earshot = world.has(entity, Stalker) ? stalkerHearing : hearing;
    if (unseen && distance > earshot && !checksRadar && !loud) continue;

    track(known, { entity, distance });
    if (known.length === MOST_TRACKED) range = known[MOST_TRACKED - 1].distance;
  }
  return known;
}

export function perceive(
  world: ReadonlyWorld,
  command: Readonly<Command>,
  player: Entity = world.first(Player),
): Outlook {
  const { mesh } = terrainOf(world);
  const seat = seatOf(world, player);
  const feet = world.store(Transform).position.get(player);
  const eye = world.store(Aim).origin.get(player);
  const view = Vec3.forward(dequantiseAngle(command.yaw));

  const here = navPointAt(feet);
  if (!mesh.locate(here, 1)) mesh.locate(here, 10);

  const enemies = findEnemies(world, seat, feet, view);
  return { player, seat, feet, eye, view, here, enemies, closest: enemies[0]?.distance ?? Infinity };
}
