// The Retake panel: marks a span, loops it and compares its takes; and replay files.

import { html, nothing, type TemplateResult } from 'lit-html';
import { clamp } from '../../math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import type { Bench, Panel } from '../overlay/bench.ts';
import { formatBytes, formatTime } from '../overlay/format.ts';
import { button, download, field, parseNumber } from '../overlay/widgets.ts';
import { exportReplay, openFile } from '../retake/files.ts';
import { Retake } from '../retake/retake.ts';
import { takeCosts, takeTable } from './take-tables.ts';
import type { TickRange } from './timeline-bar.ts';

const DEFAULT_SPAN_TICKS = 5 * TICKS_PER_SECOND;

export class RetakePanel implements Panel {
  readonly title = 'Retake';

  private readonly bench: Bench;
  private marked: Partial<TickRange> = {};

  constructor(bench: Bench) {
    this.bench = bench;
    bench.session.on('match', () => {
      this.marked = {};
    });
  }

  /** An end that is not marked lies five seconds from the other. With neither, these are the last five seconds. */
  get span(): TickRange {
    const { firstTick, lastTick } = this.bench.session.playthrough.timeline;
    const { from, to = from === undefined ? lastTick : from + DEFAULT_SPAN_TICKS } = this.marked;
    const end = clamp(to, firstTick, lastTick);

    return { from: clamp(from ?? end - DEFAULT_SPAN_TICKS, firstTick, end), to: end };
  }

  view(): TemplateResult {
    const retake = Retake.of(this.bench.session);
    return html`${retake ? this.looping(retake) : html`${this.marking()}${this.files()}`}`;
  }

  private marking(): TemplateResult {
    const { bench, span } = this;
    const { session } = bench;

    const end = (name: keyof TickRange, label: string): TemplateResult => html`<div class="end">
      <span>${label}</span><small>${formatTime(span[name])}</small>
      ${field(bench, `${label} tick`, String(span[name]), (text) => this.mark(name, Math.round(parseNumber('A tick', text))))}
      ${button(bench, 'Here', () => this.mark(name, session.world.tick), { name: `${label} here` })}
    </div>`;

    // The way to the span may be long, as in a replay that has not been played that far.
    const loop = async (): Promise<void> => {
      const { from, to } = this.span;

      await session.editor.seek(from);
      if (session.world.tick !== from) return;

      Retake.start(session, from, to);
      session.resume();
    };

    return html`
      <h2>Span</h2>
      <p class="note">While a span loops, each save, slider or switch runs the same input again, beside a ghost of the take before.</p>
      ${end('from', 'Start')}${end('to', 'End')}
      <div class="row">${button(bench, 'Loop the span', loop, { disabled: span.from === span.to })}</div>`;
  }

  private looping(retake: Retake): TemplateResult {
    const { bench } = this;
    const { from, to, takes, ghostIndex } = retake;

    return html`
      <h2>Looping <span>${formatTime(from)} to ${formatTime(to)}</span></h2>
      <div class="row">${button(bench, 'Stop looping', () => retake.stop(), { title: 'Back to the present, keeping your changes' })}</div>
      ${takeTable(bench, retake)}
      ${
        takes.length > 1
          ? html`<h2>Cost per system</h2>${takeCosts(takes[ghostIndex], takes[takes.length - 1])}`
          : html`<p class="note">Save a file, move a slider or switch a system to make the next take.</p>`
      }`;
  }

  private files(): TemplateResult {
    const { bench } = this;
    const { session } = bench;
    const { firstTick, lastTick, bytes, maxBytes, divergedAt, skipped } = session.playthrough.timeline;

    const save = async (toTick?: number): Promise<void> => {
      const file = await exportReplay(session, toTick);
      download(file.name, file);
    };

    const open = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      input.value = '';
      if (file) bench.act(() => openFile(session, file));
    };

    return html`
      <h2>Replay file</h2>
      <div class="row">
        ${button(bench, 'Export replay', () => save())}
        <button type="button" @click=${(event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click()}>Import replay</button>
        <input type="file" accept=".replay,.json" hidden @change=${open}>
      </div>
      ${session.inPast ? html`<div class="row">${button(bench, 'Export up to here', () => save(session.world.tick))}</div>` : nothing}
      <p class="note">A replay can also be dropped on the game. The recording is ${formatTime(lastTick - firstTick)} long and takes
        ${formatBytes(bytes)} of at most ${formatBytes(maxBytes)}.</p>
      ${divergedAt === null ? nothing : html`<p class="warning">Played again, it first differs at tick ${divergedAt}.</p>`}
      ${Array.from(skipped, (reason) => html`<p class="warning">${reason}</p>`)}`;
  }

  /** An end that passes the other one unmarks it. */
  private mark(end: keyof TickRange, tick: number): void {
    const marked = { ...this.marked, [end]: tick };
    this.marked = (marked.from ?? -Infinity) < (marked.to ?? Infinity) ? marked : { [end]: tick };
  }
}
