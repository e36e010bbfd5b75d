// The `enemyTracking` system: keeps the places that enemies head for up with the player.

import { defineSystem, Vec3 } from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { type Crowd, crowdOf, navPointOf } from './crowd.ts';
import { Hunt, Mind } from './mind.ts';
import { navPointAt, positionOf } from './terrain.ts';

/** A player further than this from the mesh, in metres, is standing on something or wedged behind it. */
const ON_MESH = 0.8;
/** How far each search for the mesh looks. The first is cheap and nearly always succeeds. */
const SEARCH_REACHES = [ON_MESH, 4, 16];
/** The beacon moves at most once in this many ticks, and only for this many metres or a new polygon. */
const BEACON_INTERVAL = 15;
const BEACON_SLACK = 1.5;
const LONGEST_COUNT = 0xffff;

/** The walkable place nearest to the player, on the part of the mesh that holds `near` if one is given. */
function findSpot({ terrain, playerAt }: Crowd, near?: number): NavPoint | undefined {
  for (const reach of SEARCH_REACHES) {
    const spot = navPointAt(playerAt);
    if (terrain.mesh.locate(spot, reach, near)) return spot;
  }
  return undefined;
}

/** A player on an island of the mesh is waited for at the nearest place that enemies can get to. */
function findReachableSpot(crowd: Crowd): NavPoint | undefined {
  const { world, terrain, mind } = crowd;
  const living = world.query(Mind);
  const spot = findSpot(crowd);
  if (!spot || living.length === 0) return spot;

  for (const entity of living) if (terrain.mesh.canReach(navPointOf(crowd, entity), spot)) return spot;
  return findSpot(crowd, mind.polygon[living[0]]) ?? spot;
}

export const enemyTracking = defineSystem('enemyTracking', ({ world }) => {
  const crowd = crowdOf(world);
  const hunt = world.single(Hunt);
  const spot = findReachableSpot(crowd);
  if (!spot) return;

  // A jump from the ground does not start the count, and one from a perch does not stop it.
  const counts = world.store(Character).grounded[crowd.player] || hunt.perchedTicks > 0;
  if (Vec3.distance(positionOf(spot), crowd.playerAt) < ON_MESH) hunt.perchedTicks = 0;
  else if (counts) hunt.perchedTicks = Math.min(LONGEST_COUNT, hunt.perchedTicks + 1);

  hunt.spot = positionOf(spot);
  hunt.spotPolygon = spot.polygon;
  if (world.tick % BEACON_INTERVAL !== 0) return;

  const drift = Math.abs(spot.x - hunt.beacon[0]) + Math.abs(spot.z - hunt.beacon[2]);
  if (drift < BEACON_SLACK && spot.polygon === hunt.beaconPolygon) return;

  hunt.beacon = positionOf(spot);
  hunt.beaconPolygon = spot.polygon;
});
