// Where each player was in each tick of a run, and how the run went.

import type { Pose } from '../../../match/retake/tracks.ts';
import { type Quat, Vec3 } from '../../../math/vector.ts';
import { Transform } from '../../../sim/components/transform.ts';
import type { LevelFile, Outcome } from '../../../sim/rules/definition.ts';
import type { Match } from '../../../sim/simulation.ts';
import { deathPlacesOf, playersOf } from './players.ts';

const POSE_NUMBERS = 7;
/** Paths that are further apart than this, in metres, have parted. */
const PARTED = 0.25;

export interface Moment {
  readonly tick: number;
  readonly at: Vec3;
}

export class Trail {
  /** The version of the level that it leads through. */
  readonly file: LevelFile;
  lastTick = -1;
  outcome: Outcome = 'playing';
  /** When the outcome last changed. */
  outcomeTick = 0;
  /** How often the match was lost. */
  losses = 0;
  readonly deaths: Moment[] = [];
  /** The message of a system that failed after the last tick. */
  fault: string | undefined;

  /** By seat: a position and a rotation for each tick. An absent player's are NaN. */
  private readonly poses = new Map<number, number[]>();

  constructor(file: LevelFile) {
    this.file = file;
  }

  get seats(): number[] {
    return [...this.poses.keys()];
  }

  /** Where the first player was last. */
  get end(): Vec3 | undefined {
    return this.poseAt(this.seats[0], this.lastTick)?.position;
  }

  /** Call at tick 0, and after each tick. */
  note(match: Match): void {
    const { world, outcome } = match;
    const { tick } = world;
    const { position, rotation } = world.store(Transform);

    for (const [seat, entity] of playersOf(match)) {
      const poses = this.poses.get(seat) ?? [];

      while (poses.length < tick * POSE_NUMBERS) poses.push(Number.NaN);
      poses.push(...position.get(entity), ...rotation.get(entity));
      this.poses.set(seat, poses);
    }

    this.lastTick = tick;
    if (outcome === this.outcome) return;

    this.outcome = outcome;
    this.outcomeTick = tick;
    if (outcome !== 'lost') return;

    this.losses++;
    this.deaths.push(...deathPlacesOf(match).map((at) => ({ tick, at })));
  }

  /** Whether any player was ever at a place that passes the test. */
  passes(test: (feet: Vec3) => boolean): boolean {
    return [...this.poses.values()].some((poses) => {
      for (let index = 0; index < poses.length; index += POSE_NUMBERS) {
        if (test([poses[index], poses[index + 1], poses[index + 2]])) return true;
      }
      return false;
    });
  }

  /** `tick` may lie between two. Undefined if the seat had no player then. */
  poseAt(seat: number, tick: number): Pose | undefined {
    const poses = this.poses.get(seat) ?? [];
    const [earlier, later] = [Math.floor(tick), Math.ceil(tick)].map((each) =>
      poses.slice(each * POSE_NUMBERS, (each + 1) * POSE_NUMBERS),
    );
    if (Number.isNaN(earlier[0] + later[0])) return undefined;

    return { position: Vec3.mixed(earlier as Vec3, later as Vec3, tick % 1), rotation: later.slice(3) as Quat };
  }
}

/** Where two trails first part, on the second. */
export function findParting(before: Trail, now: Trail): Moment | undefined {
  const { seats } = now;

  for (let tick = 0; tick <= Math.min(before.lastTick, now.lastTick); tick++) {
    for (const seat of seats) {
      const was = before.poseAt(seat, tick)?.position;
      const at = now.poseAt(seat, tick)?.position;
      if (was && at && Vec3.distance(was, at) > PARTED) return { tick, at };
    }
  }
  return undefined;
}
