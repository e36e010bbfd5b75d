// The `triggers` system: boxes that show a message or bring enemies when a player first enters them.

import { defineComponent, defineEvent, defineSystem, label, Transform, u16, type World } from 'retake-engine';
import { type Level, levelOf } from 'retake-engine/level';
import { addBody, Enter } from 'retake-engine/physics';
import { placeEnemies } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { groupOf, trigger } from './markers.ts';

/** `order` is its place in the level's list. */
export const Trigger = defineComponent('game.Trigger', { order: u16() });

export const Message = defineEvent('game.Message', { text: label() });

export function spawnTriggers(world: World, level: Level): void {
  for (const [order, { at, rotation, values }] of level.objectsOf(trigger).entries()) {
    const box = world.spawn();
    world.add(box, Transform, { position: at, rotation });
    world.add(box, Trigger, { order });
    addBody(world, box, {
      type: 'static',
      colliders: [{ kind: 'box', size: values.size }],
      sensor: true,
      collidesWith: Layer.player,
    });
  }
}

export const triggers = defineSystem('triggers', ({ world, events, random, emit }) => {
  if (events(Enter).length === 0) return;

  // Several players can enter in one tick.
  for (const box of new Set(events(Enter).map(({ a }) => a))) {
    if (!world.has(box, Trigger)) continue;

    const { message, enemies } = levelOf(world).objectsOf(trigger)[world.store(Trigger).order[box]].values;
    if (message) emit(Message, { text: message });
    placeEnemies(world, enemies.map(groupOf), random);
    world.despawn(box);
  }
});
