// The comparison of takes: how each came out, and what each system cost in the newest and in its ghost.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Retake } from '../../match/retake/retake.ts';
import type { Take } from '../../match/retake/take.ts';
import { formatMs, formatNumber } from '../workbench/format.ts';
import type { Workbench } from '../workbench/workbench.ts';
import type { Ghosts } from './ghosts.ts';

function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  return typeof value === 'number' ? formatNumber(value) : String(value);
}

function describeDifference(workbench: Workbench, { difference, failure }: Take): TemplateResult {
  if (failure) return html`<span class="warning">${failure}</span>`;
  if (!difference) return html`The same as the take before.`;

  const { tick, field, entity, before, after } = difference;
  const seek = (): void => workbench.act(() => workbench.host.seek(tick));

  return html`First differs at <button type="button" class="link" @click=${seek}>tick ${tick}</button>${entity ? `, entity #${entity}` : ''}<br>
    ${field}<br>${formatValue(before)} → ${formatValue(after)}`;
}

export function takeTable(workbench: Workbench, retake: Retake, ghosts: Ghosts): TemplateResult {
  const rows = retake.takes.map((take, index) => {
    const ghost = html`<input type="radio" name="ghost" aria-label="Take ${take.number} is the ghost"
      .checked=${live(take === ghosts.take)} @change=${() => workbench.act(() => ghosts.choose(take))}>`;

    return html`<tbody>
      <tr><th scope="row" title=${take.label}><b>${take.number}</b> ${take.label}</th><td>${take.outcome}</td>
        <td>${formatMs(take.tickMs)}</td><td>${index < retake.takes.length - 1 ? ghost : nothing}</td></tr>
      ${index > 0 ? html`<tr><td class="note" colspan="4">${describeDifference(workbench, take)}</td></tr>` : nothing}
    </tbody>`;
  });

  return html`<table class="costs takes" aria-label="Takes">
    <thead><tr><th>take</th><th>ends</th><th>ms/tick</th><th>ghost</th></tr></thead>${rows.reverse()}
  </table>`;
}

/** The biggest changes come first. */
export function takeCosts(earlier: Take, later: Take): TemplateResult {
  const names = new Set([...earlier.costs, ...later.costs].map(({ name }) => name));

  const rows = Array.from(names, (name) => {
    const [beforeMs, afterMs] = [earlier, later].map(({ costs }) => costs.find((cost) => cost.name === name)?.meanMs);
    return { name, beforeMs, afterMs, changeMs: (afterMs ?? 0) - (beforeMs ?? 0) };
  }).sort((first, second) => Math.abs(second.changeMs) - Math.abs(first.changeMs));

  const cell = (ms: number | undefined): TemplateResult => html`<td>${ms === undefined ? 'off' : formatMs(ms)}</td>`;

  return html`<table class="costs" aria-label="Cost per system">
    <thead><tr><th>ms per tick</th><th>take ${earlier.number}</th><th>take ${later.number}</th><th>change</th></tr></thead>
    <tbody>${rows.map(
      ({ name, beforeMs, afterMs, changeMs }) => html`<tr><th scope="row">${name}</th>${cell(beforeMs)}${cell(afterMs)}
        <td>${changeMs < 0 ? '−' : '+'}${formatMs(Math.abs(changeMs))}</td></tr>`,
    )}</tbody>
  </table>`;
}
