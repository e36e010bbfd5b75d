// The `hints` system: first-run lessons in the player's own bindings, and the cue to click for the mouse.

import { defineFrameSystem, defineViewState, element, type FrameContext } from 'retake-engine/client';
import { outcomeOf } from '../../sim/match.ts';
import { Readout } from '../hud/readout.ts';
import { Saved } from '../settings/saved.ts';
import { keyCaps, keysFor } from './controls-card.ts';
import { type Lesson, Tutor } from './lessons.ts';

export const Hints = defineViewState(
  'game.Hints',
  ({ container }) => {
    const card = new Readout('lesson');
    const cue = new Readout('cue', 'Click to take the mouse');
    container.append(element('div', { className: 'hints' }, card.node, cue.node));

    return {
      card,
      cue,
      /** What the card was last written from. */
      shown: { lesson: undefined as Lesson | undefined, device: '', settings: {} },
      /** The menus supply these: whether a person has the controls, and whether time is running. */
      isPlaying: (): boolean => false,
      isRunning: (): boolean => false,
    };
  },
  { lasting: true },
);

const Tutoring = defineViewState('game.Tutoring', () => new Tutor());

function linesOf(context: FrameContext, lesson: Lesson | undefined): HTMLElement[] {
  return (lesson?.lines ?? []).map(([action, text]) => element('p', {}, keyCaps(keysFor(context, action)), text));
}

function showLesson(context: FrameContext, lesson: Lesson | undefined): void {
  const { card, shown } = context.state(Hints);
  const { device, settings } = context.input;
  if (lesson === shown.lesson && device === shown.device && settings === shown.settings) return;

  Object.assign(shown, { lesson, device, settings });
  card.node.replaceChildren(...linesOf(context, lesson));
}

export function markLearned(page: Pick<FrameContext, 'state'>, { name }: Lesson): void {
  page.state(Saved).progress.update(({ learned }) => ({ learned: [...new Set([...learned, name])] }));
}

export const hints = defineFrameSystem('hints', (context) => {
  const { world, input, state } = context;
  const { card, cue, isPlaying, isRunning } = state(Hints);
  const { settings, progress } = state(Saved);
  const tutor = state(Tutoring);
  const hasControls = isPlaying() && outcomeOf(world) === 'playing';
  const teaches = hasControls && settings.value.hints;

  const finished = teaches && tutor.update(context, progress.value.learned);
  if (finished) markLearned(context, finished);

  showLesson(context, teaches ? tutor.current : undefined);
  card.flag('done', tutor.isDone);
  cue.flag('shown', hasControls && isRunning() && input.pointerMode === 'free' && input.device === 'keyboard');
});
