// When the dark is heard: a stalker's clicking and its cry in the light, a vent's rattle and a flare's hiss.

import { Transform, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Hurt } from '../../sim/damage.ts';
import { isDark } from '../../sim/dark/darkness.ts';
import { Flare } from '../../sim/dark/flares.ts';
import { Dazzled, Stalker } from '../../sim/dark/stalker.ts';
import { Vent, VentBurst } from '../../sim/dark/vents.ts';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { Mind } from '../../sim/enemies/mind.ts';
import { DarkSpeakers } from './dark-sounds.ts';
import { strengthOf } from './flares.ts';
import { pulses } from './pulse.ts';
import { shrugsOff } from './stalkers.ts';

/** One that hunts clicks far more often than the others call, since that is how a player finds it. */
const CLICKING = { perSecond: 1.1, idlePerSecond: 0.3, earshot: 22 };
const VARIANTS = 256;

export function playDarkSounds(context: FrameContext): void {
  const { world, scene, state, events } = context;
  if (!isDark(world) && !world.first(Stalker) && !world.first(Vent)) return;

  const speakers = state(state(DarkSpeakers));
  const { position } = world.store(Transform);

  for (const stalker of world.query(Stalker, Mind)) {
    const { state: doing, variant } = world.get(stalker, Enemy);
    const at = position.get(stalker);
    if (doing > EnemyState.chase || Vec3.distance(at, scene.camera.position) > CLICKING.earshot) continue;

    const perSecond = doing === EnemyState.chase ? CLICKING.perSecond : CLICKING.idlePerSecond;
    if (pulses(context, perSecond, variant / VARIANTS)) speakers.play('stalkerCall', { at });
  }
  for (const { at } of events(Dazzled)) speakers.play('stalkerDazzled', { at });

  const glancing = events(Hurt).find(({ target }) => shrugsOff(world, target));
  if (glancing) speakers.play('glance', { at: glancing.point });

  for (const vent of world.query(Vent)) {
    if (world.store(Vent).waiting[vent] > 0) speakers.sustain('ventRattle', 1, 1, position.get(vent), vent);
  }
  for (const { at } of events(VentBurst)) speakers.play('ventBurst', { at });
  for (const flare of world.query(Flare)) {
    speakers.sustain('flareBurn', strengthOf(world, flare), 1, position.get(flare), flare);
  }
}
