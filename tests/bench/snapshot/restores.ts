// Restores worlds of 10,000 and 100,000 entities, as a rollback does and as a seek does, beside their snapshots.

import {
  bool,
  createSimulation,
  defineComponent,
  defineSim,
  defineSystem,
  f32,
  not,
  ref,
  Transform,
  u16,
  vec3,
} from 'retake-engine';
import { atMost, percentile } from '../benchmark.ts';
import { cpuMs } from '../node-meters.ts';

const SIZES = [10_000, 100_000];
const WARM_UP = 10;
const ROUNDS = 40;
const ROLLBACK_TICKS = 4;
/** The share of the entities that a tick replaces. */
const CHURN = 0.001;

const Velocity = defineComponent('bench.Velocity', { velocity: vec3() });
const Health = defineComponent('bench.Health', { points: f32(100), armor: u16(), isHurt: bool() });
const Target = defineComponent('bench.Target', { target: ref() });
const Asleep = defineComponent('bench.Asleep');
const Burning = defineComponent('bench.Burning', { ticksLeft: u16(60) });

/** Each component, with the share of the entities that get it. */
const SHARES = [
  [Transform, 0.95],
  [Velocity, 0.7],
  [Health, 0.5],
  [Target, 0.25],
  [Asleep, 0.2],
  [Burning, 0.02],
] as const;

const QUERIES = [
  [Transform],
  [Transform, Velocity, not(Asleep)],
  [Transform, Health],
  [Velocity, Target],
  [Health, Burning],
];

function spawn(world, random, isAlike: boolean) {
  const entity = world.spawn();
  for (const [component, share] of SHARES)
    if (isAlike ? share >= 0.5 : random.next() < share) world.add(entity, component);
}

function replace(world, random, count: number, isAlike: boolean) {
  const placed = world.query(Transform);
  const leaving = new Set(Array.from({ length: count }, () => placed[Math.floor(random.next() * placed.length)]));

  for (const entity of leaving) world.despawn(entity);
  for (const _ of leaving) spawn(world, random, isAlike);
}

function readQueries(world): number {
  return QUERIES.reduce((sum, terms) => sum + world.query(...terms).length, 0);
}

/** With a `churn` that the caller can change between ticks. */
async function start(size: number, isAlike: boolean) {
  const pace = { churn: CHURN };
  const play = defineSystem('play', ({ world, random, dt }) => {
    replace(world, random, size * pace.churn, isAlike);

    const { position } = world.store(Transform);
    for (const entity of world.query(Transform, Velocity, not(Asleep))) position.addX(entity, dt);
  });
  const fill = ({ world, random }) => {
    for (let index = 0; index < size; index++) spawn(world, random, isAlike);
  };

  const match = await createSimulation(defineSim({ capacity: size * 2, tick: { move: [play] }, scenarios: { fill } }));
  return { match, pace };
}

/** The lists that a tick has read already: its systems' queries, and each component's members for the checksum. */
function readAll(world) {
  readQueries(world);
  for (const [component] of SHARES) world.query(component);
}

/** A snapshot, some ticks, and the way back. The restore is charged with the first reading of every list after it. */
function timeRound({ match, pace }, churn: number) {
  pace.churn = CHURN;
  match.step();
  readAll(match.world);
  const before = readQueries(match.world);

  let snapshot;
  const snapshotMs = cpuMs(() => {
    snapshot = match.snapshot();
  });

  pace.churn = churn;
  for (let tick = 0; tick < ROLLBACK_TICKS; tick++) match.step();
  readAll(match.world);

  const restoreMs = cpuMs(() => {
    match.restore(snapshot);
    readAll(match.world);
  });
  if (readQueries(match.world) !== before) throw new Error('A restore brought back other entities.');
  return { snapshotMs, restoreMs };
}

/** The medians for each size. The sizes take turns. */
async function timeSizes({ churn, isAlike }) {
  const games = await Promise.all(SIZES.map((size) => start(size, isAlike)));
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => games.map((game) => timeRound(game, churn)));
  const median = (size: number, key: string) =>
    percentile(
      rounds.slice(WARM_UP).map((round) => round[size][key]),
      0.5,
    );

  return SIZES.map((_, size) => ({ snapshotMs: median(size, 'snapshotMs'), restoreMs: median(size, 'restoreMs') }));
}

/** Entities that are alike make the cheapest snapshot, which is a few block copies. */
const CASES = {
  rollback: { churn: CHURN, isAlike: false, change: `${ROLLBACK_TICKS} ticks that each replaced one entity in 1,000` },
  seek: { churn: 0.4, isAlike: false, change: 'about three quarters of the entities were replaced' },
  'rollback-alike': { churn: CHURN, isAlike: true, change: 'the same, where all entities have the same components' },
};

export async function measure(name: keyof typeof CASES) {
  const { change } = CASES[name];
  const times = await timeSizes(CASES[name]);
  const [small, large] = times;

  return [
    ...times.map((details, size) =>
      atMost({
        name: `${name}/${SIZES[size]}`,
        ratio: details.restoreMs / details.snapshotMs,
        target: 3,
        description: `Restore and the first queries after ${change}, over the snapshot`,
        details,
      }),
    ),
    ...(['snapshot', 'restore'] as const).map((part) =>
      atMost({
        name: `${name}/${part}-scaling`,
        ratio: large[`${part}Ms`] / small[`${part}Ms`],
        target: 12,
        description: `The ${part} of 100,000 entities, over that of 10,000`,
        details: { smallMs: small[`${part}Ms`], largeMs: large[`${part}Ms`] },
      }),
    ),
  ];
}
