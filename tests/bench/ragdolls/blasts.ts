// Blows up the front of a horde again and again, and times the frame system that draws it.

import { Transform, Vec3 } from '../../../engine/index.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Fuse } from '../../../game/sim/weapons/explosions.ts';
import { RAGDOLL_BUDGET } from '../../../game/view/characters/enemy-ragdolls.ts';
import { atMost, type Measurement, percentile } from '../benchmark.ts';
import { presentEnemies } from '../horde/drawing.ts';
import { startHordeMatch } from '../horde/horde-match.ts';
import { cpuMs } from '../node-meters.ts';
import { watchWasmMemory } from '../soak/wasm-memory.ts';

const ENEMIES = 300;
const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
const GATHERING_TICKS = 1200;
/** Ticks after the blast: all have started by the first, none has come to rest by the second, and all by the third. */
const PHASES = { started: 8, falling: 50, resting: 300, end: 330 };
const INTERRUPTED_FALLS = 1200;

export async function measure(): Promise<Measurement[]> {
  const wasmMB = watchWasmMemory();
  const { match } = await startHordeMatch(ENEMIES);
  const { world } = match;
  const { presentation, scene } = await presentEnemies(match);

  for (let tick = 0; tick < GATHERING_TICKS; tick++) match.step();

  const gathered = world.snapshot();
  const { position } = world.get(world.first(Player), Transform);
  scene.camera.position.set(Vec3.raised(position, 2));

  const play = (ticks: number) =>
    Array.from({ length: ticks }, () => {
      presentation.beforeTick();
      return { tickMs: cpuMs(() => match.step()), frameMs: cpuMs(() => presentation.frame(1, undefined)) };
    });

  function rewind() {
    world.restore(gathered);
    presentation.cut();
  }

  function blast(ticks: number) {
    const bomb = world.spawn();
    world.add(bomb, Transform, { position });
    world.add(bomb, Fuse, { ticks: 1 });

    const frames = play(ticks);
    const ragdolls = scene.instances.poses.filter(Boolean).length;
    if (ragdolls < RAGDOLL_BUDGET.high.moving) throw new Error(`The blast made only ${ragdolls} ragdolls.`);
    return frames;
  }

  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    rewind();
    return { before: play(30), after: blast(PHASES.end) };
  }).slice(WARM_UP_ROUNDS);

  const median = (pick: (round: (typeof rounds)[0]) => number[]) => percentile(rounds.flatMap(pick), 0.5);
  const framesMs = (from: number, to: number) => median(({ after }) => after.slice(from, to).map((at) => at.frameMs));
  const noneMs = median(({ before }) => before.map(({ frameMs }) => frameMs));
  const tickMs = median(({ before }) => before.map((at) => at.tickMs));
  const fallingMs = framesMs(PHASES.started, PHASES.falling);
  const restingMs = framesMs(PHASES.resting, PHASES.end);
  // A worst frame catches every pause of a busy machine, so the best round tells the most.
  const startingMs = Math.min(
    ...rounds.map(({ after }) => Math.max(...after.slice(0, PHASES.started).map(({ frameMs }) => frameMs))),
  );

  const beforeMB = wasmMB();
  for (let falls = 0; falls < INTERRUPTED_FALLS; falls += RAGDOLL_BUDGET.high.moving) {
    rewind();
    blast(PHASES.started);
  }

  return [
    {
      name: 'ragdolls/frame',
      ratio: (fallingMs - noneMs) / tickMs,
      description: `what a full budget of falling ragdolls adds to a frame, over a tick of ${ENEMIES} enemies`,
      details: { ragdolls: RAGDOLL_BUDGET.high.moving, noneMs, startingMs, fallingMs, restingMs, tickMs },
    },
    atMost({
      name: 'ragdolls/memory',
      ratio: wasmMB() / beforeMB,
      target: 1.05,
      description: `WebAssembly memory after ${INTERRUPTED_FALLS} falls that a rewind cut short, over that before`,
      details: { beforeMB, afterMB: wasmMB() },
    }),
  ];
}
