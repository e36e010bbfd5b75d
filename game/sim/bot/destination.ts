// Where the bot wants to be: at supplies that it needs, at the objective, or strolling about.

import {
  defineResource,
  type Entity,
  labelId,
  Random,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Transform,
  toTicks,
  Vec3,
} from 'retake-engine';
import { FlowField, NavPoint } from 'retake-engine/nav';
import { ammoShare, healthShare } from '../director/supplies.ts';
import { scatter } from '../enemies/spawn.ts';
import { navPointAt, PLACEMENT_REACH, positionOf, terrainOf } from '../enemies/terrain.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { currentObjective, distanceTo, Objective, Stage } from '../objectives/objective.ts';
import { Pickup } from '../pickups.ts';
import { Arms } from '../weapons/arms.ts';
import type { Outlook } from './outlook.ts';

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
const CLEARANCE = 0.6;
/** Links are for enemies, which can leap further than a player. */
const ON_FOOT = { linkKinds: [] };

export interface Destination {
  /** The next corner on the way there. */
  readonly corner: NavPoint;
  /** How much it wants to go, from 0 to 1. */
  readonly urgency: number;
}

interface Route {
  readonly field: FlowField;
  readonly to: ReadonlyVec3;
}

/** A flow field for each thing that it walks to; that of entity 0 serves for strolls. They are caches. */
const Routes = defineResource('game.BotRoutes', { create: () => new Map<Entity, Route>() });

function fieldTo(world: ReadonlyWorld, owner: Entity, place: ReadonlyVec3): FlowField {
  const { mesh } = terrainOf(world);
  const routes = world.resource(Routes);
  const route = routes.get(owner);
  if (route && Vec3.distance(route.to, place) === 0) return route.field;

  const field = route?.field ?? new FlowField(mesh, ON_FOOT);
  const goal = navPointAt(place);
  mesh.locate(goal, PLACEMENT_REACH);
  routes.set(owner, { field, to: place });
  field.clearance = CLEARANCE;
  return field.leadTo(goal);
}

/** Walking towards the winner only widens its lead, so the bot needs no memory to keep to a choice. */
function bestPickup(world: ReadonlyWorld, { player, feet, here }: Outlook): Entity {
  const { kind, returnTicks } = world.store(Pickup);
  const { position } = world.store(Transform);
  const forAmmo = (1 - ammoShare(world) / LOW_SHARE) * LONGEST_DETOUR;
  const forHealth = (1 - healthShare(world) / LOW_SHARE) * LONGEST_DETOUR * 1.5;
  const forGrenades = world.store(Arms).grenades[player] < 2 ? LONGEST_DETOUR / 5 : 0;
  let best = 0;
  let bestMargin = 0;

  for (const pickup of world.query(Pickup)) {
    const place = position.get(pickup);
    const worth =
      kind[pickup] === labelId('ammo') ? forAmmo : kind[pickup] === labelId('health') ? forHealth : forGrenades;
    if (returnTicks[pickup] > 0 || worth - Vec3.distance(place, feet) <= bestMargin) continue;

    const margin = worth - fieldTo(world, pickup, place).distance(here);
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

function follow(field: FlowField, { here }: Outlook, urgency: number): Destination {
  const corner = new NavPoint().copy(here);
  return { corner, urgency: field.steer(here, corner) ? urgency : 0 };
}

export function chooseDestination(world: ReadonlyWorld, outlook: Outlook): Destination {
  const { position } = world.store(Transform);
  const objective = currentObjective(world);
  const holding = world.store(Objective).stage[objective] === Stage.holding;
  const radius = world.store(Objective).radius[objective];

  const owner = bestPickup(world, outlook) || (holding ? 0 : objective);
  if (owner) return follow(fieldTo(world, owner, position.get(owner)), outlook, 1);

  const place = holding
    ? strollPoint(world, position.get(objective), radius * POST_SHARE)
    : strollPoint(world, world.resource(CurrentLevel).level.player.at, STROLL_RANGE);
  if (Vec3.distance(place, outlook.feet) < STROLL_SLACK) return { corner: outlook.here, urgency: 0 };

  const isLeavingRadius = holding && distanceTo(world, objective) > radius * 0.85;
  return follow(fieldTo(world, 0, place), outlook, isLeavingRadius ? 1 : 0.4);
}
