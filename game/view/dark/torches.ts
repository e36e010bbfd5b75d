// Draws each player's torch, and the faint light that keeps a figure readable in the dark.

import { clamp, type Entity, lerp, Quat, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { castRay, createHit } from 'retake-engine/physics';
import { Torch } from '../../sim/dark/torch.ts';
import { Mind } from '../../sim/enemies/mind.ts';
import { COVER } from '../../sim/layers.ts';
import { Aim } from '../../sim/player/player.ts';
import { directionTo } from '../../sim/weapons/sight-line.ts';
import { soldierOf } from '../characters/soldier-state.ts';
import { easing } from '../easing.ts';
import { drawGlow, GLOW } from '../feedback/glow-models.ts';
import { definePlayerState } from '../team/per-player.ts';
import { lookOf, shownPlayer } from '../team/viewpoint.ts';
import { hasSpareShadows } from './spare-shadows.ts';

const COLOR = [1, 0.9, 0.74];
/** Shares of the cone and the reach in which it exposes stalkers. Its light fades out a little beyond both. */
const SPREAD = { inner: 0.45, outer: 1.4, range: 2.2 };
/** The range of a team's torches on the low tier: less scenery in their shadow maps pays for the further soldiers. */
const TEAM_RANGE = 1.4;
/**
 * It dims for what is close, as an eye would, or a wall or a face at arm's length would be a white blot. Its intensity
 * is `brightness` times that distance to `power`, between `nearest` metres and `furthest` of its reach.
 */
const IRIS = { brightness: 4, power: 1.5, nearest: 1.5, furthest: 0.6, closePerSecond: 14, openPerSecond: 4 };
/** The view's own torch has first claim on a shadow. Its beam is seen end on, where a strong one is a fog. */
const OWN = { share: 1, shadow: 8, beam: 0.14 };
/** A teammate's is dimmer, or four together would leave no dark, and one turned this way would blind. */
const TEAMMATE = { share: 0.3, shadow: 2, beam: 0.3 };
/** In metres: the lamp is ahead of the muzzle, and of the body when the gun is raised, but stops short of a wall. */
const LAMP = { ahead: 0.1, clearOfBody: 0.5, wallGap: 0.2, lens: [0.07, 0.07, 0.03] } as const;
/** It hangs on the camera's side of the head. */
const FILL = { color: [0.62, 0.74, 1], intensity: 1, range: 6, out: 1.2, up: 0.35 };
const CHEST_HEIGHT = 1.1;

const irisOf = definePlayerState('game.TorchIris', () => ({ distance: 0 }));

/** Just ahead of the gun, so that neither gun nor body is in its way. A gun can poke through a wall, but it cannot. */
function lampOf(context: FrameContext, player: Entity, direction: ReadonlyVec3): Vec3 {
  const { world, between } = context;
  const lag = Vec3.difference(between.position(player), world.store(Transform).position.get(player));
  const within = Vec3.sum(world.store(Torch).origin.get(player), lag);
  const { muzzle } = soldierOf(context, player);
  const shortfall = LAMP.clearOfBody - Vec3.dot(Vec3.difference(muzzle, within), direction);
  const wanted = Vec3.moved(muzzle, direction, Math.max(LAMP.ahead, shortfall));
  const way = directionTo(within, wanted);
  const hit = createHit();

  const isBlocked = castRay(world, within, way, Vec3.distance(within, wanted) + LAMP.wallGap, hit, COVER);
  return isBlocked ? Vec3.moved(within, way, Math.max(0, hit.distance - LAMP.wallGap)) : wanted;
}

/** To the cover in the middle of the cone, or to the nearest enemy well within it. */
function distanceLit(world: ReadonlyWorld, player: Entity, lamp: ReadonlyVec3, direction: ReadonlyVec3): number {
  const { reach, angle } = world.get(player, Torch);
  const { position } = world.store(Transform);
  const hit = createHit();
  const furthest = reach * IRIS.furthest;
  let nearest = castRay(world, lamp, direction, furthest, hit, COVER) ? hit.distance : furthest;

  for (const enemy of world.query(Mind)) {
    const toChest = Vec3.difference(Vec3.raised(position.get(enemy), CHEST_HEIGHT), lamp);
    const distance = Vec3.length(toChest);
    if (distance < nearest && Vec3.dot(toChest, direction) > distance * Math.cos(angle)) nearest = distance;
  }
  return clamp(nearest, IRIS.nearest, furthest);
}

function drawTorch(context: FrameContext, player: Entity, isOwn: boolean): void {
  const { world, scene, between, frameSeconds } = context;
  const { lights } = scene;
  const { yaw, pitch: aimedPitch } = lookOf(context, player);
  const pitch = aimedPitch + between.number(Aim, 'kick', player);
  const direction = Vec3.forward(yaw, pitch);
  const lamp = lampOf(context, player, direction);

  const iris = irisOf(context, player);
  const distance = distanceLit(world, player, lamp, direction);
  const share = easing(distance < iris.distance ? IRIS.closePerSecond : IRIS.openPerSecond, frameSeconds);
  iris.distance = iris.distance > 0 ? lerp(iris.distance, distance, share) : distance;

  const { reach, angle } = world.get(player, Torch);
  const look = isOwn ? OWN : TEAMMATE;
  const intensity = look.share * IRIS.brightness * iris.distance ** IRIS.power;
  const range = reach * (scene.tier === 'low' && world.query(Torch).length > 1 ? TEAM_RANGE : SPREAD.range);
  lights.addSpot(lamp, direction, COLOR, intensity, range, angle * SPREAD.inner, angle * SPREAD.outer);
  if (isOwn || hasSpareShadows(context)) lights.setShadow(lights.last, look.shadow);
  lights.setBeam(lights.last, look.beam);
  if (!isOwn) drawGlow(context, GLOW.lens, soldierOf(context, player).muzzle, LAMP.lens, Quat.euler(yaw, pitch));
}

function drawFill({ scene, between }: FrameContext, player: Entity, strength: number): void {
  const head = Vec3.raised(between.position(player), between.number(Aim, 'pivotHeight', player));
  const out = Vec3.normalized(Vec3.horizontal(Vec3.difference(scene.camera.position, head)));

  scene.lights.addPoint(
    Vec3.raised(Vec3.moved(head, out, FILL.out), FILL.up),
    FILL.color,
    FILL.intensity * strength,
    FILL.range,
  );
}

export function drawTorches(context: FrameContext): void {
  const { world, between } = context;

  for (const player of world.query(Torch)) {
    const shown = shownPlayer(context);
    // Teammates close by stand in the shown player's fill, and need less of their own.
    const apart = Vec3.distance(between.position(player), between.position(shown)) / FILL.range;

    drawTorch(context, player, player === shown);
    drawFill(context, player, player === shown ? 1 : Math.min(1, apart) ** 2);
  }
}
