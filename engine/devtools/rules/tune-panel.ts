// The Tune panel: a slider for every declared number.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { formatNumber } from '../workbench/format.ts';
import { button, field, matches, parseNumber, searchBox } from '../workbench/widgets.ts';
import type { Panel, Workbench } from '../workbench/workbench.ts';
import { listTunings, type TuningInfo } from './declarations.ts';
import { saveTuning } from './save-tuning.ts';

/** A slider has at least this many stops, at round values. */
const FEWEST_STOPS = 100;
/** With no declared range, a slider reaches this many times its resting value. */
const OPEN_REACH = 4;

/** Online, a number comes back from the relay within this time. */
const SENT_MS = 1000;

type TunedNumber = TuningInfo['fields'][number];

function sliderRange({ kind, resting, min, max }: TunedNumber): { min: number; max: number; step: number } {
  const reach = OPEN_REACH * (Math.abs(resting) || 1);
  const low = min ?? (resting < 0 ? -reach : 0);
  const high = max ?? low + (resting < 0 ? 2 * reach : reach);
  const step = kind === 'f32' || kind === 'f64' ? 10 ** Math.floor(Math.log10((high - low) / FEWEST_STOPS)) : 1;

  return { min: low, max: high, step };
}

export class TunePanel implements Panel {
  readonly title = 'Tune';

  private readonly workbench: Workbench;
  private readonly unfolded = new Set<string>();
  private search = '';
  /** The last number that went to the room. It is shown meanwhile, or the slider would jump back under the pointer. */
  private sent: { readonly title: string; readonly value: number; readonly untilMs: number } | undefined;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  view(): TemplateResult {
    const { workbench } = this;
    const { host } = workbench;
    const tunings = listTunings(host);
    const changed = tunings.flatMap(({ name, fields }) =>
      fields.filter((each) => each.changed).map((each) => [name, each.name]),
    );

    const found = tunings
      .map(({ name, fields }) => ({
        name,
        fields: fields.filter((each) => matches(`${name}.${each.name}`, this.search)),
      }))
      .filter(({ fields }) => fields.length > 0);

    const resetAll = (): void => {
      for (const [tuning, name] of changed) this.set(tuning, name, null);
    };
    const save = async (): Promise<void> => workbench.client.notify(await saveTuning(host, workbench.debug.cheats));

    return html`
      <div class="pinned">${searchBox(workbench, 'Search tuning', (text) => this.find(text))}
      <div class="row">
        ${button(workbench, 'Reset all', resetAll, { disabled: changed.length === 0 })}
        ${button(workbench, 'Save to source', save, {
          disabled: changed.length === 0 || !host.devServer,
          title: host.devServer ? 'Write the changed numbers to the tuning file' : 'Needs the dev server',
        })}
      </div></div>
      ${found.length === 0 ? html`<p class="note">No declared tuning matches.</p>` : nothing}
      ${repeat(
        found,
        ({ name }) => name,
        (tuning) => this.group(tuning),
      )}`;
  }

  /** A folded group makes no sliders, since a game has hundreds. */
  private group({ name, fields }: TuningInfo): TemplateResult {
    const isOpen = this.search.trim() !== '' || this.unfolded.has(name);
    const changed = fields.filter((each) => each.changed).length;

    const fold = (event: Event): void => {
      event.preventDefault();
      this.workbench.act(() => this.unfolded.delete(name) || this.unfolded.add(name));
    };

    return html`<details ?open=${isOpen}>
      <summary @click=${fold}>${name} <small class="warning">${changed > 0 ? `${changed} changed` : ''}</small></summary>
      ${isOpen ? fields.map((each) => this.slider(name, each)) : nothing}
    </details>`;
  }

  private slider(tuning: string, number: TunedNumber): TemplateResult {
    const { workbench } = this;
    const { name, resting, changed, unit } = number;
    const { min, max, step } = sliderRange(number);
    const title = `${tuning}.${name}`;
    const { value } = this.sent?.title === title && performance.now() < this.sent.untilMs ? this.sent : number;

    const slide = (event: Event): void =>
      workbench.act(() => this.set(tuning, name, (event.target as HTMLInputElement).valueAsNumber));
    const reset = { name: `Reset ${title}`, title: `Back to ${formatNumber(resting)}` };

    return html`<div class="tuned ${changed ? 'changed' : ''}">
      <span>${name}</span>
      <span>${changed ? button(workbench, '↺', () => this.set(tuning, name, null), reset) : nothing}</span>
      ${field(workbench, title, formatNumber(value), (text) => this.set(tuning, name, parseNumber(title, text)))}
      <small>${unit}</small>
      <input type="range" aria-label=${title} min=${min} max=${max} step=${step} .value=${live(String(value))} @input=${slide}>
    </div>`;
  }

  private find(text: string): void {
    this.search = text;
  }

  private set(tuning: string, name: string, value: number | null): void {
    const { host } = this.workbench;
    const isSent = host.room !== undefined && value !== null;

    host.change({ kind: 'tuning', tuning, field: name, value });
    this.sent = isSent ? { title: `${tuning}.${name}`, value, untilMs: performance.now() + SENT_MS } : undefined;
  }
}
