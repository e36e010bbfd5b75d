// The table of every system's recent cost.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Slot } from '../../ecs/schedule.ts';
import type { CostTree, Profiler } from '../../sim/profile/profiler.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { formatCount, formatMs, formatShare } from '../workbench/format.ts';
import { button, toggle } from '../workbench/widgets.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { frameBudgetMs, PHASE_COLORS, type Phase } from './phases.ts';

/** Each column's heading, and the figure that it sorts by. */
const COLUMNS = { mean: 'meanMs', p95: 'p95Ms', max: 'maxMs', calls: 'calls', share: 'meanMs' } as const;
type Column = keyof typeof COLUMNS;

export class CostTable {
  private readonly workbench: Workbench;
  /** With none, systems are in the order that they run. */
  private sortedBy: Column | undefined;
  private showsSections = false;
  private isFolded = false;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  view(): TemplateResult {
    const { workbench } = this;
    const { controller, presenter } = workbench.host;
    const { ticks, frames } = presenter.profile;

    ticks.timesSections = this.showsSections;
    frames.timesSections = this.showsSections;

    return html`
      <header>
        <h1>${button(workbench, html`${this.isFolded ? '▸' : '▾'} System times <small>ms</small>`, () => this.fold(), { title: 'Fold or unfold' })}</h1>
        ${toggle(workbench, 'Nested spans', this.showsSections, (on) => this.showSections(on))}
        ${button(workbench, 'Clear', () => this.clear(), { title: 'Start the figures afresh' })}
      </header>
      <div class="scroll" ?hidden=${this.isFolded}>
        <table class="costs" aria-label="System times">
          <thead><tr>
            ${this.heading('system', undefined)}
            ${(Object.keys(COLUMNS) as Column[]).map((column) => this.heading(column, column))}
          </tr></thead>
          ${this.group('Each tick', controller.match.slots, ticks, TICK_SECONDS * 1000)}
          ${this.group('Each frame', presenter.frameSlots, frames, frameBudgetMs(workbench.client))}
        </table>
      </div>`;
  }

  private fold(): void {
    this.isFolded = !this.isFolded;
  }

  private showSections(on: boolean): void {
    this.showsSections = on;
    this.workbench.client.redraw();
  }

  private clear(): void {
    const { ticks, frames } = this.workbench.host.presenter.profile;
    ticks.clear();
    frames.clear();
  }

  private heading(label: string, column: Column | undefined): TemplateResult {
    const sort = (): void => {
      this.sortedBy = column;
    };
    const title = column ? `Sort by ${column}` : 'List in the order that they run';
    const order = column === this.sortedBy ? (column ? 'descending' : 'other') : nothing;

    return html`<th aria-sort=${order}>${button(this.workbench, label, sort, { title })}</th>`;
  }

  private group(title: string, slots: readonly Slot<never>[], profiler: Profiler, budgetMs: number): TemplateResult {
    const rows = slots.filter(({ enabled }) => enabled).map((slot) => ({ slot, cost: profiler.costTree(slot.name) }));
    const totalMs = rows.reduce((sum, { cost }) => sum + cost.meanMs, 0);
    const longestMs = Math.max(...rows.map(({ cost }) => cost.meanMs)) || 1;
    const faulty = this.workbench.host.controller.fault?.system;
    const figure = this.sortedBy && COLUMNS[this.sortedBy];
    if (figure) rows.sort((first, second) => second.cost[figure] - first.cost[figure]);

    const row = (cost: CostTree, slot: Slot<never>, depth: number): TemplateResult[] => {
      const time = (ms: number): string => (cost.calls > 0 ? formatMs(ms) : '–');
      const color = PHASE_COLORS[slot.phase as Phase];
      const variant =
        depth === 0 && slot.system.name !== slot.name ? html` <small>${slot.system.name}</small>` : nothing;
      const style = `--color:${color};--share:${(cost.meanMs / longestMs).toFixed(2)};--depth:${depth}`;

      const own = html`<tr class="${depth > 0 ? 'section' : 'system'} ${slot.name === faulty ? 'faulty' : ''}" style=${style}>
        <th scope="row" title="${depth === 0 ? slot.system.name : cost.name} (${slot.phase})">${cost.name}${variant}</th>
        <td>${time(cost.meanMs)}</td><td>${time(cost.p95Ms)}</td><td>${time(cost.maxMs)}</td>
        <td>${formatCount(cost.calls)}</td><td>${formatShare(cost.meanMs / budgetMs)}</td></tr>`;
      return [own, ...(this.showsSections ? cost.inner.flatMap((inner) => row(inner, slot, depth + 1)) : [])];
    };

    return html`<tbody>
      <tr class="total" title="Shares are of ${formatMs(budgetMs)} ms">
        <th scope="rowgroup">${title}</th><td>${formatMs(totalMs)}</td><td colspan="4">${formatShare(totalMs / budgetMs)}</td>
      </tr>
      ${rows.flatMap(({ cost, slot }) => row(cost, slot, 0))}
    </tbody>`;
  }
}
