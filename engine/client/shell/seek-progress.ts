// The bar and the Cancel button of a seek that takes a while.

import type { SlicedPlayback } from '../../match/sliced-playback.ts';
import { element } from './element.ts';

const REFRESH_MS = 100;

const STYLES = `
.retake-seek {
  position: absolute; z-index: 60; top: 40%; left: 50%; translate: -50% 0; display: grid; gap: 8px 16px;
  grid-template-columns: 1fr auto; align-items: center; box-sizing: border-box; width: min(92%, 380px);
  padding: 12px 16px; border-radius: 8px; background: #10141cf0; color: #eef1f8;
  font: 14px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; accent-color: #4fd8eb; color-scheme: dark;
}
.retake-seek progress { grid-column: 1 / -1; width: 100%; }
.retake-seek button {
  padding: 3px 12px; border: 1px solid #fff4; background: #fff1; color: inherit; font: inherit; cursor: pointer;
}`;

/** The panel goes when `ended` settles. */
export async function showSeekProgress(
  container: HTMLElement,
  seek: SlicedPlayback,
  ended: Promise<unknown>,
): Promise<void> {
  const text = element('span');
  const bar = element('progress', { max: seek.to - seek.from, ariaLabel: 'Seeking' });
  const cancel = element('button', { type: 'button', onclick: () => seek.stop() }, 'Cancel');
  const panel = element('aside', { className: 'retake-seek' }, element('style', {}, STYLES), text, cancel, bar);

  function refresh(): void {
    text.textContent = `Seeking: tick ${seek.tick} of ${seek.to}`;
    bar.value = seek.tick - seek.from;
  }

  const timer = setInterval(refresh, REFRESH_MS);
  refresh();
  container.append(panel);

  await Promise.allSettled([ended]);
  clearInterval(timer);
  panel.remove();
}
