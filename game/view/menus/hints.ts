// The `hints` system: control hints in the player's own bindings, and the cue to click for the mouse.

import { defineFrameSystem, defineViewState, element, type FrameContext } from 'retake-engine/client';
import { outcomeOf } from '../../sim/match.ts';
import { Driver } from '../../sim/range/car-state.ts';
import { Readout } from '../hud/readout.ts';
import { Saved } from '../settings/saved.ts';
import { keyCaps, keysFor } from './controls-card.ts';
import { type Hint, HintQueue } from './hint-queue.ts';

export const HintCard = defineViewState(
  'game.HintCard',
  ({ container }) => {
    const card = new Readout('hint');
    const cue = new Readout('cue', 'Click to take the mouse');
    container.append(element('div', { className: 'hints' }, card.node, cue.node));

    return {
      card,
      cue,
      /** What the card was last written from. */
      shown: { hint: undefined as Hint | undefined, device: '', settings: {} },
      /** The menus supply these: whether a person has the controls, and whether time is running. */
      isPlaying: (): boolean => false,
      isRunning: (): boolean => false,
    };
  },
  { lasting: true },
);

const Queue = defineViewState('game.HintQueue', () => new HintQueue());

function linesOf(context: FrameContext, hint: Hint | undefined): HTMLElement[] {
  return (hint?.lines ?? []).map(([action, text]) => element('p', {}, keyCaps(keysFor(context, action)), text));
}

function showHint(context: FrameContext, hint: Hint | undefined): void {
  const { card, shown } = context.state(HintCard);
  const { device, settings } = context.input;
  if (hint === shown.hint && device === shown.device && settings === shown.settings) return;

  Object.assign(shown, { hint, device, settings });
  card.node.replaceChildren(...linesOf(context, hint));
}

export function markLearned(page: Pick<FrameContext, 'state'>, { name }: Hint): void {
  page.state(Saved).progress.update(({ learned }) => ({ learned: [...new Set([...learned, name])] }));
}

export const hints = defineFrameSystem('hints', (context) => {
  const { world, input, state } = context;
  const { card, cue, isPlaying, isRunning } = state(HintCard);
  const { settings, progress } = state(Saved);
  const queue = state(Queue);
  const hasControls = isPlaying() && outcomeOf(world) === 'playing';
  const showsHints = hasControls && settings.value.hints && !world.first(Driver);

  const finished = showsHints && queue.update(context, progress.value.learned);
  if (finished) markLearned(context, finished);

  showHint(context, showsHints ? queue.current : undefined);
  card.flag('done', queue.isDone);
  cue.flag('shown', hasControls && isRunning() && input.pointerMode === 'free' && input.device === 'keyboard');
});
