// The lamps that show what a mechanism is doing: on breakers and signals, in the lift, and on the train.

import { type Entity, labelText, type ReadonlyVec3, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Objective, Stage } from '../../sim/objectives/objective.ts';
import { LiftCar } from '../../sim/station/lift.ts';
import { hasCueCome } from '../../sim/station/power.ts';
import { type Frame, frameOf, toLocal, toWorld } from '../../sim/station/space.ts';
import { doorwaysOf, Journey, lengthOf, TRAIN_CAR, Train, whereIs } from '../../sim/station/train.ts';
import { drawGlow, GLOW } from '../feedback/glow-models.ts';

const CYAN = [0.15, 0.85, 1];
const AMBER = [1, 0.45, 0.08];
const WARM = [1, 0.86, 0.66];
/** Where the status lamp is on each kind's model. */
const STATUS_LAMPS: Readonly<Record<string, ReadonlyVec3 | undefined>> = {
  breaker: [0, 1.75, -0.27],
  signal: [0, 2.2, -0.27],
};
const BULB: ReadonlyVec3 = [0.2, 0.12, 0.06];
/** Its light comes from this far in front, so that it shows the cabinet. */
const STAND_OFF: ReadonlyVec3 = [0, 0, -0.8];
/** An alarm swells once in this many seconds, as its sound does. */
export const ALARM_SECONDS = 1.25;
const HEADLAMP = { intensity: 160, range: 45, inner: 0.18, outer: 0.42, height: 1.1 };

function drawSwitch(context: FrameContext, objective: Entity, lamp: ReadonlyVec3): void {
  const { world, scene, seconds } = context;
  const stage = world.store(Objective).stage[objective];
  const frame = frameOf(world, objective);
  const light = toWorld(frame, Vec3.sum(lamp, STAND_OFF));
  const swell = 0.5 + 0.5 * Math.sin((2 * Math.PI * seconds) / ALARM_SECONDS);
  if (stage === Stage.waiting) return;

  drawGlow(context, stage === Stage.holding ? GLOW.dot : GLOW.dash, toWorld(frame, lamp), BULB, frame.rotation);
  if (stage === Stage.current) scene.lights.addPoint(light, CYAN, 1.2 + 0.6 * swell, 6);
  if (stage === Stage.holding) scene.lights.addPoint(light, AMBER, 2 + 4 * swell, 10);
}

export function drawSwitches(context: FrameContext): void {
  const { world } = context;

  for (const objective of world.query(Objective)) {
    const lamp = STATUS_LAMPS[labelText(world.store(Objective).kind[objective])];
    if (lamp) drawSwitch(context, objective, lamp);
  }
}

export function drawLiftLamps({ world, scene, between }: FrameContext): void {
  for (const car of world.query(LiftCar)) {
    if (!hasCueCome(world, world.store(LiftCar).needs[car])) continue;
    scene.lights.addPoint(Vec3.raised(between.position(car), 2.3), WARM, 2.2, 4.5);
  }
}

function drawHeadlamp({ world, scene }: FrameContext, train: Entity, frame: Frame): void {
  const ahead = toLocal(frameOf(world, train), world.store(Train).from.get(train))[0] > 0 ? -1 : 1;
  const { intensity, range, inner, outer, height } = HEADLAMP;
  const nose = toWorld(frame, [ahead * (lengthOf(world, train) / 2 + 0.3), height, 0]);

  scene.lights.addSpot(nose, Vec3.rotated([ahead, -0.05, 0], frame.rotation), WARM, intensity, range, inner, outer);
  scene.lights.setBeam(scene.lights.last, 0.6);
}

export function drawTrains(context: FrameContext): void {
  const { world, scene } = context;
  const { journey } = world.store(Train);

  for (const train of world.query(Train)) {
    if (journey[train] === Journey.away) continue;

    const frame = whereIs(world, train);
    drawHeadlamp(context, train, frame);
    for (const x of doorwaysOf(world, train)) {
      scene.lights.addPoint(toWorld(frame, [x, TRAIN_CAR.height - 0.6, -0.3]), WARM, 3, 6);
      if (journey[train] !== Journey.boarding) continue;

      const threshold = toWorld(frame, [x, 0.02, -TRAIN_CAR.width / 2 + 0.1]);
      drawGlow(context, GLOW.dash, threshold, [1.7, 0.03, 0.12], frame.rotation);
    }
  }
}
