// What a level can hold. F4 opens the editor, which saves to island.json. Y is up, and lengths are in metres.

import { Appearance, type Entity, quantisePitch, type SeatContext, Transform, Vec3 } from 'retake-engine';
import { defineLevelFormat, definePrefab, levelOf, levelScenario } from 'retake-engine/level';
import { addCharacter, Rider } from 'retake-engine/physics';
import file from './island.json?level';
import { Gem, Player } from './rules.ts';

const gem = definePrefab('gem', {
  model: 'gem',
  colliders: [{ shape: 'sphere', radius: 0.6 }],
  body: { sensor: true },
  goal: true,
  spawn: ({ world, entity }) => world.add(entity, Gem),
});

const crate = definePrefab('crate', {
  model: 'level.block',
  tint: '#c8702a',
  colliders: [{ shape: 'box', size: [1, 1, 1], at: [0, 0.5, 0] }],
  mass: 1,
});

const tree = definePrefab('tree', {
  model: 'tree',
  colliders: [
    { shape: 'cylinder', radius: 0.25, height: 2.4, at: [0, 1.2, 0] },
    { shape: 'sphere', radius: 1.4, at: [0, 3.2, 0] },
  ],
});

export const island = levelScenario(defineLevelFormat({ prefabs: [gem, crate, tree] }), file);

/** Runs for each player who joins: at this screen with a gamepad, or from a link. */
export function join({ world, seat, command }: SeatContext): Entity {
  const { at, rotation } = levelOf(world).start;
  const player = world.spawn();

  world.add(player, Player);
  world.add(player, Transform, { position: Vec3.sum(at, Vec3.rotated([[0, 2, -2, 4][seat], 0, 0], rotation)) });
  world.add(player, Appearance, { model: 'player', tint: [0xda3840, 0x3878e8, 0xf0c830, 0xa850e0][seat] });
  world.add(player, Rider);
  addCharacter(world, player, { radius: 0.4, height: 1.4 });
  command.pitch = quantisePitch(-0.3);
  return player;
}
