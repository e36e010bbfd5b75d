// When the mission's sounds play: its signals, the relays and the dropship, and ambience that follows the director.

import { approach, labelId, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Director, Phase, PhaseBegan } from '../../sim/director/director.ts';
import { Message } from '../../sim/level/triggers.ts';
import { outcomeOf } from '../../sim/match.ts';
import { hasAlarm, Objective, Stage } from '../../sim/objectives/objective.ts';
import { ObjectiveDone, ObjectiveStarted } from '../../sim/objectives/progress.ts';
import { Retried } from '../../sim/player/survival.ts';
import { heldShare } from '../held-share.ts';
import { Audience } from '../team/audience.ts';
import { Speakers } from './speakers.ts';

/** By `Director.phase`. Stress adds to it. Drums come in above `DRUMS_FROM`. */
const PHASE_TENSION = { [Phase.rest]: 0, [Phase.buildUp]: 0.4, [Phase.peak]: 0.85 } as Record<number, number>;
const STRESS_TENSION = 0.35;
const DRUMS_FROM = 0.45;
const TENSION_PER_SECOND = 0.3;
/** A relay hums low until it is switched on, then climbs an octave as it charges. */
const HUM = { idleRate: 0.67, idleVolume: 0.5 };
/** The dropship is heard from this share of the hold, as if from this many metres up. */
const DROPSHIP = { fromShare: 0.5, height: 90 };

const Ambience = defineViewState('game.Ambience', () => ({ tension: 0, wasPlaying: false }));

/** From 0 to 1: how hard the director is pressing. */
export function tensionOf(world: ReadonlyWorld): number {
  if (!world.first(Director) || outcomeOf(world) !== 'playing') return 0;

  const { phase, stress } = world.single(Director);
  return Math.min(1, PHASE_TENSION[phase] + STRESS_TENSION * stress);
}

export function playAmbience({ world, state, frameSeconds }: FrameContext): void {
  const speakers = state(Speakers);
  const ambience = state(Ambience);

  ambience.tension = approach(ambience.tension, tensionOf(world), TENSION_PER_SECOND * frameSeconds);
  speakers.sustain('wind', 1 - ambience.tension / 2);
  speakers.sustain('dread', Math.min(1, ambience.tension / DRUMS_FROM));
  speakers.sustain('drums', Math.max(0, (ambience.tension - DRUMS_FROM) / (1 - DRUMS_FROM)));
}

export function playObjectiveLoops({ world, scene, state }: FrameContext): void {
  const speakers = state(Speakers);
  const { kind, stage } = world.store(Objective);
  const { position } = world.store(Transform);
  let nearest = Infinity;

  for (const objective of world.query(Objective)) {
    const share = heldShare(world, objective);
    const at = position.get(objective);
    const distance = Vec3.distance(at, scene.camera.position);

    if (kind[objective] === labelId('extraction')) {
      const arrival = Math.max(0, (share - DROPSHIP.fromShare) / (1 - DROPSHIP.fromShare));

      speakers.sustain('dropship', Math.sqrt(arrival), 1, Vec3.raised(at, DROPSHIP.height * (1 - arrival)));
    } else if (kind[objective] === labelId('relay') && stage[objective] !== Stage.waiting && distance < nearest) {
      const volume = stage[objective] === Stage.holding ? 1 : HUM.idleVolume;

      nearest = distance;
      speakers.sustain('relayHum', volume, HUM.idleRate * (1 + share), at);
    }
  }
}

export function playSignals({ world, events, state }: FrameContext): void {
  const speakers = state(Speakers);

  if (events(Message).length > 0 || events(Retried).length > 0) speakers.play('radio');
  if (events(ObjectiveStarted).some(({ kind }) => !hasAlarm(kind))) speakers.play('relayStart');
  if (events(ObjectiveDone).some(({ kind }) => !hasAlarm(kind)) && outcomeOf(world) !== 'won')
    speakers.play('relayDone');
  for (const { phase } of events(PhaseBegan)) if (phase === Phase.peak) speakers.play('surge');

  const ambience = state(Ambience);
  const outcome = state(Audience).confirmedOutcome ?? outcomeOf(world);
  if (outcome !== 'playing' && ambience.wasPlaying) speakers.play(outcome === 'won' ? 'win' : 'lose');
  ambience.wasPlaying = outcome === 'playing';
}
