// The control hints, and which to show when. A hint is learned once the player does it; an ignored one times out.

import type { Entity } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Actions } from '../../sim/actions.ts';
import { Hurt } from '../../sim/damage.ts';
import { isDark } from '../../sim/dark/darkness.ts';
import { Flare } from '../../sim/dark/flares.ts';
import { countStalkers, Dazzled } from '../../sim/dark/stalker.ts';
import { Match } from '../../sim/match.ts';
import { currentObjective } from '../../sim/objectives/objective.ts';
import { Jumped } from '../../sim/player/movement.ts';
import { Aim, Intent, Player } from '../../sim/player/player.ts';
import { heldWeapon, kindOfWeapon, ReloadStarted, Switched, Weapon } from '../../sim/weapons/arms.ts';
import { Thrown } from '../../sim/weapons/grenades.ts';
import { Shoved } from '../../sim/weapons/melee.ts';
import { Fired } from '../../sim/weapons/shooting.ts';
import { doneBy, hasTeam } from '../team/actors.ts';

export type HintContext = Pick<FrameContext, 'world' | 'events' | 'frameSeconds'>;
type Condition = (context: HintContext, player: Entity) => boolean;

/** An action, `move`, `look` or `pause`, and what to say about it. */
type Line = readonly [action: string, text: string];

export interface Hint {
  /** Stored, so it must not change. */
  readonly name: string;
  readonly lines: readonly Line[];
  /** Where touch needs other words. */
  readonly touchLines?: readonly Line[];
  /** Once this has held, the hint waits its turn. */
  readonly isDue?: Condition;
  readonly isDone: Condition;
}

/** A hint stays long enough to be read even if it is done at once. */
const SHOW_SECONDS = { least: 3, most: 12, between: 1.5 };

/** A teammate's doing teaches this player nothing. */
const hasEvent =
  (type: typeof Jumped): Condition =>
  ({ world, events }, player) =>
    doneBy(world, player, events(type)).length > 0;

const hasKills =
  (count: number): Condition =>
  ({ world }) =>
    world.single(Match).kills >= count;

const isHalfEmpty: Condition = ({ world }, player) => {
  const weapon = heldWeapon(world, player);
  return world.store(Weapon).loaded[weapon] <= world.tuning(kindOfWeapon(world, weapon).tuning).magazine / 2;
};

/** The world shows no sign of a pause, so the menus mark this one as learned. */
export const PAUSE_HINT: Hint = {
  name: 'pause',
  lines: [['pause', 'Pause, and see all the controls']],
  touchLines: [['pause', 'Pause, at the top right']],
  isDone: () => false,
};

const HINTS: readonly Hint[] = [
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
    touchLines: [
      ['aim', 'Tap to zoom in or out'],
      ['fire', 'Hold, and drag to aim for heads'],
    ],
    isDone: hasEvent(Fired),
  },
  {
    name: 'torch',
    lines: [['look', 'Hold your torch on violet eyes. Stalkers can be hurt in the light']],
    isDue: ({ world }) => isDark(world) && countStalkers(world) > 0,
    isDone: ({ world, events }) => isDark(world) && events(Dazzled).length > 0,
  },
  {
    name: 'melee',
    lines: [['melee', 'Shove them away']],
    isDue: ({ events }, player) => events(Hurt).some(({ target }) => target === player),
    isDone: hasEvent(Shoved),
  },
  PAUSE_HINT,
  { name: 'reload', lines: [['reload', 'Reload']], isDue: isHalfEmpty, isDone: hasEvent(ReloadStarted) },
  {
    name: 'sprint',
    lines: [['sprint', 'Sprint. Follow the blue marker']],
    touchLines: [['sprint', 'past the stick to sprint. Follow the blue marker']],
    isDue: ({ world }) => currentObjective(world) !== 0,
    isDone: ({ world }, player) => world.store(Player).sprinting[player] === 1,
  },
  {
    name: 'shotgun',
    lines: [['nextWeapon', 'Switch gun. The shotgun stops them up close']],
    isDue: hasKills(2),
    isDone: hasEvent(Switched),
  },
  {
    name: 'flare',
    lines: [['flareGun', 'Flare gun. Flares expose stalkers and draw the rest']],
    touchLines: [['nextWeapon', 'Flare gun. Flares expose stalkers and draw the rest']],
    isDue: (context, player) => isDark(context.world) && hasKills(4)(context, player),
    isDone: ({ world }) => world.first(Flare) !== 0,
  },
  {
    name: 'grenade',
    lines: [['grenade', 'Hold to aim a grenade, let go to throw']],
    touchLines: [['grenade', 'Hold and drag to aim, let go to throw']],
    isDue: hasKills(6),
    isDone: hasEvent(Thrown),
  },
  {
    name: 'footwork',
    lines: [
      ['jump', 'Jump'],
      ['crouch', 'Crouch for a steadier aim'],
    ],
    isDone: (context, player) =>
      hasEvent(Jumped)(context, player) || (context.world.store(Intent).held[player] & Actions.crouch) !== 0,
  },
  {
    name: 'shoulder',
    lines: [['shoulder', 'Swap shoulder to see round a corner']],
    isDue: hasKills(15),
    isDone: ({ world }, player) => world.store(Aim).side[player] < 0,
  },
  {
    name: 'mark',
    lines: [['mark', 'Mark a spot for your team']],
    isDue: ({ world }) => hasTeam(world),
    isDone: ({ world }, player) => (world.store(Intent).held[player] & Actions.mark) !== 0,
  },
];

export class HintQueue {
  current: Hint | undefined;
  /** The player has done what the current hint asks. */
  isDone = false;

  private seconds: number = SHOW_SECONDS.between;
  private readonly due = new Set<Hint>();
  /** Shown in this life and not done. */
  private readonly ignored = new Set<Hint>();
  private deaths = 0;

  /** Returns a hint that has just been learned. What the player does unprompted gets no hint. */
  update(context: HintContext, learned: readonly string[], player = context.world.first(Player)): Hint | undefined {
    const { world } = context;
    const { deaths } = world.single(Match);
    let next: Hint | undefined;

    if (deaths !== this.deaths) this.ignored.clear();
    this.deaths = deaths;

    this.seconds += context.frameSeconds;
    for (const hint of HINTS) {
      if (hint === this.current || learned.includes(hint.name)) continue;
      if (hint.isDone(context, player)) return hint;

      if (hint.isDue?.(context, player) ?? true) this.due.add(hint);
      if (this.due.has(hint) && !this.ignored.has(hint)) next ??= hint;
    }

    const { current } = this;
    if (!current) {
      if (next && this.seconds >= SHOW_SECONDS.between) this.show(next);
      return undefined;
    }

    this.isDone ||= current.isDone(context, player) || learned.includes(current.name);
    if (this.seconds < (this.isDone ? SHOW_SECONDS.least : SHOW_SECONDS.most)) return undefined;

    const { isDone } = this;
    if (!isDone) this.ignored.add(current);
    this.show(undefined);
    return isDone ? current : undefined;
  }

  private show(hint: Hint | undefined): void {
    this.current = hint;
    this.isDone = false;
    this.seconds = 0;
  }
}
