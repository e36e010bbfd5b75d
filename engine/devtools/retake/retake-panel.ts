// The Retake panel: marks a span, loops it and compares its takes; and replay files.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Retake, TickRange } from '../../match/retake/retake.ts';
import { clamp } from '../../math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import { exportReplay, openFile } from '../files/open-file.ts';
import { formatBytes, formatTime } from '../workbench/format.ts';
import { button, download, field, parseNumber } from '../workbench/widgets.ts';
import { type Panel, type Workbench, whyTimeIsFixed } from '../workbench/workbench.ts';
import { Ghosts } from './ghosts.ts';
import { takeCosts, takeTable } from './take-tables.ts';

const DEFAULT_SPAN_TICKS = 5 * TICKS_PER_SECOND;

export class RetakePanel implements Panel {
  readonly title = 'Retake';

  private readonly workbench: Workbench;
  private readonly ghosts: Ghosts;
  private marked: Partial<TickRange> = {};

  constructor(workbench: Workbench) {
    this.workbench = workbench;
    this.ghosts = new Ghosts(workbench.host);
    workbench.client.on('match', () => {
      this.marked = {};
    });
  }

  /** An end that is not marked lies five seconds from the other. With neither, these are the last five seconds. */
  get span(): TickRange {
    const { firstTick, lastTick } = this.workbench.host;
    const { from, to = from === undefined ? lastTick : from + DEFAULT_SPAN_TICKS } = this.marked;
    const end = clamp(to, firstTick, lastTick);

    return { from: clamp(from ?? end - DEFAULT_SPAN_TICKS, firstTick, end), to: end };
  }

  view(): TemplateResult {
    const { retake } = this.workbench.host.controller;
    return html`${retake ? this.looping(retake) : html`${this.marking()}${this.files()}`}`;
  }

  private marking(): TemplateResult {
    const { workbench, span } = this;
    const { host } = workbench;
    const fixed = whyTimeIsFixed(workbench);
    if (fixed) return html`<h2>Span</h2><p class="note">No span can be looped. ${fixed}</p>`;

    const end = (name: keyof TickRange, label: string): TemplateResult => html`<div class="end">
      <span>${label}</span><small>${formatTime(span[name])}</small>
      ${field(workbench, `${label} tick`, String(span[name]), (text) => this.mark(name, Math.round(parseNumber('A tick', text))))}
      ${button(workbench, 'Here', () => this.mark(name, host.world.tick), { name: `${label} here` })}
    </div>`;

    const loop = async (): Promise<void> => {
      if (await host.controller.startRetake(this.span.from, this.span.to)) host.resume();
    };

    return html`
      <h2>Span</h2>
      <p class="note">While a span loops, each save, slider or switch runs the same input again, beside a ghost of the take before.</p>
      ${end('from', 'Start')}${end('to', 'End')}
      <div class="row">${button(workbench, 'Loop the span', loop, { disabled: span.from === span.to })}</div>`;
  }

  private looping(retake: Retake): TemplateResult {
    const { workbench, ghosts } = this;
    const { from, to, playing } = retake;

    return html`
      <h2>Looping <span>${formatTime(from)} to ${formatTime(to)}</span></h2>
      <div class="row">${button(workbench, 'Stop looping', () => workbench.host.controller.stopRetake(), { title: 'Back to the present, keeping your changes' })}</div>
      ${takeTable(workbench, retake, ghosts)}
      ${
        ghosts.take
          ? html`<h2>Cost per system</h2>${takeCosts(ghosts.take, playing)}`
          : html`<p class="note">Save a file, move a slider or switch a system to make the next take.</p>`
      }`;
  }

  private files(): TemplateResult {
    const { workbench } = this;
    const { host } = workbench;
    const { firstTick, lastTick, bytes, maxBytes, divergedAt, skipped, source } = host.controller.timeline;

    const save = async (toTick?: number): Promise<void> => {
      const file = await exportReplay(host, toTick);
      download(file.name, file);
    };

    const open = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      input.value = '';
      if (file) workbench.act(() => openFile(host, file));
    };

    return html`
      <h2>Replay file</h2>
      <div class="row">
        ${button(workbench, 'Export replay', () => save())}
        <button type="button" ?disabled=${host.room !== undefined} title=${host.room ? 'Leave the room first' : nothing}
          @click=${(event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click()}>Import replay</button>
        <input type="file" accept=".replay,.json" hidden @change=${open}>
      </div>
      ${host.mode !== 'live' ? html`<div class="row">${button(workbench, 'Export up to here', () => save(host.world.tick))}</div>` : nothing}
      <p class="note">A replay can also be dropped on the game. The recording is ${formatTime(lastTick - firstTick)} long and takes
        ${formatBytes(bytes)} of at most ${formatBytes(maxBytes)}.</p>
      ${divergedAt === null ? nothing : html`<p class="warning">Played again, it first differs at tick ${divergedAt}. ${source?.releaseNote}</p>`}
      ${Array.from(skipped, (reason) => html`<p class="warning">${reason}</p>`)}`;
  }

  /** An end that passes the other one unmarks it. */
  private mark(end: keyof TickRange, tick: number): void {
    const marked = { ...this.marked, [end]: tick };
    this.marked = (marked.from ?? -Infinity) < (marked.to ?? Infinity) ? marked : { [end]: tick };
  }
}
