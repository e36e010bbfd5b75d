// The `enemyTracking` system: keeps the places that enemies head for up with the players.

import { defineSystem, Vec3 } from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { Leaf } from '../station/leaves.ts';
import { type Crowd, crowdOf, navPointOf, type Quarry } from './crowd.ts';
import { Hunt, Hunted, Mind } from './mind.ts';
import { navPointAt, positionOf } from './terrain.ts';

/** A player further than this from the mesh, in metres, is standing on something or wedged behind it. */
const ON_MESH = 0.8;
/** How far each search for the mesh looks. The first is cheap and nearly always succeeds. */
const SEARCH_REACHES = [ON_MESH, 4, 16];
/** The beacon moves at most once in this many ticks, and only for this many metres or a new polygon. */
const BEACON_INTERVAL = 15;
const BEACON_SLACK = 1.5;
/** Ticks between the seats' turns, so that no tick searches more than one field. */
const BEACON_STAGGER = 4;
const LONGEST_COUNT = 0xffff;

/** The walkable place nearest to the player, on the part of the mesh that holds `near` if one is given. */
function findSpot({ terrain }: Crowd, { at }: Quarry, near?: number): NavPoint | undefined {
  for (const reach of SEARCH_REACHES) {
    const spot = navPointAt(at);
    if (terrain.mesh.locate(spot, reach, near)) return spot;
  }
  return undefined;
}

/** A player on an island of the mesh is waited for at the nearest place that enemies can get to. */
function findReachableSpot(crowd: Crowd, quarry: Quarry): NavPoint | undefined {
  const { world, terrain, mind } = crowd;
  const living = world.query(Mind);
  const spot = findSpot(crowd, quarry);
  // Where doors shut, it is the enemies that may be on an island.
  if (!spot || living.length === 0 || world.first(Leaf)) return spot;

  for (const entity of living) if (terrain.mesh.canReach(navPointOf(crowd, entity), spot)) return spot;
  return findSpot(crowd, quarry, mind.polygon[living[0]]) ?? spot;
}

function track(crowd: Crowd, quarry: Quarry): void {
  const { world, hunted } = crowd;
  const { player, seat, at } = quarry;
  const { perchedTicks, beacon, beaconPolygon } = hunted;
  const spot = findReachableSpot(crowd, quarry);
  if (!spot) return;

  // A jump from the ground does not start the count, and one from a perch does not stop it.
  const counts = world.store(Character).grounded[player] || perchedTicks[player] > 0;
  if (Vec3.distance(positionOf(spot), at) < ON_MESH) perchedTicks[player] = 0;
  else if (counts) perchedTicks[player] = Math.min(LONGEST_COUNT, perchedTicks[player] + 1);

  spot.write(hunted.spot, player);
  hunted.spotPolygon[player] = spot.polygon;
  if (beaconPolygon[player] >= 0 && (world.tick + seat * BEACON_STAGGER) % BEACON_INTERVAL !== 0) return;

  const drift = Math.abs(spot.x - beacon.x(player)) + Math.abs(spot.z - beacon.z(player));
  if (drift < BEACON_SLACK && spot.polygon === beaconPolygon[player]) return;

  spot.write(beacon, player);
  beaconPolygon[player] = spot.polygon;
}

export const enemyTracking = defineSystem('enemyTracking', ({ world }) => {
  const crowd = crowdOf(world);

  for (const quarry of crowd.quarries) track(crowd, quarry);
  if (crowd.player) world.set(crowd.pack, Hunt, world.get(crowd.player, Hunted));
});
