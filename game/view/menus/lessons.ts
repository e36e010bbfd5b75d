// What a new player is taught, in order, and when. A lesson is learned by doing it; an ignored one gives way.

import type { FrameContext } from 'retake-engine/client';
import { Actions } from '../../sim/actions.ts';
import { Hurt } from '../../sim/damage.ts';
import { Match } from '../../sim/match.ts';
import { currentObjective } from '../../sim/objectives/objective.ts';
import { Jumped } from '../../sim/player/movement.ts';
import { Aim, Intent, Player } from '../../sim/player/player.ts';
import { heldWeapon, kindOfWeapon, ReloadStarted, Switched, Weapon } from '../../sim/weapons/arms.ts';
import { Thrown } from '../../sim/weapons/grenades.ts';
import { Shoved } from '../../sim/weapons/melee.ts';
import { Fired } from '../../sim/weapons/shooting.ts';

export type Situation = Pick<FrameContext, 'world' | 'events' | 'frameSeconds'>;
type Test = (situation: Situation, player: number) => boolean;

export interface Lesson {
  /** Stored, so it must not change. */
  readonly name: string;
  /** An action, `move`, `look` or `pause`, and what to say about it. */
  readonly lines: readonly (readonly [action: string, text: string])[];
  /** Once this has held, the lesson waits its turn. */
  readonly isDue?: Test;
  readonly isDone: Test;
}

/** A lesson stays long enough to be read even if it is done at once. */
const SHOW_SECONDS = { least: 3, most: 12, between: 1.5 };

const saw =
  (type: Parameters<Situation['events']>[0]): Test =>
  ({ events }) =>
    events(type).length > 0;

const killed =
  (count: number): Test =>
  ({ world }) =>
    world.store(Match).kills[world.first(Match)] >= count;

const isHalfEmpty: Test = ({ world }, player) => {
  const weapon = heldWeapon(world, player);
  return world.store(Weapon).loaded[weapon] <= world.tuning(kindOfWeapon(world, weapon).tuning).magazine / 2;
};

/** The world shows no sign of a pause, so the menus mark this one as learned. */
export const PAUSE_LESSON: Lesson = {
  name: 'pause',
  lines: [['pause', 'Pause, and see all the controls']],
  isDone: () => false,
};

export const LESSONS: readonly Lesson[] = [
  {
    name: 'move',
    lines: [
      ['move', 'Move'],
      ['look', 'Look around'],
    ],
    isDone: ({ world }, player) => world.store(Intent).forward[player] !== 0,
  },
  {
    name: 'shoot',
    lines: [
      ['aim', 'Aim'],
      ['fire', 'Fire. Heads take more damage'],
    ],
    isDone: saw(Fired),
  },
  {
    name: 'melee',
    lines: [['melee', 'Shove them away']],
    isDue: ({ events }, player) => events(Hurt).some(({ target }) => target === player),
    isDone: saw(Shoved),
  },
  PAUSE_LESSON,
  { name: 'reload', lines: [['reload', 'Reload']], isDue: isHalfEmpty, isDone: saw(ReloadStarted) },
  {
    name: 'sprint',
    lines: [['sprint', 'Sprint. Head for the blue beam']],
    isDue: ({ world }) => currentObjective(world) !== 0,
    isDone: ({ world }, player) => world.store(Player).sprinting[player] === 1,
  },
  {
    name: 'shotgun',
    lines: [['nextWeapon', 'Switch gun. The shotgun stops them up close']],
    isDue: killed(2),
    isDone: saw(Switched),
  },
  {
    name: 'grenade',
    lines: [['grenade', 'Hold to aim a grenade, let go to throw']],
    isDue: killed(6),
    isDone: saw(Thrown),
  },
  {
    name: 'footwork',
    lines: [
      ['jump', 'Jump'],
      ['crouch', 'Crouch for a steadier aim'],
    ],
    isDone: (situation, player) =>
      saw(Jumped)(situation, player) || (situation.world.store(Intent).held[player] & Actions.crouch) !== 0,
  },
  {
    name: 'shoulder',
    lines: [['shoulder', 'Swap shoulder to see round a corner']],
    isDue: killed(15),
    isDone: ({ world }, player) => world.store(Aim).side[player] < 0,
  },
];

export class Tutor {
  current: Lesson | undefined;
  /** The player has done what the current lesson asks. */
  isDone = false;

  private seconds: number = SHOW_SECONDS.between;
  private readonly due = new Set<Lesson>();
  /** Shown in this life and not done. */
  private readonly ignored = new Set<Lesson>();
  private deaths = 0;

  /** Returns a lesson that has just been learned. What the player does unprompted is never taught. */
  update(situation: Situation, learned: readonly string[]): Lesson | undefined {
    const { world } = situation;
    const player = world.first(Player);
    const deaths = world.store(Match).deaths[world.first(Match)];
    let next: Lesson | undefined;

    if (deaths !== this.deaths) this.ignored.clear();
    this.deaths = deaths;

    this.seconds += situation.frameSeconds;
    for (const lesson of LESSONS) {
      if (lesson === this.current || learned.includes(lesson.name)) continue;
      if (lesson.isDone(situation, player)) return lesson;

      if (lesson.isDue?.(situation, player) ?? true) this.due.add(lesson);
      if (this.due.has(lesson) && !this.ignored.has(lesson)) next ??= lesson;
    }

    const { current } = this;
    if (!current) {
      if (next && this.seconds >= SHOW_SECONDS.between) this.turnTo(next);
      return undefined;
    }

    this.isDone ||= current.isDone(situation, player) || learned.includes(current.name);
    if (this.seconds < (this.isDone ? SHOW_SECONDS.least : SHOW_SECONDS.most)) return undefined;

    const { isDone } = this;
    if (!isDone) this.ignored.add(current);
    this.turnTo(undefined);
    return isDone ? current : undefined;
  }

  private turnTo(lesson: Lesson | undefined): void {
    this.current = lesson;
    this.isDone = false;
    this.seconds = 0;
  }
}
