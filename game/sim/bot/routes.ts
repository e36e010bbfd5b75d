// The bot's ways over the navigation mesh.

import { defineResource, type ReadonlyVec3, type ReadonlyWorld } from 'retake-engine';
import { type FlowField, NavPoint } from 'retake-engine/nav';
import { FieldCache } from '../enemies/field-cache.ts';
import { navPointAt, PLACEMENT_REACH, terrainOf } from '../enemies/terrain.ts';
import { LIFT_LINK } from '../station/lift.ts';
import type { Outlook } from './outlook.ts';

const CLEARANCE = 0.6;
/** For four bots' pickups, posts and leaders, with some to spare for a rollback. */
const GOALS_KEPT = 24;
/** The other links are for enemies, which can leap further than a player. */
const LINKS = { linkKinds: [LIFT_LINK] };

export interface Destination {
  /** The next corner on the way there. */
  readonly corner: NavPoint;
  /** How much it wants to go, from 0 to 1. */
  readonly urgency: number;
  /** The mesh does not lead there, so it goes straight and dodges nothing. */
  readonly isOffMesh?: boolean;
}

/** Looked up by the goal alone, so that neither a rewind nor another seat can change an answer. */
const Routes = defineResource('game.BotRoutes', {
  create: (world) => new FieldCache(terrainOf(world).mesh, GOALS_KEPT, LINKS),
});

export function fieldTo(world: ReadonlyWorld, place: ReadonlyVec3): FlowField {
  const goal = navPointAt(place);
  terrainOf(world).mesh.locate(goal, PLACEMENT_REACH);

  const field = world.resource(Routes).to(goal);
  field.clearance = CLEARANCE;
  return field;
}

export function follow(field: FlowField, { here }: Outlook, urgency: number): Destination {
  const corner = new NavPoint().copy(here);
  return { corner, urgency: field.steer(here, corner) ? urgency : 0 };
}

export function stay({ here }: Outlook): Destination {
  return { corner: here, urgency: 0 };
}
