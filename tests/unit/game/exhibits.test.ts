// The range's exhibits, tried on foot by the player.

import { Appearance, AXIS_MAX, defineSystem, labelId, quantiseYaw, Transform, teleport, Vec3 } from 'retake-engine';
import { Body, Character, Joint } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { Match } from '../../../engine/sim/simulation.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Fuse } from '../../../game/sim/weapons/explosions.ts';

const YAW = { north: 0, west: Math.PI / 2, south: Math.PI, east: -Math.PI / 2 };

const match = await Match.create(rules, { scenario: 'range' });
const { world } = match;
const player = world.first(Player);
const start = match.snapshot();

afterAll(() => match.dispose());
beforeEach(() => match.restore(start));

const at = (entity = player) => world.get(entity, Transform).position;
const parts = (name) =>
  [...world.query(Appearance)].filter((entity) => world.store(Appearance).model[entity] === labelId(`range.${name}`));
const jointOn = (body) =>
  [...world.query(Joint)].find((joint) => world.resolve(world.store(Joint).body[joint]) === body);
const reading = (name) => world.get(jointOn(parts(name)[0]), Joint).position;
const isGrounded = () => world.get(player, Character).grounded;

const going = (way?: keyof typeof YAW) => (command) =>
  void Object.assign(command, { yaw: quantiseYaw(YAW[way ?? 'north']), moveY: way ? AXIS_MAX : 0 });

/** Returns what `read` gave after each tick. */
function run<Value>(seconds: number, source = going(), read?: () => Value): Value[] {
  return Array.from({ length: Math.round(seconds * 60) }, () => {
    match.step(source);
    return read?.();
  });
}

function until(done: () => boolean, seconds: number, source = going()) {
  for (let tick = 0; !done(); tick++) {
    if (tick > seconds * 60) throw new Error(`Still waiting after ${seconds} s for ${done}, at ${at()}`);
    match.step(source);
  }
}

test('the lift takes the player up to the bridge, which sags underfoot and leads to the stairs', () => {
  const middle = parts('plank')[7];
  teleport(world, player, Vec3.raised(at(parts('lift')[0]), 0.2));
  until(() => at()[1] > 2.98, 7);
  const unloaded = at(middle)[1];

  until(() => at()[2] > 30.7, 1, going('south'));
  run(0.2);
  const grounded = run(1.2, going('west'), isGrounded);
  expect(at(middle)[1]).toBeLessThan(unloaded - 0.1);
  expect(grounded).not.toContain(false);

  until(() => at()[0] < -18.2, 2, going('west'));
  expect(at()[1]).toBeCloseTo(3, 1);
  run(0.2);
  expect(run(1.5, going('north'), isGrounded)).not.toContain(false);
  expect(at()[1]).toBeCloseTo(0, 1);
});

test('the lift stops on the head of someone beneath it, and goes back', () => {
  const shaft = at(parts('lift')[0]);
  until(() => reading('lift') > 2.8, 7);
  teleport(world, player, shaft);

  until(() => reading('lift') < 1.9, 5);
  until(() => reading('lift') > 2.5, 4);
  expect(Vec3.distance(at(), shaft)).toBeLessThan(0.05);
});

test('the door gives way and closes itself, and the plate beyond it holds the gate open', () => {
  teleport(world, player, Vec3.sum(at(parts('door')[0]), [0, 0, -2]));
  until(() => at()[2] > at(parts('plate')[0])[2] - 0.3, 1.5, going('south'));
  expect(Math.abs(reading('door'))).toBeGreaterThan(1);

  run(4);
  expect(Math.abs(reading('door'))).toBeLessThan(0.1);
  expect(reading('gate')).toBeGreaterThan(2.5);

  until(() => at()[2] > at(parts('gate')[0])[2] + 1, 1, going('south'));
  until(() => reading('gate') < 0.01, 4);
});

test('the seesaw tips under the player, and its weight brings it back', () => {
  teleport(world, player, [-4, 0, 22]);
  run(1, going('west'));
  run(1);
  expect(reading('seesaw')).toBeGreaterThan(0.4);

  run(2, going('north'));
  expect(reading('seesaw')).toBeCloseTo(0, 1);
});

test("the raft sinks on its springs, and the swing's ropes hold", () => {
  const drops = parts('deck').map((deck) => {
    const rest = at(deck);
    teleport(world, player, Vec3.raised(rest, 0.02));
    run(2);
    return rest[1] - at()[1];
  });

  expect(drops).toEqual([expect.closeTo(0, 1), expect.closeTo(0.22, 1)]);
});

test('a bench of the roundabout carries whoever stands on it', () => {
  const [bench] = parts('bench');
  const from = at(bench);
  teleport(world, player, Vec3.raised(from, 0.52));
  run(2);

  expect(Vec3.distance(at(bench), from)).toBeGreaterThan(2);
  expect(Vec3.distanceXZ(at(bench), at())).toBeLessThan(0.15);
});

test('a blast swings the punching bag', () => {
  const [bag] = parts('bag');
  const charge = world.spawn();
  world.add(charge, Transform, { position: Vec3.sum(at(bag), [0, -1, -1.5]) });
  world.add(charge, Fuse, { ticks: 1 });
  run(0.1);

  expect(world.get(bag, Body).velocity[2]).toBeGreaterThan(2);
});

test('a run over the exhibits passes the sync test', async () => {
  const stops: Vec3[] = [
    [-9, 3, 31],
    [-6, 0.6, 22],
    [-19.1, 0.8, 19.5],
    [7.5, 0, 19.7],
    [7.5, 0.3, 30],
  ];
  const tour = defineSystem('tour', ({ world }) => {
    if (world.tick % 20 === 0) teleport(world, world.first(Player), stops[world.tick / 20]);
  });
  const touring = { ...rules, tick: { ...rules.tick, intent: [...rules.tick.intent, tour] } };

  await syncTest(touring, { scenario: 'range', ticks: 20 * stops.length, source: going('west'), rollbackTicks: 7 });
});
