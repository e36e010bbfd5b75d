// The stacked graph of recent frames. A click opens one.

import { html, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { clamp } from '../../math/scalar.ts';
import { formatMs } from '../workbench/format.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { type Frame, KEPT_FRAMES } from './frame-history.ts';
import { COLLECTION_COLOR, frameBudgetMs, PHASE_COLORS, type Phase, phaseFinder } from './phases.ts';
import type { ProfilePanel } from './profile-panel.ts';

const PHASES = Object.keys(PHASE_COLORS) as Phase[];
/** The graph is this much taller than the budget, or than all but the slowest tenth of the frames. */
const HEADROOM = 1.3;
/** Beyond this the budget's line would sink out of sight. */
const MOST_BUDGETS = 4;
/** A click finds the slowest frame within this many bars, since one bar is too thin to hit. */
const CLICK_REACH = 3;
const THINNEST_PIXELS = 0.1;
/** The height of a collection's mark, in CSS pixels. */
const MARK_PIXELS = 5;

export class FrameGraph {
  private readonly workbench: Workbench;
  private readonly profile: ProfilePanel;
  private readonly canvas = createRef<HTMLCanvasElement>();
  private readonly stacks = new WeakMap<Frame, number[]>();

  constructor(workbench: Workbench, profile: ProfilePanel) {
    this.workbench = workbench;
    this.profile = profile;
  }

  view(): TemplateResult {
    const { frames, frozen } = this.profile.history;
    const { paused } = this.workbench.client;
    const { loop } = this.workbench.host.matchLoop;
    const rate = frozen ? 'Frozen' : paused ? 'Paused' : `${loop.meters.renderRate.toFixed(0)} fps`;

    return html`
      <header>
        <h1 class=${frozen ? 'warning' : ''}>${rate} <small>${formatMs(frames.at(-1)?.workMs ?? 0)} ms</small></h1>
        <ul class="legend">${PHASES.map((phase) => html`<li style="--color:${PHASE_COLORS[phase]}">${phase}</li>`)}
          <li class="collection" ?hidden=${!this.profile.isWatching}>GC</li></ul>
      </header>
      <canvas role="img" aria-label="Frame times" title="Bars: work. Dots: time between frames. Arrows: garbage collections. Click to open a frame."
        @click=${(event: MouseEvent) => this.workbench.act(() => this.openAt(event))}
        ${ref(this.canvas)}></canvas>`;
  }

  private openAt({ clientX, target }: MouseEvent): void {
    const { frames } = this.profile.history;
    const { left, width } = (target as HTMLElement).getBoundingClientRect();
    const bar = Math.floor(((clientX - left) / width) * KEPT_FRAMES);
    const index = Math.max(0, bar - (KEPT_FRAMES - frames.length));
    const near = frames.slice(Math.max(0, index - CLICK_REACH), index + CLICK_REACH + 1);

    if (near.length > 0) this.profile.open(near.sort((first, second) => second.workMs - first.workMs)[0]);
  }

  private stackUp(frames: readonly Frame[]): number[][] {
    const phaseOf = phaseFinder(this.workbench.host);

    return frames.map((frame) => {
      const stack = this.stacks.get(frame) ?? PHASES.map(() => 0);
      if (this.stacks.has(frame)) return stack;

      for (const { kind, name, lengthMs } of frame.spans) {
        if (kind !== 'section') stack[PHASES.indexOf(phaseOf(kind, name))] += lengthMs;
      }
      stack[PHASES.indexOf('other')] += Math.max(0, frame.workMs - stack.reduce((sum, ms) => sum + ms));
      this.stacks.set(frame, stack);
      return stack;
    });
  }

  /** Call it once the view is in the page. */
  paint(): void {
    const canvas = this.canvas.value as HTMLCanvasElement;
    const { history, opened } = this.profile;
    const { frames } = history;
    const budgetMs = frameBudgetMs(this.workbench.client);
    const usualMs = Float32Array.from(frames, ({ workMs }) => workMs).sort()[Math.floor(frames.length * 0.9)] ?? 0;

    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pixelsPerMs = height / (HEADROOM * clamp(usualMs, budgetMs, MOST_BUDGETS * budgetMs));
    const leftOf = (index: number): number => Math.round(((KEPT_FRAMES - frames.length + index) * width) / KEPT_FRAMES);

    // A canvas kept in main memory adds nothing to the GPU times that are being measured.
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);

    const stacks = this.stackUp(frames);
    const tops = frames.map(() => height);
    for (const [layer, phase] of PHASES.entries()) {
      context.fillStyle = PHASE_COLORS[phase];
      for (let index = 0; index < frames.length; index++) {
        const tall = stacks[index][layer] * pixelsPerMs;
        tops[index] -= tall;
        if (tall < THINNEST_PIXELS) continue;
        context.fillRect(leftOf(index), tops[index], leftOf(index + 1) - leftOf(index), tall);
      }
    }

    context.fillStyle = '#ffffffd0';
    for (const [index, { intervalMs }] of frames.entries()) {
      if (intervalMs > 0) context.fillRect(leftOf(index), Math.max(0, height - intervalMs * pixelsPerMs - 1), 2, 2);
    }

    context.fillStyle = COLLECTION_COLOR;
    for (const [index, { collection }] of frames.entries()) {
      if (!collection) continue;

      const [left, right] = [leftOf(index), leftOf(index + 1)];
      context.fillRect(left, tops[index], right - left, (collection.pauseMs ?? 0) * pixelsPerMs);
      paintMark(context, (left + right) / 2, collection.span !== undefined);
    }

    if (opened && frames.includes(opened)) {
      context.fillStyle = '#ffffff70';
      context.fillRect(leftOf(frames.indexOf(opened)) - 2, 0, width / KEPT_FRAMES + 4, height);
    }
    paintBudget(context, Math.round(height - budgetMs * pixelsPerMs), `${formatMs(budgetMs)} ms`);
  }
}

/** An arrow from the top edge. It is faint for a collection whose system is not known. */
function paintMark(context: CanvasRenderingContext2D, middle: number, inSystem: boolean): void {
  const size = MARK_PIXELS * devicePixelRatio;

  context.globalAlpha = inSystem ? 1 : 0.45;
  context.beginPath();
  context.moveTo(middle - size * 0.7, 0);
  context.lineTo(middle + size * 0.7, 0);
  context.lineTo(middle, size);
  context.fill();
  context.globalAlpha = 1;
}

function paintBudget(context: CanvasRenderingContext2D, top: number, label: string): void {
  context.fillStyle = '#ff7a66';
  context.fillRect(0, top, context.canvas.width, devicePixelRatio);
  context.font = `${10 * devicePixelRatio}px system-ui, sans-serif`;
  context.fillText(label, 2 * devicePixelRatio, top - 3 * devicePixelRatio);
}
