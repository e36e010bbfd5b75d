// Finds the best level that holds the frame rate, by trying levels. It yields what to draw and gets back its cost.

import { Backoff } from './backoff.ts';
import { FrameBudget, gpuIsIdle } from './frame-budget.ts';
import type { FrameCost } from './frame-window.ts';
import {
  BEST,
  CHEAPEST,
  coarseStepDown,
  isSameLevel,
  type Level,
  pixelRatio,
  SCALES,
  stepUp,
  tierUp,
} from './levels.ts';

/** `warm-up` is ignored, a `trial` is as short as will give an answer, and a `watch` checks the level in use. */
export type Purpose = 'warm-up' | 'trial' | 'watch';

export interface Request {
  level: Level;
  purpose: Purpose;
}

type Search<Result> = Generator<Request, Result, FrameCost>;

interface Trial {
  level: Level;
  cost: FrameCost;
}

/**
 * Only trying shows for sure whether there is room to climb: a timer cannot, where the GPU slows its clock to stay
 * about 85% busy at any level. Waits are in watches of half a second.
 */
const UNTIMED_CLIMB_WAITS = [16, 32, 64, 64, 64, 128];

/** A climb for which a timer shows room should succeed, so the first comes at once. */
const TIMED_CLIMB_WAITS = [2, 8, 32, 64];

/** Waits between checks that a floor on the frame interval is still there. */
const FLOOR_CHECK_WAITS = [8, 32, 128, 512];

/** A level that has held for this many watches was a sound choice, and climbing starts afresh when it fails. */
const STABLE_WATCHES = 60;

/** The most that the next tier is assumed to cost, as a multiple. */
const TIER_COST_RATIO = 3;

/** A climb is tried only with this much to spare, so that noise does not retry a level that has just failed. */
const CLIMB_MARGIN = 1.08;

/** A GPU whose frames take less than this share of the last trial's is raising its clock. */
const SPEEDING_UP_RATIO = 0.985;

export class QualitySearch {
  readonly #budget = new FrameBudget();
  readonly #timedClimbs = new Backoff();
  readonly #untimedClimbs = new Backoff();

  /** The trials of the latest search. */
  #trials: Trial[] = [];

  get #latestCost(): FrameCost {
    return this.#trials[this.#trials.length - 1].cost;
  }

  /** Never ends. */
  *run(): Search<never> {
    // Shaders, caches and GPU clocks are cold at launch. Measuring nothing then keeps it out of the steady state.
    yield { level: BEST, purpose: 'warm-up' };

    const floorChecks = new Backoff();
    let level = yield* this.#descend(BEST);
    let stableWatches = 0;

    for (;;) {
      const cost = yield { level, purpose: 'watch' };
      const before = level;
      const better = stepUp(level);

      if (this.#budget.beatsFloor(cost)) this.#budget.floorMs = 0;
      if (this.#budget.floorMs === 0) floorChecks.reset();

      if (this.#budget.evicts(cost)) {
        for (const climbs of [this.#timedClimbs, this.#untimedClimbs]) {
          if (stableWatches >= STABLE_WATCHES) climbs.reset();
          climbs.restartWait();
        }
        level = yield* this.#descend(level);
      } else if (this.#budget.mayHideFloor(cost) && floorChecks.isDue(FLOOR_CHECK_WAITS)) {
        level = yield* this.#checkFloor(level);
      } else if (better) {
        level = yield* this.#climbIfDue({ level, cost }, better);
      }

      stableWatches = isSameLevel(level, before) ? stableWatches + 1 : 0;
    }
  }

  /** Steps down from `start` until a level fits, then takes back as much scale as it can. */
  *#descend(start: Level): Search<Level> {
    this.#trials = [];

    for (let level: Level | null = start; level; ) {
      if (yield* this.#fits(level)) return level === start ? start : yield* this.#raiseScale(level);
      if (gpuIsIdle(this.#latestCost)) break;

      level = coarseStepDown(level, this.#budget.rulesOutTier(this.#latestCost));
    }

    // Nothing reached the target. Whatever sets the pace now, a level that keeps that pace costs nothing.
    this.#budget.floorMs = this.#latestCost.intervalMs;
    const asFast = this.#trials.find(({ cost }) => this.#budget.admits(cost))?.level ?? CHEAPEST;

    return asFast === start || isSameLevel(asFast, CHEAPEST) ? asFast : yield* this.#raiseScale(asFast);
  }

  *#climbIfDue(current: Trial, better: Level): Search<Level> {
    const timerShowsRoom = this.#timerShowsRoom(current, better);
    const isDue = timerShowsRoom
      ? this.#timedClimbs.isDue(TIMED_CLIMB_WAITS)
      : this.#untimedClimbs.isDue(UNTIMED_CLIMB_WAITS);
    if (!isDue) return current.level;

    this.#budget.distrustsTimer = !timerShowsRoom;
    const level = yield* this.#climb(current, better);
    this.#budget.distrustsTimer = false;
    return level;
  }

  /** Tries `better`, and if it fits goes on to the best tier and scale that do. */
  *#climb(current: Trial, better: Level): Search<Level> {
    this.#trials = [current];
    if (!(yield* this.#fitsOnceClockRises(better)) || !(yield* this.#holds(better))) return current.level;

    let level = better;
    for (let next = tierUp(level.tier); next && (yield* this.#fitsOnceClockRises(next)); next = tierUp(level.tier))
      level = next;

    return yield* this.#raiseScale(level, true);
  }

  /** Bisects between `fitting` and the least scale of its tier that has failed. */
  *#raiseScale(fitting: Level, isClimb = false): Search<Level> {
    const { tier } = fitting;
    const failures = this.#trials.filter(({ level, cost }) => level.tier === tier && !this.#budget.admits(cost));

    let fits = fitting.scale;
    let fails = Math.min(SCALES.length, ...failures.map(({ level }) => level.scale));

    while (fails - fits > 1) {
      const scale = Math.floor((fits + fails) / 2);

      if (yield* isClimb ? this.#fitsOnceClockRises({ tier, scale }) : this.#fits({ tier, scale })) fits = scale;
      else fails = scale;
    }

    while (fits > fitting.scale && !(yield* this.#holds({ tier, scale: fits }))) fits -= 1;

    return { tier, scale: fits };
  }

  /** A GPU that fills 30 frames a second looks the same after the battery saver ends. A cheap frame tells. */
  *#checkFloor(level: Level): Search<Level> {
    const cost = yield { level: CHEAPEST, purpose: 'trial' };
    if (!this.#budget.beatsFloor(cost)) return level;

    this.#budget.floorMs = 0;
    return yield* this.#descend(level);
  }

  *#fits(level: Level): Search<boolean> {
    const cost = yield { level, purpose: 'trial' };

    this.#trials.push({ level, cost });
    return this.#budget.admits(cost);
  }

  /** A slowed clock needs a moment to meet more work, so a costlier level is tried for as long as its frames get faster. */
  *#fitsOnceClockRises(level: Level): Search<boolean> {
    for (let lastMs = Infinity; !(yield* this.#fits(level)); this.#trials.pop()) {
      const { gpuMs, intervalMs } = this.#latestCost;
      const frameMs = gpuMs ?? intervalMs;

      if (frameMs > lastMs * SPEEDING_UP_RATIO) return false;
      lastMs = frameMs;
    }
    return true;
  }

  /** A level that misses one frame in four can pass a short trial. A timer shows how close it was; else look longer. */
  *#holds(level: Level): Search<boolean> {
    return this.#latestCost.gpuMs !== null || !this.#budget.evicts(yield { level, purpose: 'watch' });
  }

  #timerShowsRoom({ level, cost }: Trial, better: Level): boolean {
    if (cost.gpuMs === null) return false;

    // The latest search may have measured both levels. The bound guards against its having met a passing spike.
    const bound = pixelRatio(level, better) * (better.tier > level.tier ? TIER_COST_RATIO : 1);
    const measured = this.#triedGpuMs(better) / this.#triedGpuMs(level);
    const ratio = Number.isNaN(measured) ? bound : Math.min(measured, bound);

    return this.#budget.admitsGpuTime(cost.gpuMs * ratio * CLIMB_MARGIN, cost);
  }

  /** NaN if the latest search did not time `level`. */
  #triedGpuMs(level: Level): number {
    return this.#trials.find((trial) => isSameLevel(trial.level, level))?.cost.gpuMs ?? Number.NaN;
  }
}
