// Where the bot wants to be: at a downed teammate, at supplies, beside its leader, at the objective, or strolling.

import {
  type Entity,
  labelText,
  Random,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Transform,
  toTicks,
  Vec3,
} from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { NavPoint } from 'retake-engine/nav';
import { ammoShare, healthShare } from '../director/supplies.ts';
import { Hunted } from '../enemies/mind.ts';
import { scatter } from '../enemies/spawn.ts';
import { navPointAt, PLACEMENT_REACH, positionOf, terrainOf } from '../enemies/terrain.ts';
import { currentObjective, distanceTo, isTrain, Objective, Stage } from '../objectives/objective.ts';
import { canTake, Pickup, type PickupKind } from '../pickups.ts';
import { Arms, flareGunOf, Weapon } from '../weapons/arms.ts';
import type { Outlook } from './outlook.ts';
import { boardTrain, goTo, joinInLift, liftAround } from './riding.ts';
import { type Destination, fieldTo, stay } from './routes.ts';
import type { Role } from './teamwork.ts';

/** How far it walks for something that it has run out of, in metres. A smaller need is worth a shorter walk. */
const LONGEST_DETOUR = 40;
/** Below this share of the most, it starts to want more. */
const LOW_SHARE = 0.7;
/** It lingers within this share of an objective's radius. */
const POST_SHARE = 0.55;
const STROLL_SECONDS = 7;
const STROLL_RANGE = 14;
/** Nearer than this to where it is strolling, it has arrived. */
const STROLL_SLACK = 1.5;
/** Lengths are in metres. It keeps a post this far from its leader, and runs to catch up from `behind`. */
const ESCORT = { distance: 3, slack: 2, behind: 7 };
/** By seat: the compass bearing of that post, in radians. */
const POSTS = [0.8, 2.4, 3.9, 5.5];
/** It leaves its leader only for supplies within this many metres of that player. */
const LEASH = 18;

/** Walking towards the winner only widens its lead, so the bot needs no memory to keep to a choice. */
function bestPickup(world: ReadonlyWorld, { player, feet, here }: Outlook, leader: Entity): Entity {
  const { kind } = world.store(Pickup);
  const { position } = world.store(Transform);
  const flareGun = flareGunOf(world, player);
  const worths: Record<PickupKind, number> = {
    ammo: (1 - ammoShare(world, player) / LOW_SHARE) * LONGEST_DETOUR,
    health: (1 - healthShare(world, player) / LOW_SHARE) * LONGEST_DETOUR * 1.5,
    grenades: world.store(Arms).grenades[player] < 2 ? LONGEST_DETOUR / 5 : 0,
    flares: flareGun && world.store(Weapon).reserve[flareGun] < 2 ? LONGEST_DETOUR / 5 : 0,
  };
  let best = 0;
  let bestMargin = 0;

  for (const pickup of world.query(Pickup)) {
    const place = position.get(pickup);
    const worth = worths[labelText(kind[pickup]) as PickupKind];
    if (worth - Vec3.distance(place, feet) <= bestMargin || !canTake(world, pickup, player)) continue;
    if (leader && Vec3.distance(place, position.get(leader)) > LEASH) continue;

    const margin = worth - fieldTo(world, place).distance(here);
    if (margin <= bestMargin) continue;
    best = pickup;
    bestMargin = margin;
  }
  return best;
}

/** Somewhere near `center`, which changes every few seconds. */
function strollPoint(world: ReadonlyWorld, center: ReadonlyVec3, range: number): ReadonlyVec3 {
  const point = navPointAt(center);
  if (!terrainOf(world).mesh.locate(point, PLACEMENT_REACH)) return center;

  const random = new Random();
  random.reseed(world.seed, 0, Math.floor(world.tick / toTicks(STROLL_SECONDS)));
  return positionOf(scatter(world, point, range, random));
}

/** Goes straight to a place near a teammate if it can. If not, it heads for the beacon, which moves less often. */
function approach(
  world: ReadonlyWorld,
  outlook: Outlook,
  teammate: Entity,
  place: NavPoint,
  urgency: number,
): Destination {
  const { mesh } = terrainOf(world);
  const { spot, spotPolygon, beacon } = world.get(teammate, Hunted);
  if (spotPolygon < 0 || outlook.here.polygon < 0) return stay(outlook);

  const corner = [place, navPointAt(spot, spotPolygon)].find((goal) => mesh.isClear(outlook.here, goal));
  return corner && !liftAround(world, outlook.player) ? { corner, urgency } : goTo(world, outlook, beacon, urgency);
}

function spotOf(world: ReadonlyWorld, teammate: Entity): NavPoint {
  const { spot, spotPolygon } = world.store(Hunted);
  return new NavPoint().read(spot, teammate, spotPolygon[teammate]);
}

function escort(world: ReadonlyWorld, outlook: Outlook, leader: Entity): Destination {
  const { mesh } = terrainOf(world);
  const post = spotOf(world, leader);
  if (post.polygon < 0) return stay(outlook);

  mesh.slide(post, Vec3.scaled(Vec3.forward(POSTS[outlook.seat % POSTS.length]), ESCORT.distance));
  const gap = Vec3.distance(positionOf(post), outlook.feet);
  if (gap < ESCORT.slack && !liftAround(world, outlook.player)) return stay(outlook);

  // The nearer it is, the slower it goes, so that it falls in with its leader's pace.
  return approach(world, outlook, leader, post, Math.min(1, gap / ESCORT.behind));
}

export function chooseDestination(
  world: ReadonlyWorld,
  outlook: Outlook,
  { defers, leader, patient }: Role,
): Destination {
  if (patient) return approach(world, outlook, patient, spotOf(world, patient), 1);

  const { position } = world.store(Transform);
  const objective = currentObjective(world);
  if (isTrain(world, objective)) return boardTrain(world, outlook, objective);

  const ride = leader && joinInLift(world, outlook, leader);
  if (ride) return ride;

  const pickup = bestPickup(world, outlook, leader);
  if (pickup) return goTo(world, outlook, position.get(pickup), 1);
  if (leader) return escort(world, outlook, leader);

  const holding = world.store(Objective).stage[objective] === Stage.holding;
  const radius = world.store(Objective).radius[objective];
  if (defers && !holding) return stay(outlook);
  if (objective && !holding) return goTo(world, outlook, position.get(objective), 1);

  const place = holding
    ? strollPoint(world, position.get(objective), radius * POST_SHARE)
    : strollPoint(world, levelOf(world).start.at, STROLL_RANGE);
  if (Vec3.distance(place, outlook.feet) < STROLL_SLACK) return stay(outlook);

  const isLeavingRadius = holding && distanceTo(world, objective, outlook.player) > radius * 0.85;
  return goTo(world, outlook, place, isLeavingRadius ? 1 : 0.4);
}
