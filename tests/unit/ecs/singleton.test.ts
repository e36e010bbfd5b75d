import { bool, defineComponent, defineSingleton, label, u32, vec3 } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';

const Score = defineSingleton('test.Score', { points: u32(5), rank: label('novice'), won: bool(), at: vec3(1, 2, 3) });
const DEFAULTS = { points: 5, rank: 'novice', won: false, at: [1, 2, 3] };

test('reading a singleton that nobody has gives the defaults, and spawns nothing', () => {
  const world = new WorldState(4);

  world.single(Score).at[0] = 9;
  expect({ ...world.single(Score) }).toEqual(DEFAULTS);
  expect(world.entityCount).toBe(0);
});

test('the first assignment spawns one entity for it', () => {
  const world = new WorldState(4);
  const score = world.single(Score);

  score.points += 2;
  Object.assign(score, { rank: 'expert', won: true, at: [4, 5, 6] });
  expect(world.entityCount).toBe(1);
  expect(world.get(world.first(Score), Score)).toEqual({ points: 7, rank: 'expert', won: true, at: [4, 5, 6] });
});

test('its fields follow a restore, and a new declaration', () => {
  const world = new WorldState(4);
  const score = world.single(Score);
  score.points = 1;
  const snapshot = world.snapshot();

  score.points = 2;
  world.restore(snapshot);
  expect(score.points).toBe(1);
  expect({ ...world.single(defineSingleton('test.Score', { points: u32(), lives: u32(3) })) }).toEqual({
    points: 1,
    lives: 3,
  });
});

test('a second holder is refused, unless the first is on its way out', () => {
  const world = new WorldState(4);
  const [first, second] = [world.spawn(), world.spawn()];

  world.add(first, Score);
  world.add(first, Score, { points: 1 });
  expect(() => world.add(second, Score)).toThrow('test.Score is a singleton, and entity 1 has it.');

  world.defer();
  world.despawn(first);
  world.add(second, Score, { points: 2 });
  world.single(Score).points += 10;
  world.commit();
  expect(world.single(Score).points).toBe(12);
});

test('an ordinary component is no singleton', () => {
  expect(() => new WorldState(4).single(defineComponent('test.Plain'))).toThrow('Declare it with defineSingleton.');
});
