// The clips of one kind of enemy, by what they are for.

import { findClip, type ModelData } from 'retake-engine/render';
import { EnemyState } from '../../sim/enemies/enemy.ts';
import { CONTACT } from '../../sim/enemies/postures.ts';
import { type Gait, hasClip, readGait } from './clips.ts';

/** The part of a clip, in seconds, that a state of any length plays. */
export interface ClipRange {
  readonly clip: number;
  readonly from: number;
  readonly to: number;
}

export interface EnemyClips {
  readonly idle: ClipRange;
  readonly hit: ClipRange;
  readonly deathBack: ClipRange;
  readonly deathForward: ClipRange;
  readonly walk: Gait;
  readonly run: Gait;
  readonly charge: Gait;
  /** Only for kinds that face one way and go another. */
  readonly sidesteps: { readonly left: Gait; readonly right: Gait; readonly back: Gait } | undefined;
  /** By `Enemy.state`; absent for the states in which it moves freely. */
  readonly byState: readonly (ClipRange | undefined)[];
}

/** Tuning can make any kind spit or charge, so a kind without such a clip uses its attack and its run. */
export function readEnemyClips(model: ModelData): EnemyClips {
  const range = (name: string, from = 0, to = 1): ClipRange => {
    const clip = findClip(model, name);
    const { duration } = model.clips[clip];

    return { clip, from: from * duration, to: to * duration };
  };
  const spit = hasClip(model, 'spit') ? 'spit' : 'attack';

  const byState: ClipRange[] = [];
  byState[EnemyState.windUp] = range('attack', 0, CONTACT);
  byState[EnemyState.strike] = range('attack', CONTACT, 1);
  byState[EnemyState.swell] = range(spit, 0, CONTACT);
  byState[EnemyState.spit] = range(spit, CONTACT, 1);
  byState[EnemyState.roar] = hasClip(model, 'roar') ? range('roar') : byState[EnemyState.windUp];
  byState[EnemyState.stagger] = range('stagger');

  return {
    idle: range('idle'),
    hit: range('hit'),
    deathBack: range('death-back'),
    deathForward: range('death-forward'),
    walk: readGait(model, 'walk'),
    run: readGait(model, 'run'),
    charge: readGait(model, hasClip(model, 'charge') ? 'charge' : 'run'),
    sidesteps: hasClip(model, 'run-back')
      ? { left: readGait(model, 'run-left'), right: readGait(model, 'run-right'), back: readGait(model, 'run-back') }
      : undefined,
    byState,
  };
}
