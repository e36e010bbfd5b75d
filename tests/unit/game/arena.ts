// A flat floor with whatever a test puts on it, played by the game's own rules.

import { onTestFinished } from 'vitest';
import { Transform, type Vec3 } from '../../../engine/index.ts';
import type { EventType } from '../../../engine/sim/events.ts';
import type { CommandSource } from '../../../engine/sim/rules/definition.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Health } from '../../../game/sim/damage.ts';
import { DifficultyTunings } from '../../../game/sim/director/difficulty.ts';
import { Enemy, EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';

const PREFABS = {
  block: { model: 'crate', colliders: [{ shape: 'box', size: [1, 1, 1], at: [0, 0.5, 0] }] },
  slope: { model: 'crate', colliders: [{ shape: 'ramp', size: [1, 1, 1], at: [0, 0.5, 0] }] },
  loose: { model: 'crate', mass: 25, colliders: [{ shape: 'box', size: [0.9, 0.9, 0.9], at: [0, 0.45, 0] }] },
};

/** A fixed box that stands on `at`. */
export const block = (at: Vec3, scale: Vec3) => ({ prefab: 'block', at, scale });

export function arenaLevel({
  objects = [],
  prefabs = {},
  floor = true,
  ...rest
}: {
  objects?: object[];
  prefabs?: object;
  /** Off for a level that has its own. */
  floor?: boolean;
  [key: string]: unknown;
}) {
  const all = floor ? [block([0, -1, 0], [70, 1, 70]), ...objects] : objects;
  const level = {
    version: 1,
    name: 'Arena',
    player: { at: [0, 0, 0] },
    prefabs: { ...PREFABS, ...prefabs },
    objects: all,
    ...rest,
  };
  return { name: 'arena.json', text: JSON.stringify(level) };
}

/** The player starts at the origin and looks along -Z. In `range` there is no director. */
export async function openArena(
  level: Parameters<typeof arenaLevel>[0],
  scenario = 'range',
  difficulty = 'normal',
  players = 1,
) {
  const match = await Match.create(rules, { scenario, level: arenaLevel(level), choices: { difficulty }, players });
  onTestFinished(() => match.dispose());

  const { world } = match;
  const player = world.first(Player);
  const log: { tick: number; name: string; values: object }[] = [];
  const nextEvent = match.events.cursor();
  const at = (entity: number) => world.get(entity, Transform).position as Vec3;

  function step(source?: CommandSource) {
    match.step(source);
    for (let event = nextEvent(); event; event = nextEvent()) log.push(event);
  }

  return {
    match,
    world,
    player,
    at,
    step,
    enemy: world.first(Enemy),
    health: (entity = player) => world.store(Health).current[entity],
    state: (entity = world.first(Enemy)) => Object.keys(EnemyState)[world.store(Enemy).state[entity]],
    gap: (a: number, b = player) => Math.hypot(at(a)[0] - at(b)[0], at(a)[2] - at(b)[2]),

    /** Every event of a type so far, with its tick. */
    // biome-ignore lint/suspicious/noExplicitAny: tests read the fields that they know an event to have.
    seen: ({ name }: EventType): any[] =>
      log.filter((event) => event.name === name).map(({ tick, values }) => ({ tick, ...values })),

    run(seconds: number, source?: CommandSource) {
      for (let tick = 0; tick < seconds * 60; tick++) step(source);
    },

    /** Steps until something is so, and fails if that takes longer than `seconds`. */
    until(done: () => unknown, seconds: number, source?: CommandSource) {
      for (let tick = 0; !done(); tick++) {
        if (tick >= seconds * 60) throw new Error(`Still waiting after ${seconds} s for ${done}`);
        step(source);
      }
    },

    /** Sends every enemy after the player. */
    unleash() {
      for (const enemy of world.query(Mind)) {
        world.set(enemy, Mind, { hunting: true });
        world.set(enemy, Enemy, { state: EnemyState.chase, stateLength: 0 });
      }
    },

    /** Keeps enemies where they were put, facing as they were, until they notice something. */
    stopWandering() {
      for (const { tuning } of KINDS) world.tune(tuning, 'wanderSpeed', 0);
    },

    sparePlayer() {
      for (const tuning of DifficultyTunings) world.tune(tuning, 'damage', 0);
    },
  };
}
