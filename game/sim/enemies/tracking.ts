// The `enemyTracking` system: keeps the places that enemies head for up with the player.

import { defineSystem, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { type Crowd, crowdOf } from './crowd.ts';
import { Mind } from './mind.ts';

/** A player further than this from the mesh, in metres, is standing on something or wedged behind it. */
const FOOTING = 0.8;
/** The searches that follow one within `FOOTING`, which is cheap and nearly always succeeds. */
const WIDER_REACHES = [4, 16];
/** The beacon moves at most once in this many ticks, and only for this many metres or a new polygon. */
const BEACON_INTERVAL = 15;
const BEACON_SLACK = 1.5;
const LONGEST_COUNT = 0xffff;

const spot = new NavPoint();
const footing = Vec3.create();

/** Finds the walkable place nearest to the player, on the part of the mesh that holds `near` if one is given. */
function findSpot({ terrain, playerAt }: Crowd, near?: number): boolean {
  if (terrain.mesh.locate(spot.read(playerAt), FOOTING, near)) return true;

  for (let search = 0; search < WIDER_REACHES.length; search++) {
    if (terrain.mesh.locate(spot.read(playerAt), WIDER_REACHES[search], near)) return true;
  }
  return false;
}

/** The polygon of some enemy, if none of them has a way to the spot. */
function strandedPolygon({ world, terrain, mind }: Crowd): number | undefined {
  const living = world.query(Mind);

  for (let index = 0; index < living.length; index++) {
    if (terrain.mesh.connected(mind.polygon[living[index]], spot.polygon)) return undefined;
  }
  return living.length > 0 ? mind.polygon[living[0]] : undefined;
}

export const enemyTracking = defineSystem('enemyTracking', ({ world }) => {
  const crowd = crowdOf(world);
  const { hunt, pack, player, playerAt } = crowd;
  if (!findSpot(crowd)) return;

  // A player on an island of the mesh is waited for at the nearest place that enemies can get to.
  const stranded = strandedPolygon(crowd);
  if (stranded !== undefined && !findSpot(crowd, stranded)) findSpot(crowd);

  spot.write(footing);

  // A jump from the ground does not start the count, and one from a perch does not stop it.
  const counts = world.store(Character).grounded[player] || hunt.perchedTicks[pack] > 0;
  if (Vec3.distance(footing, playerAt) < FOOTING) hunt.perchedTicks[pack] = 0;
  else if (counts) hunt.perchedTicks[pack] = Math.min(LONGEST_COUNT, hunt.perchedTicks[pack] + 1);

  spot.write(hunt.spot, pack);
  hunt.spotPolygon[pack] = spot.polygon;
  if (world.tick % BEACON_INTERVAL !== 0) return;

  const drift = Math.abs(spot.x - hunt.beacon[pack * 3]) + Math.abs(spot.z - hunt.beacon[pack * 3 + 2]);
  if (drift < BEACON_SLACK && spot.polygon === hunt.beaconPolygon[pack]) return;

  spot.write(hunt.beacon, pack);
  hunt.beaconPolygon[pack] = spot.polygon;
});
