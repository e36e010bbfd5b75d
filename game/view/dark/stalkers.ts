// Shows what light does to a stalker, the glare that warns of its blow, and the dust of a vent.

import { type Entity, lerp, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Hurt, Resistance } from '../../sim/damage.ts';
import { isDark } from '../../sim/dark/darkness.ts';
import { Dazzled, Stalker } from '../../sim/dark/stalker.ts';
import { Vent, VentBurst } from '../../sim/dark/vents.ts';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { zoneCentre } from '../../sim/enemies/hit-zones.ts';
import { KINDS_BY_NAME } from '../../sim/enemies/kinds.ts';
import { Mind } from '../../sim/enemies/mind.ts';
import { pulses } from './pulse.ts';
import { DAZZLE, EMBERS, EYE_SHINE, GLANCE, VENT_DEBRIS, VENT_DUST } from './styles.ts';

const UP: ReadonlyVec3 = [0, 1, 0];
const DOWN: ReadonlyVec3 = [0, -1, 0];
const VIOLET = [0.5, 0.14, 1];
/** Its eyes light itself and the floor through a wind-up, so that a blow from behind is seen coming. */
const GLARE = { intensity: 3.5, range: 6, up: 1.1, ahead: 0.7 };
/** In metres, from the middle of its head. Their shine has its own size from `wholeAt`, and is larger from afar. */
const EYES = { up: 0.04, ahead: 0.2, wholeAt: 7 };
const VENT_LIGHT = { intensity: 5, range: 7, below: 0.9, throb: 18 };
const CHEST_HEIGHT = 0.9;
const PER_SECOND = { shine: 30, embers: 20, dust: 12 };
/** Its colour is scaled to this while it hides. */
const HIDDEN_SHADE = 0.6;
/** A hit counts as glancing off if this share of it does. */
const GLANCING_SHARE = 0.4;

/** Hidden, it is dark all over. It pales as light gets through. */
export function stalkerTint(world: ReadonlyWorld, stalker: Entity): number {
  return Math.round(255 * lerp(HIDDEN_SHADE, 1, world.store(Stalker).exposure[stalker])) * 0x010101;
}

export function shrugsOff(world: ReadonlyWorld, target: Entity): boolean {
  return world.store(Resistance).share[target] >= GLANCING_SHARE;
}

function showEyes({ world, scene }: FrameContext, stalker: Entity): void {
  const head = zoneCentre(Vec3.create(), world, stalker, KINDS_BY_NAME.stalker.body.zones[0]);
  const eyes = Vec3.moved(Vec3.raised(head, EYES.up), world.store(Mind).facing.get(stalker), EYES.ahead);

  scene.effects.burst(EYE_SHINE, eyes, UP, Math.sqrt(Vec3.distance(eyes, scene.camera.position) / EYES.wholeAt));
}

export function showStalkers(context: FrameContext): void {
  const { world, between, scene, events } = context;

  for (const stalker of world.query(Stalker, Mind)) {
    const { state, stateTicks, stateLength } = world.get(stalker, Enemy);
    const feet = between.position(stalker);
    const isLurking = state <= EnemyState.chase && !world.store(Stalker).isDazzled[stalker];

    if (isLurking && pulses(context, PER_SECOND.shine)) showEyes(context, stalker);
    if (state === EnemyState.windUp) {
      const eyes = Vec3.moved(Vec3.raised(feet, GLARE.up), world.store(Mind).facing.get(stalker), GLARE.ahead);
      scene.lights.addPoint(eyes, VIOLET, GLARE.intensity * Math.sqrt(stateTicks / stateLength), GLARE.range);
    }
    if (world.store(Stalker).isLit[stalker] && isDark(world) && pulses(context, PER_SECOND.embers)) {
      scene.effects.burst(EMBERS, Vec3.raised(feet, CHEST_HEIGHT), UP);
    }
  }

  for (const { at } of events(Dazzled)) scene.effects.burst(DAZZLE, Vec3.raised(at, CHEST_HEIGHT), UP);
  for (const { target, point, direction } of events(Hurt)) {
    if (shrugsOff(world, target)) scene.effects.burst(GLANCE, point, Vec3.scaled(direction, -1));
  }
}

export function showVents(context: FrameContext): void {
  const { world, scene, events, seconds } = context;

  for (const vent of world.query(Vent)) {
    if (world.store(Vent).waiting[vent] === 0) continue;

    const opening = world.store(Transform).position.get(vent);
    const intensity = VENT_LIGHT.intensity * (0.85 + 0.15 * Math.sin(seconds * VENT_LIGHT.throb));
    scene.lights.addPoint(Vec3.raised(opening, -VENT_LIGHT.below), VIOLET, intensity, VENT_LIGHT.range);
    if (pulses(context, PER_SECOND.dust)) scene.effects.burst(VENT_DUST, opening, DOWN);
  }
  for (const { at } of events(VentBurst)) scene.effects.burst(VENT_DEBRIS, at, DOWN);
}
