// The rules: run, jump and collect. Systems remember nothing; all state is in components.

import { defineActions, defineComponent, defineSystem, defineTuning, f32, moveDirection, u8 } from 'retake-engine';
import { Character, Enter, faceMotion, jumpCharacter, moveCharacter, steerCharacter } from 'retake-engine/physics';

export const Actions = defineActions(['jump']);
export const Player = defineComponent('game.Player', { gems: u8() });
export const Gem = defineComponent('game.Gem');

/** The workbench (F3) has a slider for each of these. */
const Moves = defineTuning('game.Moves', {
  speed: f32(6, { min: 1, max: 20, unit: 'm/s' }),
  acceleration: f32(40, { min: 1, max: 100, unit: 'm/s²' }),
  jumpHeight: f32(1.4, { min: 0, max: 5, unit: 'm' }),
});

export const movement = defineSystem('movement', ({ world, commandOf }) => {
  const { speed, acceleration, jumpHeight } = world.tuning(Moves);
  const { grounded } = world.store(Character);

  for (const player of world.query(Player)) {
    const command = commandOf(player);
    steerCharacter(world, player, moveDirection(command), speed, acceleration);
    if (grounded[player] && command.pressed & Actions.jump) jumpCharacter(world, player, jumpHeight);
    moveCharacter(world, player);
    faceMotion(world, player);
  }
});

export const collecting = defineSystem('collecting', ({ world, events }) => {
  for (const gem of world.query(Gem)) {
    const touch = events(Enter).find(({ a, b }) => a === gem && world.has(b, Player));
    if (!touch) continue;

    world.store(Player).gems[touch.b]++;
    world.despawn(gem);
  }
});
