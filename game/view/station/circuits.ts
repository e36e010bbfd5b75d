// How bright each circuit's lamps are: out, stuttering as power returns, or on.

import { labelText, type ReadonlyWorld, TICKS_PER_SECOND } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Breaker, isCircuitOn } from '../../sim/station/power.ts';

/** Pairs of seconds since power returned and brightness, joined by straight lines. Two dips: more would be a strobe. */
const START_UP = [
  [0, 0],
  [0.08, 0.6],
  [0.3, 0.1],
  [0.55, 0.1],
  [0.62, 0.8],
  [0.9, 0.35],
  [1.6, 1],
];

/** From 0 to 1. It follows from the world alone, so it is right after a seek. */
export function brightnessOf(world: ReadonlyWorld, name: string): number {
  if (!isCircuitOn(world, name)) return 0;

  const { circuit, doneAtTick } = world.store(Breaker);
  const own = Array.from(world.query(Breaker)).filter((breaker) => labelText(circuit[breaker]) === name);
  const seconds = (world.tick - Math.max(...own.map((breaker) => doneAtTick[breaker]))) / TICKS_PER_SECOND;
  const next = START_UP.findIndex(([at]) => at > seconds);
  if (next < 1) return 1;

  const [[from, low], [to, high]] = [START_UP[next - 1], START_UP[next]];
  return low + ((high - low) * (seconds - from)) / (to - from);
}

export function switchCircuits({ world, scene }: FrameContext): void {
  for (const breaker of world.query(Breaker)) {
    const name = labelText(world.store(Breaker).circuit[breaker]);
    if (name) scene.circuits.set(name, brightnessOf(world, name));
  }
}
