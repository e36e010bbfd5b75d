// The Profile panel: meters, GPU times, draws, collections, the trap for spikes, the opened frame, and the trace export.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { SpanLog } from '../../sim/profile/span-log.ts';
import { formatMs, formatNumber } from '../workbench/format.ts';
import { button, download, field, parseNumber, toggle } from '../workbench/widgets.ts';
import { type Panel, type Workbench, whyTimeIsFixed } from '../workbench/workbench.ts';
import { chromeTrace } from './chrome-trace.ts';
import { measureResolutionMs } from './clock-resolution.ts';
import { collectionSummary, describeCollection } from './collection-views.ts';
import { CollectionWatch } from './collection-watch.ts';
import { DrawTally } from './draw-tally.ts';
import { flameChart, frameCosts } from './frame-detail.ts';
import { type Frame, FrameHistory, slowestTick } from './frame-history.ts';
import { meterList } from './meter-list.ts';
import { modelTable } from './model-table.ts';
import { passTable } from './pass-table.ts';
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

  private readonly workbench: Workbench;
  private trapsSpikes = false;
  private spikeMs = DEFAULT_SPIKE_MS;
  private rerun: Rerun | undefined;
  private framesShown = 0;
  private tally: DrawTally | undefined;
  private watched: { log: SpanLog; watch: CollectionWatch } | undefined;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
    workbench.host.display.wantsPassTimes = (): boolean => this.showsMeters;
    workbench.client.on('resume', () => {
      this.history.frozen = false;
    });
    workbench.client.on('match', () => {
      this.close();
      this.history.frames.length = 0;
    });
  }

  /** Takes the frames drawn since the last call. */
  follow(): void {
    const { host } = this.workbench;
    const spike = this.history.read(host.presenter.profile.spans);
    this.awaitPassTimes();
    if (!spike) return;

    host.pause();
    host.client.input.unlock();
    this.open(spike);
  }

  /** Whether garbage collections are being looked for. */
  get isWatching(): boolean {
    return this.watched !== undefined;
  }

  /** Measures only while the panel shows, and follows a new match or device. Call it when any of these may have changed. */
  attach(): void {
    const { display, presenter } = this.workbench.host;
    const device = this.showsMeters ? display.graphics.device : undefined;
    const log = this.workbench.isShowing(this) ? presenter.profile.spans : undefined;

    if (device !== this.tally?.device) {
      this.tally?.stop();
      this.tally = device && new DrawTally(device);
    }
    if (log !== this.watched?.log) {
      if (this.watched) this.watched.log.probe = undefined;
      this.watched = log && { log, watch: new CollectionWatch() };
      if (log) log.probe = this.watched?.watch;
    }
  }

  /** The last thing that the workbench does in a frame. */
  endFrame(): void {
    this.attach();
    this.watched?.watch.renew();
  }

  open(frame: Frame): void {
    this.opened = frame;
    this.rerun = undefined;
    this.history.frozen = true;
    this.workbench.show(this);
  }

  view(): TemplateResult {
    const { workbench, history, opened } = this;
    const none = history.frames.length === 0;

    return html`
      <div class="row">
        ${toggle(workbench, 'Freeze on a frame over', this.trapsSpikes, (on) => this.setTrap(on, this.spikeMs))}
        ${field(workbench, 'Spike length', formatNumber(this.spikeMs), (text) => this.setTrap(this.trapsSpikes, parseNumber('A spike', text)))}
        <small>ms</small>
      </div>
      <div class="row">
        ${button(workbench, 'Open slowest frame', () => this.openSlowest(), { disabled: none })}
        ${button(workbench, 'Export trace', () => this.exportTrace(), { disabled: none, title: 'For ui.perfetto.dev' })}
      </div>
      ${opened ? this.frameView(opened) : this.metersView()}`;
  }

  private metersView(): TemplateResult {
    const { host } = this.workbench;

    return html`
      <h2>Meters</h2>
      ${meterList(host, this.own)}
      ${collectionSummary(this.history.frames)}
      ${passTable(host)}
      ${modelTable(this.tally?.lastFrame)}`;
  }

  private get showsMeters(): boolean {
    return this.workbench.isShowing(this) && !this.opened;
  }

  /** Times are read in later frames, which a paused game would not draw. They must not spring the trap. */
  private awaitPassTimes(): void {
    const { host } = this.workbench;
    const { device } = host.display.graphics;

    this.framesShown = this.showsMeters ? this.framesShown + 1 : 0;
    if (!this.showsMeters || this.framesShown > MOST_FRAMES_FOR_TIMES || this.trapsSpikes) return;
    if (device.capabilities.gpuTimers && !device.gpuTimings()?.passes.length) host.client.redraw();
  }

  private frameView(frame: Frame): TemplateResult {
    const { workbench, rerun } = this;
    const { host } = workbench;
    const { firstTick, lastTick } = host.controller.timeline;
    const tick = slowestTick(frame);
    const fixed = whyTimeIsFixed(workbench);
    const disabled = fixed !== undefined || tick === undefined || tick < firstTick || tick >= lastTick;
    const interval = frame.intervalMs > 0 ? `, ${formatMs(frame.intervalMs)} ms after the last` : '';

    return html`
      <h2>Frame ${button(workbench, 'Close', () => this.close(), { name: 'Close the frame' })}</h2>
      <p>${formatMs(frame.workMs)} ms of work${interval}.</p>
      ${frame.collection ? describeCollection(frame.collection) : nothing}
      ${flameChart(host, frame)}
      <div class="row" ?hidden=${tick === undefined}>
        ${button(workbench, `Seek to tick ${tick}`, () => host.seek(tick as number), { disabled, title: fixed })}
        ${button(workbench, 'Re-run it', () => this.runAgain(tick as number), { disabled, title: fixed ?? 'Time this tick many times' })}
      </div>
      ${rerun ? describeRerun(rerun) : nothing}
      ${frameCosts(host, frame, tick, rerun)}`;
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
    const { controller } = this.workbench.host;

    await controller.stopRetake();
    await controller.seek(runUpStart(controller.timeline, tick), (timeline) => {
      this.rerun = rerunTick(timeline, tick, () => performance.now());
    });
  }

  private exportTrace(): void {
    download('retake-trace.json', chromeTrace(this.history.frames, document.title));
  }
}

function describeRerun({ tick, runs, costs }: Rerun): TemplateResult {
  const meanMs = costs.reduce((sum, cost) => sum + cost.meanMs, 0);

  return html`<p role="status">Tick ${tick} ran ${runs === 1 ? 'once' : `${runs} times`}, at ${formatMs(meanMs)} ms each.</p>`;
}
