// Shows what the last run, its retake and the bot's check have found, each under the colour of its trail.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { TRAIL_COLORS, type TrailKind } from './draw-trail.ts';
import type { Finding } from './reports.ts';

const TITLES = { last: 'Last run', retake: 'Retake', bot: 'Bot' };

export type Focus = (at: ReadonlyVec3) => void;

export interface Report {
  readonly kind: TrailKind;
  readonly findings: readonly Finding[];
  readonly action?: { readonly label: string; run(): void };
}

function link(label: string, run: () => void): TemplateResult {
  return html`<button type="button" class="link" @click=${run}>${label}</button>`;
}

function findingView({ text, at, isBad }: Finding, focus: Focus): TemplateResult {
  return html`<div><span class=${isBad ? 'warning' : nothing}>${text}</span> ${at && link('Show', () => focus(at))}</div>`;
}

function reportView({ kind, findings, action }: Report, focus: Focus): TemplateResult {
  return html`<section aria-label=${TITLES[kind]} style="display: flex; gap: 6px; margin: 3px 0">
    <b style="flex: 0 0 5em; color: #${TRAIL_COLORS[kind].toString(16)}">${TITLES[kind]}</b>
    <div style="min-width: 0; overflow-wrap: anywhere">
      ${findings.map((finding) => findingView(finding, focus))} ${action && link(action.label, action.run)}
    </div>
  </section>`;
}

export function reportsView(reports: readonly Report[], focus: Focus): TemplateResult {
  if (reports.length === 0) return html`<p class="note">Play the level, and your trail and deaths are drawn here.</p>`;
  return html`${reports.map((report) => reportView(report, focus))}`;
}
