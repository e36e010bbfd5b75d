// The HUD's guidance: the objective, its marker in the world, the prompt to use it, and announcements.

import { type Entity, labelText, type ReadonlyWorld } from 'retake-engine';
import { defineViewState, type FrameContext, keyFor } from 'retake-engine/client';
import { Message } from '../../sim/level/triggers.ts';
import { isMission, Match } from '../../sim/match.ts';
import { canUse, currentObjective, isTrain, Objective, Stage } from '../../sim/objectives/objective.ts';
import { ObjectiveDone, ObjectiveStarted } from '../../sim/objectives/progress.ts';
import { PickedUp } from '../../sim/pickups.ts';
import { standingPlayers } from '../../sim/player/team.ts';
import { isAboard } from '../../sim/station/train.ts';
import { heldShare } from '../held-share.ts';
import { doneBy } from '../team/actors.ts';
import { guideTo } from './guide.ts';
import { OBJECTIVE_WORDS } from './objective-words.ts';
import { placeObjective } from './placement.ts';
import { fading, Readout } from './readout.ts';

const BANNER_SECONDS = 4.5;
const TOAST_SECONDS = 1.6;

const Announcements = defineViewState('game.Announcements', () => ({
  banner: { since: -Infinity, title: '', text: '' },
  toast: { since: -Infinity, text: '' },
}));

/** Such as `1 hit` and `2 hits`. */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function describeBoarding(world: ReadonlyWorld, train: Entity): string {
  const missing = standingPlayers(world).filter((player) => !isAboard(world, train, player)).length;
  return missing > 0 ? `Waiting for ${countOf(missing, 'teammate')}` : 'Doors closing';
}

export class Mission {
  private readonly step = new Readout('label');
  private readonly task = new Readout('task');
  private readonly progress = new Readout('bar', new Readout('fill'));
  private readonly goal = new Readout('goal', this.step, this.task, this.progress);

  private readonly distance = new Readout('distance');
  private readonly pin = new Readout('pin', new Readout('diamond'), this.distance);
  private readonly key = new Readout('key');
  private readonly verb = new Readout('verb');
  private readonly prompt = new Readout('prompt', this.key, this.verb);

  private readonly bannerTitle = new Readout('title');
  private readonly bannerText = new Readout('text');
  private readonly banner = new Readout('banner', this.bannerTitle, this.bannerText);
  private readonly toast = new Readout('toast');

  readonly root = new Readout('mission', this.pin, this.goal, this.prompt, this.banner, this.toast);

  /** `aspect` is the picture's width over its height. */
  update(context: FrameContext, player: Entity, aspect: number): void {
    const { world } = context;
    const objective = currentObjective(world);
    const { stage, occupied } = world.store(Objective);
    const isHolding = stage[objective] === Stage.holding;
    const isUsable = objective !== 0 && canUse(world, objective, player);
    const hasBoarded = isTrain(world, objective) && isAboard(world, objective, player);

    if (objective) this.showObjective(context, objective, hasBoarded);
    else this.showTally(context);
    if (objective) this.placePin(context, objective, player, aspect);
    if (isUsable) this.key.text(keyFor(context.input, 'use'));

    this.progress.flag('hidden', !isHolding);
    this.goal.flag('warning', isHolding && !occupied[objective]);
    this.pin.flag('hidden', !objective || isUsable || hasBoarded || (isHolding && occupied[objective] === 1));
    this.prompt.flag('hidden', !isUsable);
    this.announce(context, player);
  }

  private showObjective({ world }: FrameContext, objective: Entity, hasBoarded: boolean): void {
    const { kind, name, order, stage, seconds, heldSeconds, occupied } = world.store(Objective);
    const {
      reach,
      verb = '',
      hold = 'Hold this ground',
    } = OBJECTIVE_WORDS[labelText(kind[objective])] ?? OBJECTIVE_WORDS.extraction;
    const step = order[objective] + 1;
    const secondsLeft = Math.ceil(seconds[objective] - heldSeconds[objective]);

    this.step.text(`Objective ${step} of ${world.query(Objective).length} · ${labelText(name[objective])}`);
    this.verb.text(verb);
    this.progress.value('--fill', heldShare(world, objective));

    if (hasBoarded) this.task.text(describeBoarding(world, objective));
    else if (stage[objective] === Stage.current) this.task.text(reach);
    else if (!occupied[objective]) this.task.text('Get back inside the ring');
    else this.task.text(`${hold} · ${secondsLeft} s`);
  }

  private showTally({ world }: FrameContext): void {
    const { mode, kills, shots, hits } = world.single(Match);
    const hasNoGoal = isMission(mode) && world.query(Objective).length === 0;

    this.step.text(hasNoGoal ? 'No objectives in this level · Survive' : mode);
    this.task.text(mode === 'range' ? `${countOf(shots, 'shot')} · ${countOf(hits, 'hit')}` : `${kills} infected down`);
  }

  private placePin({ world, scene }: FrameContext, objective: Entity, player: Entity, aspect: number): void {
    const { point, caption } = guideTo(world, objective, player);
    const { x, y } = placeObjective(scene.camera, point, aspect);

    this.distance.text(caption);
    this.pin.value('--x', 50 + 50 * x);
    this.pin.value('--y', 50 - 50 * y);
  }

  private announce({ world, events, state, seconds }: FrameContext, player: Entity): void {
    const { banner, toast } = state(Announcements);
    const showBanner = (title: string, text: string): unknown => Object.assign(banner, { since: seconds, title, text });

    for (const { text } of events(Message)) showBanner('', text);
    for (const { kind } of events(ObjectiveStarted)) {
      showBanner(OBJECTIVE_WORDS[kind]?.started ?? '', 'They heard that. Stay inside the ring.');
    }
    for (const { kind } of events(ObjectiveDone)) {
      const title = OBJECTIVE_WORDS[kind]?.done;
      if (title) showBanner(title, 'Checkpoint reached');
    }
    for (const { kind } of doneBy(world, player, events(PickedUp)))
      Object.assign(toast, { since: seconds, text: kind });

    this.bannerTitle.text(banner.title);
    this.bannerText.text(banner.text);
    this.banner.value('--life', fading(seconds, banner.since, BANNER_SECONDS));
    this.toast.text(toast.text);
    this.toast.value('--life', fading(seconds, toast.since, TOAST_SECONDS));
  }
}
