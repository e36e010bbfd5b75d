// The Profile panel: meters, the trap for spikes, the opened frame, and the trace export.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Bench, Panel } from '../overlay/bench.ts';
import { formatMs, formatNumber } from '../overlay/format.ts';
import { button, download, field, parseNumber, toggle } from '../overlay/widgets.ts';
import { chromeTrace } from './chrome-trace.ts';
import { measureResolutionMs } from './clock-resolution.ts';
import { flameChart, frameCosts } from './frame-detail.ts';
import { type Frame, FrameHistory, slowestTick } from './frame-history.ts';
import { meterList } from './meter-list.ts';
import { type Rerun, rerunTick, runUpStart } from './rerun.ts';

/** Half as long again as a frame at 60 Hz: one that has surely missed its turn. */
const DEFAULT_SPIKE_MS = 25;
/** A GPU's times arrive within this many frames, if they ever do. */
const MOST_FRAMES_FOR_TIMES = 8;

export class ProfilePanel implements Panel {
  readonly title = 'Profile';
  readonly history = new FrameHistory();
  readonly own = { costMs: 0, resolutionMs: measureResolutionMs(() => performance.now()) };
  opened: Frame | undefined;

  private readonly bench: Bench;
  private trapsSpikes = false;
  private spikeMs = DEFAULT_SPIKE_MS;
  private rerun: Rerun | undefined;
  private framesShown = 0;

  constructor(bench: Bench) {
    this.bench = bench;
    bench.session.display.wantsPassTimes = (): boolean => this.showsMeters;
    bench.session.on('resume', () => {
      this.history.frozen = false;
    });
    bench.session.on('match', () => {
      this.close();
      this.history.frames.length = 0;
    });
  }

  /** Takes the frames drawn since the last call. */
  follow(): void {
    const { session } = this.bench;
    const spike = this.history.read(session.playthrough.spans);
    this.awaitPassTimes();
    if (!spike) return;

    session.pause();
    session.input.unlock();
    this.open(spike);
  }

  open(frame: Frame): void {
    this.opened = frame;
    this.rerun = undefined;
    this.history.frozen = true;
    this.bench.show(this);
  }

  view(): TemplateResult {
    const { bench, history, opened } = this;
    const none = history.frames.length === 0;

    return html`
      <div class="row">
        ${toggle(bench, 'Freeze on a frame over', this.trapsSpikes, (on) => this.setTrap(on, this.spikeMs))}
        ${field(bench, 'Spike length', formatNumber(this.spikeMs), (text) => this.setTrap(this.trapsSpikes, parseNumber('A spike', text)))}
        <small>ms</small>
      </div>
      <div class="row">
        ${button(bench, 'Open slowest frame', () => this.openSlowest(), { disabled: none })}
        ${button(bench, 'Export trace', () => this.exportTrace(), { disabled: none, title: 'For ui.perfetto.dev' })}
      </div>
      ${opened ? this.frameView(opened) : html`<h2>Meters</h2>${meterList(bench.session, this.own)}`}`;
  }

  private get showsMeters(): boolean {
    return this.bench.isShowing(this) && !this.opened;
  }

  /** Times are read in later frames, which a paused game would not draw. They must not spring the trap. */
  private awaitPassTimes(): void {
    const { session } = this.bench;
    const { device } = session.display.graphics;

    this.framesShown = this.showsMeters ? this.framesShown + 1 : 0;
    if (!this.showsMeters || this.framesShown > MOST_FRAMES_FOR_TIMES || this.trapsSpikes) return;
    if (device.capabilities.gpuTimers && !device.gpuTimings()?.passes.length) session.redraw();
  }

  private frameView(frame: Frame): TemplateResult {
    const { bench, rerun } = this;
    const { session } = bench;
    const { firstTick, lastTick } = session.playthrough.timeline;
    const tick = slowestTick(frame);
    const disabled = tick === undefined || tick < firstTick || tick >= lastTick;
    const interval = frame.intervalMs > 0 ? `, ${formatMs(frame.intervalMs)} ms after the last` : '';

    return html`
      <h2>Frame ${button(bench, 'Close', () => this.close(), { name: 'Close the frame' })}</h2>
      <p>${formatMs(frame.workMs)} ms of work${interval}.</p>
      ${flameChart(session, frame)}
      <div class="row" ?hidden=${tick === undefined}>
        ${button(bench, `Seek to tick ${tick}`, () => session.editor.seek(tick as number), { disabled })}
        ${button(bench, 'Re-run it', () => this.runAgain(tick as number), { disabled, title: 'Time this tick many times' })}
      </div>
      ${rerun ? describeRerun(rerun) : nothing}
      ${frameCosts(session, frame, tick, rerun)}`;
  }

  private setTrap(on: boolean, spikeMs: number): void {
    if (spikeMs <= 0) throw new Error(`A spike cannot be ${spikeMs} ms. Type a length above 0.`);

    this.trapsSpikes = on;
    this.spikeMs = spikeMs;
    this.history.spikeMs = on ? spikeMs : Number.POSITIVE_INFINITY;
  }

  private openSlowest(): void {
    this.open(this.history.frames.toSorted((first, second) => second.workMs - first.workMs)[0]);
  }

  private close(): void {
    this.opened = undefined;
    this.history.frozen = false;
  }

  private async runAgain(tick: number): Promise<void> {
    const { editor, playthrough, runner } = this.bench.session;
    const { timeline, presentation } = playthrough;
    const from = runUpStart(timeline, tick);

    playthrough.transport.driver?.stop();
    await editor.seek(from);
    if (runner.playthrough !== playthrough || timeline.match.world.tick !== from) return;

    try {
      this.rerun = rerunTick(timeline, tick, () => performance.now());
    } finally {
      presentation.cut();
      runner.changed();
    }
  }

  private exportTrace(): void {
    download('retake-trace.json', chromeTrace(this.history.frames, document.title));
  }
}

function describeRerun({ tick, runs, costs }: Rerun): TemplateResult {
  const meanMs = costs.reduce((sum, cost) => sum + cost.meanMs, 0);

  return html`<p role="status">Tick ${tick} ran ${runs === 1 ? 'once' : `${runs} times`}, at ${formatMs(meanMs)} ms each.</p>`;
}
