// A controller over the tiny game, with time in the test's hands and a log of all that it announces.

import { defineSystem, Transform } from '../../../engine/index.ts';
import { MatchController } from '../../../engine/match/match-controller.ts';
import type { Change } from '../../../engine/sim/changes/change.ts';
import { createCommand } from '../../../engine/sim/input/command.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { walk } from '../../fixtures/tiny-game/walk.ts';
import { Walker } from '../../fixtures/tiny-game/walker.ts';

const EVENTS = ['match', 'mode', 'pause', 'resume', 'jump', 'rules', 'swap', 'fault', 'outcome', 'notice'] as const;

export const bot = { fill: sim.bot };
export const speed = (value): Change => ({ kind: 'tuning', tuning: 'tiny.Walk', field: 'speed', value });
export const withSystem = (run) => ({ ...sim, tick: { move: [walk, defineSystem('extra', run)] } });

/** New code under which the walker also climbs a metre in each tick. */
export const climbing = withSystem(({ world }) => {
  world.store(Transform).position[world.first(Walker) * 3 + 1] += 1;
});

export const failingAt = (tick) =>
  withSystem(({ world }) => {
    if (world.tick === tick) throw new Error('Broken.');
  });

/** A player who holds the stick to the left. */
export const movingLeft = {
  fill: (command) => Object.assign(command, { moveX: -127 }),
  interrupt: () => ({ ...createCommand(), moveX: -127, yaw: 999 }),
};

function manualTimers() {
  const waiting = new Set<() => void>();
  let nowMs = 0;

  return {
    /** How far the clock moves with each reading. At 30, a seek's first slice ends after 6 ticks. */
    stepMs: 0,
    waiting,
    nowMs() {
      nowMs += this.stepMs;
      return nowMs;
    },
    after(_delayMs, work) {
      waiting.add(work);
      return () => waiting.delete(work);
    },
    runAll() {
      this.stepMs = 0;
      for (const work of waiting) {
        waiting.delete(work);
        work();
      }
    },
  };
}

export async function controlledMatch({ definition = sim, ticks = 0 } = {}) {
  const timers = manualTimers();
  const controller = new MatchController(await Match.create(definition), timers);
  const log: string[] = [];

  function run(count, source = bot) {
    for (let done = 0; done < count; done++) controller.tick(source);
  }

  run(ticks);
  for (const name of EVENTS) controller.on(name, (value?) => log.push(value ? `${name}: ${value}` : name));

  return {
    controller,
    timers,
    run,
    /** What was announced since the last call. */
    heard: () => log.splice(0),
    tick: () => controller.match.world.tick,
    place: () => controller.match.world.get(controller.match.world.first(Walker), Transform).position,
  };
}
