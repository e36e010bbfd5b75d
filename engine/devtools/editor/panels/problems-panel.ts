// The level's problems, each a click from its place, and the meters of its draw budget.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { formatCount } from '../../workbench/format.ts';
import { button } from '../../workbench/widgets.ts';
import { labelOf } from '../document/references.ts';
import type { BudgetLine } from '../scene/draw-budget.ts';
import type { EditorShell } from '../shell.ts';

const MOST_PROBLEMS_SHOWN = 50;
/** Those of a frame. */
const METERS_ALWAYS_SHOWN = 2;
/** Shares of a budget. */
const WORTH_SHOWING = 0.25;
const NEARLY_FULL = 0.85;

function goTo({ document, viewport }: EditorShell, objectId?: string, at?: ReadonlyVec3): void {
  const object = objectId === undefined ? undefined : document.find(objectId);

  if (object) document.select([object.id]);
  if (at) viewport.focus(at);
  else if (object) viewport.focus([object]);
}

function meter(shell: EditorShell, { label, used, limit, worst }: BudgetLine): TemplateResult {
  const share = used / limit;
  const face = html`<span>${label}</span><small>${formatCount(used)} / ${formatCount(limit)}</small>
    <i class=${share > 1 ? 'error' : share > NEARLY_FULL ? 'warning' : ''} style="--share:${Math.min(1, share)}"></i>`;

  return button(shell, face, () => goTo(shell, worst?.id), {
    title: worst && `The most is taken by ${labelOf(worst)}`,
    disabled: !worst,
  });
}

export function problemsSummary({ problems }: EditorShell): TemplateResult {
  const { list, isChecking } = problems;
  const worst = list.some(({ severity }) => severity === 'error') ? 'error' : 'warning';

  if (list.length > 0) return html`<span class="count ${worst}" role="status">${list.length}</span>`;
  return html`<small role="status">${isChecking ? 'checking…' : 'none'}</small>`;
}

export function problemsPanel(shell: EditorShell): TemplateResult {
  const { problems } = shell;
  const more = problems.list.length - MOST_PROBLEMS_SHOWN;

  const items = problems.list
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(
      ({ text, severity, objectId, at }) =>
        html`<li class=${severity}>${button(shell, text, () => goTo(shell, objectId, at))}</li>`,
    );
  const meters = problems.budget
    .filter(({ used, limit }, index) => index < METERS_ALWAYS_SHOWN || used / limit >= WORTH_SHOWING)
    .map((line) => meter(shell, line));

  return html`<div class="scroll">
    <ul class="problems" aria-busy=${problems.isChecking}>${items}</ul>
    ${more > 0 ? html`<p class="note">And ${more} more.</p>` : nothing}
    <div class="meters" role="group" aria-label="Budget">${meters}</div>
  </div>`;
}
