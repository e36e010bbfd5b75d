// The clips of one kind of enemy, by what they are for.

import { findClip, type ModelData } from 'retake-engine/render';
import { EnemyState } from '../../sim/enemies/enemy.ts';
import { CONTACT } from '../../sim/enemies/postures.ts';
import { type Gait, hasClip, readGait } from './clips.ts';

/** The stretch of a clip, in seconds, that a state of any length plays. */
export interface Passage {
  readonly clip: number;
  readonly from: number;
  readonly to: number;
}

export interface Repertoire {
  readonly model: ModelData;
  readonly idle: Passage;
  readonly hit: Passage;
  readonly deathBack: Passage;
  readonly deathForward: Passage;
  readonly walk: Gait;
  readonly run: Gait;
  readonly charge: Gait;
  /** Only for kinds that face one way and go another. */
  readonly sidesteps: { readonly left: Gait; readonly right: Gait; readonly back: Gait } | undefined;
  /** By `Enemy.state`; absent for the states in which it moves freely. */
  readonly passages: readonly (Passage | undefined)[];
}

/** Tuning can make any kind spit or charge, so a kind without such a clip acts it with its attack and its run. */
export function readRepertoire(model: ModelData): Repertoire {
  const passage = (name: string, from = 0, to = 1): Passage => {
    const clip = findClip(model, name);
    const { duration } = model.clips[clip];

    return { clip, from: from * duration, to: to * duration };
  };
  const spit = hasClip(model, 'spit') ? 'spit' : 'attack';

  const passages: Passage[] = [];
  passages[EnemyState.windUp] = passage('attack', 0, CONTACT);
  passages[EnemyState.strike] = passage('attack', CONTACT, 1);
  passages[EnemyState.swell] = passage(spit, 0, CONTACT);
  passages[EnemyState.spit] = passage(spit, CONTACT, 1);
  passages[EnemyState.roar] = hasClip(model, 'roar') ? passage('roar') : passages[EnemyState.windUp];
  passages[EnemyState.stagger] = passage('stagger');

  return {
    model,
    idle: passage('idle'),
    hit: passage('hit'),
    deathBack: passage('death-back'),
    deathForward: passage('death-forward'),
    walk: readGait(model, 'walk'),
    run: readGait(model, 'run'),
    charge: readGait(model, hasClip(model, 'charge') ? 'charge' : 'run'),
    sidesteps: hasClip(model, 'run-back')
      ? { left: readGait(model, 'run-left'), right: readGait(model, 'run-right'), back: readGait(model, 'run-back') }
      : undefined,
    passages,
  };
}
