// The `enemyTracking` system: keeps the places that enemies head for up with the player.

import { defineSystem } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { crowdOf } from './crowd.ts';

/** A player further than this from the mesh, in metres, is standing on something or wedged behind it. */
const FOOTING = 0.8;
/** The first search is the cheap one that nearly always succeeds. */
const SEARCH_REACHES = [FOOTING, 4, 16];
/** The beacon moves at most once in this many ticks, and only for this many metres or a new polygon. */
const BEACON_INTERVAL = 15;
const BEACON_SLACK = 1.5;
const LONGEST_COUNT = 0xffff;

const spot = new NavPoint();

export const enemyTracking = defineSystem('enemyTracking', ({ world }) => {
  const { hunt, pack, player, playerAt, terrain } = crowdOf(world);

  let search = 0;
  while (search < SEARCH_REACHES.length && !terrain.mesh.locate(spot.read(playerAt), SEARCH_REACHES[search])) search++;

  if (search === 0) hunt.perchedTicks[pack] = 0;
  else if (world.store(Character).grounded[player] && hunt.perchedTicks[pack] < LONGEST_COUNT)
    hunt.perchedTicks[pack]++;
  if (search === SEARCH_REACHES.length) return;

  spot.write(hunt.spot, pack);
  hunt.spotPolygon[pack] = spot.polygon;
  if (world.tick % BEACON_INTERVAL !== 0) return;

  const drift = Math.abs(spot.x - hunt.beacon[pack * 3]) + Math.abs(spot.z - hunt.beacon[pack * 3 + 2]);
  if (drift < BEACON_SLACK && spot.polygon === hunt.beaconPolygon[pack]) return;

  spot.write(hunt.beacon, pack);
  hunt.beaconPolygon[pack] = spot.polygon;
});
