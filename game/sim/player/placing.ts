// Where a player who joins or comes back is put: on walkable ground beside a teammate, as far from enemies as can be.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character, overlap } from 'retake-engine/physics';
import { enemiesNear } from '../enemies/index.ts';
import { Hunted } from '../enemies/mind.ts';
import { navPointAt, PLACEMENT_REACH, positionOf, terrainOf } from '../enemies/terrain.ts';
import { COVER, Layer } from '../layers.ts';
import { Player } from './player.ts';
import { standingPlayers } from './team.ts';

/** From the way that the teammate looks, in eighths of a turn: to the sides first, and in the line of fire last. */
const BEARINGS = [2, -2, 3, -3, 4, 1, -1, 0].map((eighths) => (eighths * Math.PI) / 4);
/** Lengths are in metres. The wider ring is for when the nearer one has no room, as beside the car. */
const RINGS = [1.8, 3.6];
/** A place this far from every other player is free, and this far from every enemy, safe. */
const FREE = 1;
const SAFE = 8;
const BODY = { kind: 'capsule', radius: 0.35, height: 1.3 } as const;
const BODY_HEIGHT = 1.1;
const SOLIDS = { layers: COVER.layers | Layer.barrier };

function gapTo(world: ReadonlyWorld, entities: Iterable<Entity>, place: ReadonlyVec3, most: number): number {
  const { position } = world.store(Transform);
  let gap = most;

  for (const entity of entities) gap = Math.min(gap, Vec3.distance(position.get(entity), place));
  return gap;
}

/** The safest free place that is a short walk from `center`. With none it is `center`, which players can share. */
export function findPlaceBeside(world: ReadonlyWorld, center: ReadonlyVec3, yaw: number): Vec3 {
  const { mesh } = terrainOf(world);
  const start = navPointAt(center);
  if (!mesh.locate(start, PLACEMENT_REACH)) return [...center];

  for (const ring of RINGS) {
    const enemies = enemiesNear(world, center, SAFE + ring);
    const places = BEARINGS.map((bearing) => {
      const point = new NavPoint().copy(start);
      mesh.slide(point, Vec3.scaled(Vec3.forward(yaw + bearing), ring));
      return positionOf(point);
    });

    const safest = places
      .filter((place) => gapTo(world, world.query(Player), place, FREE) >= FREE)
      .sort((first, second) => gapTo(world, enemies, second, SAFE) - gapTo(world, enemies, first, SAFE))
      .find((place) => overlap(world, BODY, Vec3.raised(place, BODY_HEIGHT), SOLIDS).length === 0);
    if (safest) return safest;
  }
  return [...center];
}

/** The standing player with the fewest enemies about, or 0. */
export function safestPlayer(world: ReadonlyWorld): Entity {
  const { position } = world.store(Transform);
  const danger = (player: Entity): number => enemiesNear(world, position.get(player), SAFE).length;

  return standingPlayers(world).sort((first, second) => danger(first) - danger(second))[0] ?? 0;
}

/** Where a player stands, or for one who is in the air or on a perch, the walkable place nearest to that. */
export function footingOf(world: ReadonlyWorld, player: Entity): ReadonlyVec3 {
  const { spot, spotPolygon, perchedTicks } = world.get(player, Hunted);
  const isAloft = !world.store(Character).grounded[player] || perchedTicks > 0;

  return isAloft && spotPolygon >= 0 ? spot : world.store(Transform).position.get(player);
}
