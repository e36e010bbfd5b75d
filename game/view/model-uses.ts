// What Overrun can do with a model that is dropped on the page.

import { Appearance, type Entity, entityOfSeat, Transform, Vec3, type World } from 'retake-engine';
import type { ModelUse } from 'retake-engine/client';
import { addBody } from 'retake-engine/physics';
import type { ModelData } from 'retake-engine/render';
import { Layer } from '../sim/layers.ts';
import { Prop, Surface } from '../sim/level/scenery.ts';
import { Intent } from '../sim/player/player.ts';
import { isWallBetween } from '../sim/weapons/sight-line.ts';
import { DROPPED_STAND_IN } from './characters/player.ts';

/** A model whose longest side is outside this range, in metres, was made in other units and is scaled to `fallback`. */
const SIZE = { least: 0.2, most: 8, fallback: 2, thinnest: 0.1 };
const MASS = 60;
const DROP_HEIGHT = 1;

function spawnProp(world: World, name: string, { bounds }: ModelData, seat: number): Entity {
  const extent = Vec3.difference(bounds.max, bounds.min);
  const longest = Math.max(...extent, 1e-6);
  const scale = longest >= SIZE.least && longest <= SIZE.most ? 1 : SIZE.fallback / longest;
  const size = extent.map((side) => Math.max(side * scale, SIZE.thinnest)) as Vec3;
  const center = Vec3.scaled(Vec3.moved(bounds.min, extent, 0.5), scale);

  // Ahead of the player, or short of that if a wall is in the way.
  const player = entityOfSeat(world, seat);
  const from = Vec3.raised(world.store(Transform).position.get(player), DROP_HEIGHT + size[1] / 2);
  const ahead = Vec3.forward(world.store(Intent).yaw[player]);
  let position = from;
  for (let reach = 2 + longest * scale; reach > 0; reach--) {
    position = Vec3.moved(from, ahead, reach);
    if (!isWallBetween(world, from, position)) break;
  }

  const prop = world.spawn();
  world.add(prop, Transform, {
    position: Vec3.difference(position, center),
    scale: [scale, scale, scale],
  });
  world.add(prop, Appearance, { model: name });
  world.add(prop, Surface, { kind: 'metal' });
  world.add(prop, Prop, { mass: MASS, radius: Math.max(size[0], size[2]) / 2 });
  addBody(world, prop, {
    type: 'dynamic',
    colliders: [{ kind: 'box', size, position: center }],
    layer: Layer.prop,
    mass: MASS,
  });
  return prop;
}

export const MODEL_USES: readonly ModelUse[] = [
  {
    label: 'Put in world',
    run(model, { models, online }, edit): void {
      let count = 1;
      while (models.has(`dropped.${count}`)) count++;

      models.set(`dropped.${count}`, model);
      edit((world) => spawnProp(world, `dropped.${count}`, model, online?.shownSeat ?? 0));
    },
  },
  {
    label: 'Make player',
    run(model, client): void {
      client.models.set(DROPPED_STAND_IN, model);
      client.notify('To be the soldier again, pause and choose "Remove stand-in".');
    },
  },
];
