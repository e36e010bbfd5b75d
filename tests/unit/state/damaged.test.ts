// A peer's state is a file like any other: whatever is wrong with it is refused, and harms nothing.

import { gzipSync } from 'node:zlib';
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { defineComponent, f64, Random } from 'retake-engine';
import { beforeAll, describe, expect, test } from 'vitest';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { SystemFault } from '../../../engine/sim/checks/fault.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { joinBytes, packData, unpackData } from '../../../engine/state/plain-data.ts';
import { readState, saveState, snapshotOf } from '../../../engine/state/saved-state.ts';
import {
  MAX_STATE_BYTES,
  MAX_UNPACKED_BYTES,
  packStateFile,
  StateError,
  unpackStateFile,
} from '../../../engine/state/state-file.ts';
import { sim } from '../../fixtures/state-v1-game.ts';

const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 80);

let match: Match;
let bytes: Uint8Array;
let file;
let later: string;

function hashLater() {
  const now = match.snapshot();
  for (let tick = 0; tick < 20; tick++) match.step(sim.bot);

  const hash = match.hash();
  match.restore(now);
  return hash;
}

beforeAll(async () => {
  match = await Match.create(sim, { players: 2 });
  for (let tick = 0; tick < 100; tick++) match.step(sim.bot);
  bytes = await saveState(match);
  file = await unpackStateFile(bytes);
  later = hashLater();
});

/** The state, with its resources unpacked for `edit` and packed again. */
function edited(edit) {
  const { header, body } = structuredClone(file);
  const resources = new Map([...body.resources].map(([name, packed]) => [name, unpackData(packed)]));
  const physics = resources.get('engine.Physics');

  edit({ header, ...body, body, resources, physics, links: resources.get('engine.JointLinks') });
  return {
    header,
    body: { ...body, resources: new Map([...resources].map(([name, data]) => [name, packData(data)])) },
  };
}

function withNumber(place, value) {
  const copy = bytes.slice();
  new DataView(copy.buffer).setUint32(12 + place * 4, value, true);
  return copy;
}

function withBody(body) {
  const packed = gzipSync(body, { level: 1 });
  const bodyStart = bytes.length - new DataView(bytes.buffer).getUint32(20, true);
  return joinBytes([withNumber(2, packed.length).subarray(0, bodyStart), packed]);
}

function withJson(text) {
  return withBody(joinBytes([new Uint8Array(Uint32Array.of(text.length).buffer), Buffer.from(text)]));
}

const doubling = Array.from({ length: 40 }, (_, level) => `["array",["same",${level}],["same",${level}]]`);

test.each([
  ['nothing', () => new Uint8Array(), 'This is not a saved state.'],
  ['a replay', () => Buffer.from('{"format": "retake-replay", "version": 2}'), 'This is not a saved state.'],
  ['a part', () => bytes.subarray(0, 900), 'it is cut short'],
  ['a further byte', () => joinBytes([bytes, Uint8Array.of(10)]), 'it is longer than it says'],
  ['a flipped bit', () => bytes.map((byte, index) => (index === 2000 ? byte ^ 1 : byte)), 'it does not unpack'],
  ['a newer version', () => withNumber(0, 2), 'has version 2, and this engine reads up to 1. Update the engine.'],
  ['a newer part', () => packStateFile(edited(({ header }) => (header.needs = ['cloth']))), 'needs "cloth"'],
  ['too many bytes', () => new Uint8Array(MAX_STATE_BYTES + 1), 'the limit for a saved state is'],
  ['too many once unpacked', () => withBody(new Uint8Array(MAX_UNPACKED_BYTES + 1)), 'it unpacks to more than'],
  ['an array that is not there', () => withJson('["Float64Array",4000000000]'), 'an array reaches past the end'],
  ['too many levels', () => withJson(`${'["array",'.repeat(999)}0${']'.repeat(999)}`), 'more than 200 levels'],
  ['a value that doubles 40 times', () => withJson(`["array",{},${doubling}]`), 'more than 16777216 values'],
])('bytes are refused for being %s', async (_, make, message) => {
  await expect(readState(match, await make())).rejects.toThrow(message);
});

const swap = (list, first, second) => ([list[first], list[second]] = [list[second], list[first]]);
const column = (stores, name, field) => stores.get(name).fields.get(field);
const withPlan = (physics, type) => physics.plans.find((plan) => plan.type === type);
const placeOf = ({ entities, plans, bodies }, type) => entities.findIndex((id) => plans[bodies.get(id)].type === type);
const linkOf = ({ byJoint }) => [...byJoint.values()][0];

describe('a state is refused for', () => {
  test.each([
    ['another game', ({ header }) => (header.game = 'Pond'), 'of "Pond", and this game is "Quarry"'],
    ['another seed', ({ header }) => header.options.seed++, 'a match with another seed'],
    ['another level', ({ header }) => (header.options.level = { name: 'a', text: '' }), 'another level'],
    ['another choice', ({ header }) => (header.options.choices.pace = 'slow'), 'another set of choices'],
    ['another hash', ({ header }) => header.tick++, 'it does not have its own hash'],
    ['ids past the capacity', ({ entities }) => (entities.order = new Uint32Array(101)), 'uses 101 entity ids'],
    ['an id twice', ({ entities: { order } }) => (order[0] = order[1]), 'out of range or listed twice'],
    ['more entities than ids', ({ entities }) => (entities.aliveCount = 99), '99 entities share'],
    ['too few generations', ({ entities }) => (entities.generations = new Uint32Array(2)), 'generations fit no ids'],
    ['a member on the free list', ({ entities }) => entities.aliveCount--, 'which does not exist'],
    ['members out of order', ({ stores }) => swap(stores.get('engine.Body').members, 0, 1), 'out of order'],
    ['a singleton twice', ({ stores }) => (stores.get('quarry.Tally').members = Uint32Array.of(1, 3)), 'two entities'],
    ['an unknown component', ({ stores }) => stores.set('x.Y', stores.get('engine.Body')), 'component "x.Y"'],
    ['another kind of field', ({ stores }) => (column(stores, 'quarry.Stone', 'born').kind = 'f32'), 'born is f32 in'],
    ['a field too few', ({ stores }) => stores.get('quarry.Stone').fields.delete('born'), 'born is missing in the'],
    ['a short column', ({ stores }) => (column(stores, 'quarry.Stone', 'born').bytes = new Uint8Array(4)), 'length'],
    ['a NaN', ({ stores }) => column(stores, 'engine.Body', 'spin').bytes.fill(255, 0, 4), 'spin of entity 1 is NaN'],
    ['a NaN of 64 bits', ({ stores }) => column(stores, 'quarry.Tally', 'ledger').bytes.fill(255), 'is NaN'],
    ['an unknown mod', ({ rules }) => rules.mods.push('hale'), 'Unknown mod "hale"'],
    ['tuning out of range', ({ rules }) => rules.tuning.set('quarry.Pace', new Map([['speed', 99]])), 'cannot be 99'],
    ['a tuning named __proto__', ({ rules }) => rules.tuning.set('__proto__', new Map()), 'rules.tuning'],
    ['a seat too many', ({ seats }) => seats.set(3, seats.get(0)), 'a player in seat 3'],
    ['an unknown command field', ({ seats }) => seats.get(0).fields.set('horn', 1), 'command field "horn"'],
    ['an unknown resource', ({ resources }) => resources.set('x.Z', 1), 'resource "x.Z"'],
    ['contacts of another shape', ({ resources }) => resources.set('engine.Contacts', { legs: 5 }), 'engine.Contacts'],
    ['bodies without physics', ({ resources }) => resources.delete('engine.Physics'), 'though there are bodies'],
    ['another Rapier', ({ physics }) => (physics.rapierVersion = '9.0.0'), 'written by Rapier 9.0.0'],
    ["a part of Rapier's bytes", ({ physics }) => (physics.bytes = physics.bytes.slice(0, 999)), 'Rapier refuses'],
    ['a Body with no plan', ({ physics }) => physics.bodies.delete(1), 'entity 1 lacks a body plan'],
    ['a plan with no Body', ({ physics }) => physics.bodies.set(99, 0), 'entity 99 has a body plan too many'],
    ['a handle of no body', ({ physics }) => (physics.handles[0] = 5e-322), 'does not have the body of entity 3'],
    ['a handle twice', ({ physics: { handles } }) => (handles[0] = handles[1]), 'Rapier has'],
    [
      "another body's handle",
      ({ physics }) => swap(physics.handles, placeOf(physics, 'static'), placeOf(physics, 'dynamic')),
      'does not have the body',
    ],
    ['a body with no mass', ({ physics }) => (withPlan(physics, 'dynamic').mass = 0), 'mass cannot be 0'],
    ['a NaN in a place', ({ physics }) => (physics.synced[14] = Number.NaN), 'holds NaN'],
    ['an unstepped body that is not there', ({ physics }) => physics.unstepped.push(99), 'no body to step'],
    ['a piece of scenery too few', ({ physics }) => physics.pieces.pop(), "Rapier's colliders are not"],
    ["a piece with a body's collider", ({ physics }) => (physics.pieces[0].handle = 0), "Rapier's colliders are not"],
    ['a tile that is not there', ({ physics }) => (physics.pieces[0].tile = 9999), 'no tile 9999'],
    ['a joint that is not there', ({ links }) => (linkOf(links).handle = 5e-322), 'does not have the joint'],
    ['a joint with no link', ({ links }) => links.byJoint.clear(), 'a joint that no entity has'],
    ['a ground that is not there', ({ links }) => (links.ground = 5e-322), 'the joints have no ground'],
  ])('%s', (_, edit, message) => {
    const state = edited(edit);

    expect(() => snapshotOf(match, state)).toThrow(message);
  });

  test('data that a resource fails to restore', () => {
    const Rooms = {
      name: 'test.Rooms',
      create: () => new Set(),
      save: (rooms) => [...rooms],
      restore(rooms, saved = []) {
        rooms.clear();
        for (const room of saved) rooms.add(room);
      },
    };
    match.world.resource(Rooms).add('cellar');
    const state = edited(({ resources }) => resources.set('test.Rooms', 5));

    expect(() => snapshotOf(match, state)).toThrow('the resource "test.Rooms" cannot restore it');
    expect([...match.world.resource(Rooms)]).toEqual(['cellar']);
  });
});

const ODD_VALUES = [0, 1, -1, 2, 99, 0.5, 5e-324, 1e30, 2 ** 32, Number.NaN, '', 'x', true, null, undefined, [], {}];

/** Follows random keys down, and changes what it finds there. */
function mutate(holder, random) {
  const isMap = holder instanceof Map;
  const keys = isMap ? [...holder.keys()] : Object.keys(holder);
  const key = keys[random.below(keys.length)];
  const value = isMap ? holder.get(key) : holder[key];
  const odd = typeof value === 'number' && random.below(2) ? value + 1 : ODD_VALUES[random.below(ODD_VALUES.length)];

  if (ArrayBuffer.isView(value) && random.below(8) > 0) {
    new Uint8Array(value.buffer)[random.below(value.byteLength)] ^= 1 << random.below(8);
  } else if (value && typeof value === 'object' && !ArrayBuffer.isView(value) && random.below(8) > 0) {
    mutate(value, random);
  } else if (isMap) {
    holder.set(key, structuredClone(odd));
  } else {
    holder[key] = structuredClone(odd);
  }
}

test('a state with a random change is refused with a sentence, or plays on', async () => {
  const random = new Random(Number(process.env.FUZZ_SEED ?? 15));
  const joiner = await Match.create(sim, { players: 2 });
  const counts = { refused: 0, played: 0 };

  for (let run = 0; run < FUZZ_RUNS; run++) {
    let mayFail = 'count';
    const state = edited(({ body, resources, physics, links }) => {
      const bytesNow = physics.bytes;
      const rapierBytes = bytesNow.slice();
      const parts = [body, resources, physics, physics, links, { bytes: physics.bytes }];
      mutate(parts[random.below(parts.length)], random);
      if (!Buffer.from(rapierBytes).equals(bytesNow)) mayFail = 'physics';
    });

    try {
      joiner.restore(snapshotOf(joiner, state));
      const timeline = new Timeline(joiner);
      for (let tick = 0; tick < 3; tick++) timeline.step(sim.bot);
      counts.played++;
    } catch (error) {
      // What a game's own resource holds, and Rapier's own tables, can only be tried out. A system may fail on them.
      if (error instanceof SystemFault && error.system === mayFail) continue;

      expect(error, `run ${run}`).toBeInstanceOf(StateError);
      counts.refused++;
    }
  }
  expect(Math.min(counts.refused, counts.played)).toBeGreaterThan(FUZZ_RUNS / 10);
});

test('a restore mends a match in which Rapier has panicked', () => {
  const before = match.snapshot();
  const { rapier } = match.world.resource(Physics);

  expect(() => rapier.bodies.raw.rbSetLinvel(5e-322, RAPIER.VectorOps.intoRaw({ x: 0, y: 0, z: 0 }), true)).toThrow();
  expect(() => match.step()).toThrow();
  match.restore(before);
  expect(hashLater()).toBe(later);
});

test('after all of that, the match goes on as it would have', () => {
  expect(hashLater()).toBe(later);
});

test('a declaration of another game under the same name does not hide the one that the world has met', async () => {
  defineComponent('quarry.Stone', { weight: f64() });

  await expect(readState(match, bytes)).resolves.toBeDefined();
});
