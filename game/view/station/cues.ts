// When the station's sounds play.

import { labelText, Transform, Vec3 } from 'retake-engine';
import { defineSounds, type FrameContext } from 'retake-engine/client';
import { Body } from 'retake-engine/physics';
import { Match } from '../../sim/match.ts';
import { hasAlarm, Objective, Stage } from '../../sim/objectives/objective.ts';
import { ObjectiveDone, ObjectiveStarted } from '../../sim/objectives/progress.ts';
import { Pivoting } from '../../sim/station/hinges.ts';
import { Leaf, LeafMoved } from '../../sim/station/leaves.ts';
import { isMoving, LiftArrived, LiftCar } from '../../sim/station/lift.ts';
import { Journey, JourneyChanged, Train, whereIs } from '../../sim/station/train.ts';
import { AttractMode } from '../sound/speakers.ts';
import { STATION_SOUNDS } from './sounds.ts';

const Speakers = defineSounds(STATION_SOUNDS);

/** A hinge is heard from the first spin, and fully at the second, in rad/s. */
const CREAK = { from: 0.4, full: 3 };
/** The brakes squeal from this share of the train's approach. */
const BRAKING = 0.55;

function playSwitches({ world, events, state }: FrameContext): void {
  const speakers = state(Speakers);
  const { kind, stage } = world.store(Objective);

  if (events(ObjectiveStarted).some((started) => hasAlarm(started.kind))) speakers.play('breakerThrown');
  if (events(ObjectiveDone).some((done) => done.kind === 'breaker')) speakers.play('powerRestored');

  for (const objective of world.query(Objective)) {
    if (stage[objective] !== Stage.holding || !hasAlarm(labelText(kind[objective]))) continue;
    speakers.sustain('alarm', 1, 1, world.store(Transform).position.get(objective));
  }
}

function playDoors({ world, events, state }: FrameContext): void {
  const speakers = state(Speakers);
  const { rolls, open, shutAt } = world.store(Leaf);

  for (const moved of events(LeafMoved))
    speakers.play(moved.rolls ? 'leafStarts' : 'doorSlides', { at: moved.position });
  for (const leaf of world.query(Leaf)) {
    if (rolls[leaf] && open[leaf] > 0 && open[leaf] < 1) speakers.sustain('shutterRolls', 1, 1, shutAt.get(leaf), leaf);
  }

  for (const thing of world.query(Pivoting, Body)) {
    const volume = Math.min(1, (Math.abs(world.store(Body).spin.y(thing)) - CREAK.from) / (CREAK.full - CREAK.from));
    if (volume > 0) speakers.sustain('hinge', volume, 0.8 + volume / 2, world.store(Pivoting).pivot.get(thing), thing);
  }
}

function playLifts({ world, events, state }: FrameContext): void {
  const speakers = state(Speakers);

  for (const { position } of events(LiftArrived)) speakers.play('liftBell', { at: Vec3.raised(position, 2) });
  for (const car of world.query(LiftCar)) {
    if (isMoving(world, car)) speakers.sustain('liftRuns', 1, 1, world.store(Transform).position.get(car), car);
  }
}

function playTrains({ world, events, state }: FrameContext): void {
  const speakers = state(Speakers);

  for (const { journey, position: at } of events(JourneyChanged)) {
    if (journey === Journey.arriving) speakers.play('trainHorn', { at });
    if (journey === Journey.boarding || journey === Journey.closing) speakers.play('trainDoors', { at });
  }

  for (const train of world.query(Train)) {
    const { journey, share } = world.get(train, Train);
    if (journey === Journey.away) continue;

    const { at } = whereIs(world, train);
    const pace = 1 - share;
    speakers.sustain('trainRolls', 0.25 + 0.75 * Math.sqrt(pace), 0.6 + 0.6 * pace, at);
    if (journey === Journey.arriving && share > BRAKING) speakers.sustain('trainBrakes', 1, 0.85 + pace / 3, at);
  }
}

export function playStationSounds(context: FrameContext): void {
  if (context.state(AttractMode).active) return;

  if (context.world.single(Match).mode === 'station') context.state(Speakers).sustain('halls', 1);
  playSwitches(context);
  playDoors(context);
  playLifts(context);
  playTrains(context);
}
