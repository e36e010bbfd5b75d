// Draws flares: the cartridge, its red light, and its flame, sparks and smoke.

import { clamp, type Entity, Quat, type ReadonlyVec3, type ReadonlyWorld, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Body } from 'retake-engine/physics';
import { Flare, FlareStage, FlareTuning } from '../../sim/dark/flares.ts';
import { Preferences } from '../preferences.ts';
import { pulses } from './pulse.ts';
import { hasSpareShadows } from './spare-shadows.ts';
import { FLARE_FLAME, FLARE_SMOKE } from './styles.ts';

const UP: ReadonlyVec3 = [0, 1, 0];
/** `range` is a share of the radius in which it exposes stalkers. It hangs `lift` metres up, or a floor would take none. */
const LIGHT = { color: [1, 0.09, 0.06], intensity: 12, range: 1.8, lift: 0.7, flicker: 0.14, shadow: 0.7, beam: 0.25 };
/** On the low tier it is more often without a shadow, and then shines through walls, so it is kept shorter. */
const LOW_RANGE = 1.35;
/** It takes a moment to catch, which spares the shooter's face, and gutters at the end as a warning. */
const BURN = { catchSeconds: 0.25, gutterSeconds: 2.5 };
/** In m/s. */
const RESTING_SPEED = 0.5;
const PER_SECOND = { flame: 30, smoke: 5 };

/** From 0 to 1. */
export function strengthOf(world: ReadonlyWorld, flare: Entity): number {
  const seconds = world.store(Flare).ticks[flare] / TICKS_PER_SECOND;
  const left = world.tuning(FlareTuning).burnSeconds - seconds;

  return clamp(Math.min(seconds / BURN.catchSeconds, left / BURN.gutterSeconds), 0, 1);
}

function flickerOf({ state, seconds }: FrameContext, flare: Entity): number {
  if (state(Preferences).reducedMotion) return 1;
  return 1 + LIGHT.flicker * (0.6 * Math.sin(seconds * 23 + flare) + 0.4 * Math.sin(seconds * 57 + 2 * flare));
}

/** The least movement redraws a point light's six shadow faces in one frame, which the low tier cannot afford. */
function isAtRest({ world, scene }: FrameContext, flare: Entity): boolean {
  const { asleep, velocity } = world.get(flare, Body);
  return scene.tier === 'low' ? asleep : Vec3.length(velocity) < RESTING_SPEED;
}

export function drawFlares(context: FrameContext): void {
  const { world, between, scene, models } = context;
  const { instances, lights, effects } = scene;
  const isLow = scene.tier === 'low';

  for (const flare of world.query(Flare)) {
    const { stage, velocity } = world.get(flare, Flare);
    const position = between.position(flare);
    const strength = strengthOf(world, flare);

    // It lies the way that it flew.
    const heading = Quat.euler(Math.atan2(-velocity[0], -velocity[2]));
    instances.setCastsShadow(instances.add(models.id('flare'), position, heading), false);

    const range = world.tuning(FlareTuning).radius * (isLow ? LOW_RANGE : LIGHT.range);
    const intensity = LIGHT.intensity * strength * flickerOf(context, flare);
    lights.addPoint(
      stage === FlareStage.flying ? position : Vec3.raised(position, LIGHT.lift),
      LIGHT.color,
      intensity,
      range,
    );
    lights.setBeam(lights.last, LIGHT.beam);
    if (stage === FlareStage.loose && isAtRest(context, flare) && hasSpareShadows(context))
      lights.setShadow(lights.last, LIGHT.shadow);

    if (pulses(context, PER_SECOND.flame)) effects.burst(FLARE_FLAME, position, UP, 0.3 + 0.7 * strength);
    if (pulses(context, PER_SECOND.smoke, flare / 7)) effects.burst(FLARE_SMOKE, position, UP);
  }
}
