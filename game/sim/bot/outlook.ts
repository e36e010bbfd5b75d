// What the bot makes of the world in one tick. It is worked out afresh each time, so nothing here is state.

import {
  type Command,
  defineTuning,
  dequantiseAngle,
  type Entity,
  f32,
  type ReadonlyWorld,
  Transform,
  Vec3,
} from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { Mind } from '../enemies/mind.ts';
import { terrainOf } from '../enemies/terrain.ts';
import { Aim, Player } from '../player/player.ts';

export const BotTuning = defineTuning('game.Bot', {
  turnSpeed: f32(220, { min: 10, max: 3600, unit: '°/s' }),
  /** The share of its error of aim that it makes up in a tick, so it trails a moving target as a hand does. */
  tracking: f32(0.11, { min: 0.01, max: 1 }),
  wobble: f32(2.5, { min: 0, max: 20, unit: '°' }),
  engageRange: f32(26, { min: 1, max: 100, unit: 'm' }),
  /** It knows of enemies outside its view only this near, or by the sound of a spit or a charge. */
  hearing: f32(3.5, { min: 0, max: 100, unit: 'm' }),
  /** It backs away from anything nearer than this. */
  comfort: f32(3, { min: 0.1, max: 20, unit: 'm' }),
});

/** It keeps track of no more enemies than this: the nearest. */
const ATTENTION = 16;
/** Enemies further above or below than this, in metres, count as far away as a flight of stairs. */
const OTHER_FLOOR = 2.5;
const STAIRS = 12;
/** Its view reaches about 60° to each side. */
const VIEW_COSINE = 0.5;
/** For the first part of each period, in ticks, it has an eye on the radar and knows what is behind it. */
const RADAR = { length: 40, period: 150 };

export class Outlook {
  player: Entity = 0;
  readonly feet = Vec3.create();
  readonly eye = Vec3.create();
  /** The level direction of the view, before this tick's turn. */
  readonly view = Vec3.create();
  /** The nearest place on the navigation mesh. It has no polygon if there is none. */
  readonly here = new NavPoint();

  /** Enemies within range, nearest first. */
  count = 0;
  readonly enemies = new Uint32Array(ATTENTION);
  readonly distances = new Float64Array(ATTENTION);
  /** The distance to the nearest enemy. */
  closest = Infinity;
  /** The angle, in radians, that it believes is left to turn after this tick's turn. */
  aimError = Math.PI;

  survey(world: ReadonlyWorld, command: Readonly<Command>): this {
    const { position } = world.store(Transform);
    const { mesh } = terrainOf(world);
    const { feet, here, enemies, distances } = this;

    this.player = world.first(Player);
    Vec3.read(feet, position, this.player);
    Vec3.read(this.eye, world.store(Aim).origin, this.player);
    Vec3.fromAngles(this.view, dequantiseAngle(command.yaw), 0);
    if (!mesh.locate(here.read(feet), 1)) mesh.locate(here, 10);

    const { engageRange, hearing } = world.tuning(BotTuning);
    const { state } = world.store(Enemy);
    const living = world.query(Mind);
    const glancing = world.tick % RADAR.period < RADAR.length;
    this.count = 0;

    for (let index = 0; index < living.length; index++) {
      const enemy = living[index];
      const gapX = position[enemy * 3] - feet[0];
      const gapZ = position[enemy * 3 + 2] - feet[2];
      const climb = Math.abs(position[enemy * 3 + 1] - feet[1]) > OTHER_FLOOR ? STAIRS : 0;
      const distance = Math.sqrt(gapX * gapX + gapZ * gapZ) + climb;
      if (distance >= (this.count < ATTENTION ? engageRange : distances[ATTENTION - 1])) continue;

      const unseen = gapX * this.view[0] + gapZ * this.view[2] < (distance - climb) * VIEW_COSINE;
      const loud = state[enemy] >= EnemyState.swell && state[enemy] <= EnemyState.charge;
      if (unseen && distance > hearing && !glancing && !loud) continue;

      let place = this.count < ATTENTION ? this.count++ : ATTENTION - 1;
      for (; place > 0 && distances[place - 1] > distance; place--) {
        enemies[place] = enemies[place - 1];
        distances[place] = distances[place - 1];
      }
      enemies[place] = enemy;
      distances[place] = distance;
    }

    this.closest = this.count > 0 ? distances[0] : Infinity;
    return this;
  }
}
