// The `triggers` system: boxes that show a message or bring enemies when the player first enters them.

import { defineComponent, defineEvent, defineSystem, label, Transform, u16, type World } from 'retake-engine';
import { addBody, Enter } from 'retake-engine/physics';
import { placeEnemies } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { CurrentLevel } from './current-level.ts';
import type { Level } from './schema.ts';

/** `order` is its place in the level's list. */
export const Trigger = defineComponent('game.Trigger', { order: u16() });

export const Message = defineEvent('game.Message', { text: label() });

export function spawnTriggers(world: World, level: Level): void {
  for (const [order, { at, size }] of level.triggers.entries()) {
    const trigger = world.spawn();
    world.add(trigger, Transform, { position: at });
    world.add(trigger, Trigger, { order });
    addBody(world, trigger, {
      type: 'static',
      colliders: [{ kind: 'box', size }],
      sensor: true,
      collidesWith: Layer.player,
    });
  }
}

export const triggers = defineSystem('triggers', ({ world, events, random, emit }) => {
  for (const { a: trigger } of events(Enter)) {
    if (!world.has(trigger, Trigger)) continue;

    const { message, enemies } = world.resource(CurrentLevel).level.triggers[world.store(Trigger).order[trigger]];
    if (message) emit(Message, { text: message });
    placeEnemies(world, enemies, random);
    world.despawn(trigger);
  }
});
