// Where the bot wants to be: at supplies that it needs, at the objective, or strolling about.

import {
  defineResource,
  type Entity,
  labelId,
  Random,
  type ReadonlyWorld,
  Transform,
  toTicks,
  Vec3,
} from 'retake-engine';
import { FlowField, NavPoint } from 'retake-engine/nav';
import { ammoShare, healthShare } from '../director/supplies.ts';
import { PLACEMENT_REACH, terrainOf } from '../enemies/terrain.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { currentObjective, distanceTo, Objective, Stage } from '../objectives/objective.ts';
import { Pickup } from '../pickups.ts';
import { Arms } from '../weapons/arms.ts';
import type { Outlook } from './outlook.ts';

/** How far it walks for something that it has run out of, in metres. A smaller need is worth a shorter walk. */
const LONGEST_DETOUR = 40;
/** Below this share of the most, it starts to want more. */
const WANTING = 0.7;
/** It lingers within this share of an objective's radius. */
const POST_SHARE = 0.55;
const STROLL_SECONDS = 7;
const STROLL_RANGE = 14;
/** Nearer than this to where it is strolling, it has arrived. */
const STROLL_SLACK = 1.5;
const CLEARANCE = 0.6;

interface Route {
  readonly field: FlowField;
  readonly to: Vec3;
}

/** A flow field for each thing that it walks to; that of entity 0 serves for strolls. They are caches. */
const Routes = defineResource('game.BotRoutes', { create: () => new Map<Entity, Route>() });

const place = Vec3.create();
const point = new NavPoint();
const random = new Random();

/** The field that leads to `place`. */
function routeTo(world: ReadonlyWorld, owner: Entity): FlowField {
  const { mesh } = terrainOf(world);
  const routes = world.resource(Routes);
  const route = routes.get(owner) ?? { field: new FlowField(mesh), to: [Infinity, 0, 0] };
  if (Vec3.distance(route.to, place) === 0) return route.field;

  mesh.locate(point.read(place), PLACEMENT_REACH);
  Vec3.copy(route.to, place);
  routes.set(owner, route);
  route.field.clearance = CLEARANCE;
  return route.field.leadTo(point);
}

/** Walking towards the winner only widens its lead, so the bot needs no memory to keep to a choice. */
function bestPickup(world: ReadonlyWorld, { player, feet, here }: Outlook): Entity {
  const { kind, returnTicks } = world.store(Pickup);
  const { position } = world.store(Transform);
  const pickups = world.query(Pickup);
  const forAmmo = (1 - ammoShare(world) / WANTING) * LONGEST_DETOUR;
  const forHealth = (1 - healthShare(world) / WANTING) * LONGEST_DETOUR * 1.5;
  const forGrenades = world.store(Arms).grenades[player] < 2 ? LONGEST_DETOUR / 5 : 0;
  let best = 0;
  let bestMargin = 0;

  for (let index = 0; index < pickups.length; index++) {
    const pickup = pickups[index];
    const worth =
      kind[pickup] === labelId('ammo') ? forAmmo : kind[pickup] === labelId('health') ? forHealth : forGrenades;
    if (returnTicks[pickup] > 0 || worth - Vec3.distance(Vec3.read(place, position, pickup), feet) <= bestMargin)
      continue;

    const margin = worth - routeTo(world, pickup).distance(here);
    if (margin <= bestMargin) continue;
    best = pickup;
    bestMargin = margin;
  }
  return best;
}

/** Moves `place` to somewhere near it that changes every few seconds. */
function stroll(world: ReadonlyWorld, range: number): void {
  random.reseed(world.seed, 0, Math.floor(world.tick / toTicks(STROLL_SECONDS)));
  if (!terrainOf(world).mesh.locate(point.read(place), PLACEMENT_REACH)) return;

  terrainOf(world).mesh.slide(
    point,
    Vec3.set(place, random.between(-range, range), 0, random.between(-range, range)) as Vec3,
  );
  point.write(place);
}

/** Sets `corner` to the next corner on the bot's way, and returns how much it wants to go there, from 0 to 1. */
export function chooseErrand(world: ReadonlyWorld, outlook: Outlook, corner: NavPoint): number {
  const { position } = world.store(Transform);
  const objective = currentObjective(world);
  const holding = world.store(Objective).stage[objective] === Stage.holding;
  const radius = world.store(Objective).radius[objective];

  const owner = bestPickup(world, outlook) || (holding ? 0 : objective);
  if (owner) {
    Vec3.read(place, position, owner);
    return routeTo(world, owner).steer(outlook.here, corner) ? 1 : 0;
  }

  if (holding) Vec3.read(place, position, objective);
  else Vec3.copy(place, world.resource(CurrentLevel).level.player.at);
  stroll(world, holding ? radius * POST_SHARE : STROLL_RANGE);

  if (Vec3.distance(place, outlook.feet) < STROLL_SLACK || !routeTo(world, 0).steer(outlook.here, corner)) return 0;
  return holding && distanceTo(world, objective) > radius * 0.85 ? 1 : 0.4;
}
