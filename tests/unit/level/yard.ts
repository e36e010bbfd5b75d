// A small game with levels, for tests.

import { createSimulation, defineComponent, defineSim, Transform, u8 } from 'retake-engine';
import { defineLevelFormat, definePrefab, levelOf, levelScenario, platforms, Value } from 'retake-engine/level';
import { addCharacter, physics } from 'retake-engine/physics';

export const Coin = defineComponent('yard.Coin', { worth: u8() });

export const coin = definePrefab('coin', {
  model: 'coin',
  colliders: [{ shape: 'sphere', radius: 0.5 }],
  body: { sensor: true },
  goal: true,
  values: { worth: Value.number(1, { min: 1, max: 9, whole: true }) },
  spawn: ({ world, entity, values }) => world.add(entity, Coin, values),
});

export const guard = definePrefab('guard', { marker: true, values: { mood: Value.choice(['calm', 'angry']) } });
export const dog = definePrefab('dog', { marker: true });
export const post = definePrefab('post', { marker: true });
export const gate = definePrefab('gate', {
  marker: true,
  values: { size: Value.size(), opens: Value.name(), guards: Value.objects([guard, dog]) },
});

export const format = defineLevelFormat({
  prefabs: [coin],
  lists: { gates: [gate], posts: [post], staff: [guard, dog] },
});

export const FLOOR = { prefab: 'block', at: [0, -1, 0], scale: [40, 1, 40] };

export function fileOf(fields: object) {
  const level = { version: 2, name: 'Yard', player: { at: [0, 0, 5] }, objects: [FLOOR], ...fields };
  return { name: 'yard.json', text: JSON.stringify(level, null, 1) };
}

export function simOf(file, levelFormat = format) {
  const yard = levelScenario(levelFormat, file, {
    after({ world }) {
      const hero = world.spawn();
      world.add(hero, Transform, { position: [...levelOf(world).start.at] });
      addCharacter(world, hero, { radius: 0.4, height: 1.8 });
    },
  });
  return defineSim({ tick: { move: [platforms], physics: [physics] }, scenarios: { yard } });
}

export const start = (fields: object, levelFormat = format) => createSimulation(simOf(fileOf(fields), levelFormat));
