// The `feedback` system: shows events as particles, tracers, decals and flashes of light.

import { type Entity, labelId, type ReadonlyVec3, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState, type FrameContext } from 'retake-engine/client';
import { Body, BodyType, castRay, createHit } from 'retake-engine/physics';
import { BURSTS, DECALS, TRACERS } from 'retake-engine/render';
import { Hurt } from '../../sim/damage.ts';
import { ChargeCrashed, Enemy, GlobBurst } from '../../sim/enemies/enemy.ts';
import { WALLS } from '../../sim/layers.ts';
import { ObjectiveDone, ObjectiveStarted } from '../../sim/objectives/progress.ts';
import { PickedUp } from '../../sim/pickups.ts';
import { Returned, Revived } from '../../sim/player/downed.ts';
import { Landed } from '../../sim/player/movement.ts';
import { Player } from '../../sim/player/player.ts';
import { Exploded } from '../../sim/weapons/explosions.ts';
import { weaponKind } from '../../sim/weapons/kinds.ts';
import { Fired, Impact } from '../../sim/weapons/shooting.ts';
import { soldierOf } from '../characters/soldier-state.ts';
import { actorOf, doneBy } from '../team/actors.ts';
import { GLOB_TRAIL, IMPACTS, PELLET_TRACER, STAIN, sparkle } from './styles.ts';

const UP: ReadonlyVec3 = [0, 1, 0];
const DOWN: ReadonlyVec3 = [0, -1, 0];
/** A blast further above the ground than this leaves no mark. */
const SCORCH_REACH = 2;
const FIRE_LIGHT = [1, 0.55, 0.2];
const MUZZLE_LIGHT = { intensity: 4, range: 8, seconds: 0.07 };
const BLAST_LIGHT = { intensity: 260, range: 22, seconds: 0.45 };
/** The radius that the ready-made explosion is drawn for. */
const BLAST_STYLE_RADIUS = 6;
const LEAST_DUSTY_LANDING = 4;
const SUPPLY_SPARKLE = sparkle([2.4, 2, 1]);
const RESCUE_SPARKLE = sparkle([1, 2.8, 1.4]);
const OBJECTIVE_SPARKLE = sparkle([0.5, 2.6, 3.2]);

interface Flash {
  readonly position: Vec3;
  readonly style: typeof MUZZLE_LIGHT;
  readonly since: number;
}

const Flashes = defineViewState('game.Flashes', (): Flash[] => []);

function firesPellets({ world }: FrameContext, weapon: string): boolean {
  return world.tuning(weaponKind(labelId(weapon)).tuning).pellets > 1;
}

function showMuzzleFlash(context: FrameContext, player: Entity): void {
  const { world, events, scene, state, seconds } = context;
  const { muzzle } = soldierOf(context, player);
  const shot = doneBy(world, player, events(Fired)).at(-1);
  if (!shot) return;

  scene.effects.burst(BURSTS.muzzleFlash, muzzle, shot.direction, firesPellets(context, shot.weapon) ? 1.2 : 0.7);
  state(Flashes).push({ position: [...muzzle], style: MUZZLE_LIGHT, since: seconds });
}

function showShots(context: FrameContext): void {
  const { world, events, scene } = context;

  for (const player of world.query(Player)) showMuzzleFlash(context, player);

  for (const { weapon, point: end, normal, surface, entity, instant, player } of events(Impact)) {
    const isPellet = firesPellets(context, weapon);
    const shooter = actorOf(world, player);
    if (instant && world.has(shooter, Player)) {
      scene.effects.tracer(isPellet ? PELLET_TRACER : TRACERS.rifle, soldierOf(context, shooter).muzzle, end);
    }
    if (!surface) continue;

    scene.effects.burst(IMPACTS[surface] ?? BURSTS.impact, end, normal, isPellet || surface === 'flesh' ? 0.55 : 1);
    const staysPut = world.has(entity, Body) && world.store(Body).type[entity] === BodyType.static;
    if (staysPut) scene.effects.decal(DECALS.bulletHole, end, normal);
  }
}

function showBlasts({ world, events, scene, state, seconds }: FrameContext): void {
  for (const { position, radius } of events(Exploded)) {
    scene.effects.burst(BURSTS.explosion, position, UP, radius / BLAST_STYLE_RADIUS);

    const ground = createHit();
    if (castRay(world, position, DOWN, SCORCH_REACH, ground, WALLS))
      scene.effects.decal(DECALS.scorch, ground.point, ground.normal);
    state(Flashes).push({ position: Vec3.raised(position, 1), style: BLAST_LIGHT, since: seconds });
  }
}

function showBodies({ world, events, scene }: FrameContext): void {
  const { effects } = scene;
  const { position } = world.store(Transform);

  for (const { target, killed, zone, point: wound, direction } of events(Hurt)) {
    if (!killed || !world.has(target, Enemy)) continue;
    effects.burst(BURSTS.splatter, wound, direction, zone === 'head' ? 1.1 : 0.8);
    effects.decal(STAIN, position.get(target), UP);
  }
  for (const { speed, player } of events(Landed)) {
    if (speed > LEAST_DUSTY_LANDING) effects.burst(BURSTS.dust, position.get(actorOf(world, player)), UP);
  }
  for (const { at } of events(ChargeCrashed)) effects.burst(BURSTS.dust, at, UP, 3);
  for (const { at, normal } of events(GlobBurst)) {
    effects.burst(BURSTS.splatter, at, normal, 1);
    effects.burst(GLOB_TRAIL, at, normal, 1.5);
  }
}

function showProgress({ events, scene }: FrameContext): void {
  for (const { position } of events(PickedUp)) scene.effects.burst(SUPPLY_SPARKLE, position, UP);
  for (const { position } of events(Revived)) scene.effects.burst(RESCUE_SPARKLE, position, UP, 1.5);
  for (const { position } of events(Returned)) scene.effects.burst(RESCUE_SPARKLE, position, UP, 1.5);
  for (const { position } of events(ObjectiveStarted)) scene.effects.burst(OBJECTIVE_SPARKLE, position, UP, 3);
  for (const { position } of events(ObjectiveDone)) scene.effects.burst(OBJECTIVE_SPARKLE, position, UP, 8);
}

function addFlashLights({ scene, state, seconds }: FrameContext): void {
  const flashes = state(Flashes);

  for (let index = flashes.length - 1; index >= 0; index--) {
    const { position, style, since } = flashes[index];
    const left = 1 - (seconds - since) / style.seconds;

    if (left > 0) scene.lights.addPoint(position, FIRE_LIGHT, style.intensity * left * left, style.range);
    else flashes.splice(index, 1);
  }
}

export const feedback = defineFrameSystem('feedback', (context) => {
  showShots(context);
  showBlasts(context);
  showBodies(context);
  showProgress(context);
  addFlashLights(context);
});
