// One frame laid open: a flame chart, and its systems by cost beside the result of re-running its tick.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Session } from '../../client/session.ts';
import { formatMs } from '../overlay/format.ts';
import type { Frame } from './frame-history.ts';
import { PHASE_COLOURS, phaseFinder } from './phases.ts';
import type { Rerun } from './rerun.ts';
import { flatten, sliceFrame } from './slices.ts';

/** A slice with less than this share of the chart would be under a pixel wide. */
const THINNEST_SHARE = 0.003;

export function flameChart(session: Session, frame: Frame): TemplateResult {
  const phaseOf = phaseFinder(session);
  const [whole, ...slices] = flatten(sliceFrame(frame));
  const shareOf = (ms: number): number => ms / (whole.endMs - whole.startMs);
  const shown = slices.filter(({ startMs, endMs }) => shareOf(endMs - startMs) >= THINNEST_SHARE);

  const bars = shown.map(({ name, kind, depth, startMs, endMs }) => {
    const colour = PHASE_COLOURS[kind === 'tick' || kind === 'view' ? phaseOf(kind, name) : 'other'];
    const place = `left:${shareOf(startMs - whole.startMs) * 100}%;width:${shareOf(endMs - startMs) * 100}%`;

    return html`<span style="${place};--depth:${depth - 1};background:${colour}"
      title="${name}: ${formatMs(endMs - startMs)} ms">${name}</span>`;
  });
  return html`<div class="flame" style="--depth:${Math.max(0, ...shown.map(({ depth }) => depth))}">${bars}</div>`;
}

/** Of a frame with several ticks, only `tick` is listed, so that the columns can be compared. */
export function frameCosts(session: Session, frame: Frame, tick: number | undefined, rerun?: Rerun): TemplateResult {
  const phaseOf = phaseFinder(session);
  const spans = frame.spans
    .filter((span) => span.kind === 'view' || (span.kind === 'tick' && span.tick === tick))
    .sort((first, second) => second.lengthMs - first.lengthMs);

  const rows = spans.map(({ name, kind, lengthMs }) => {
    const again = kind === 'tick' ? rerun?.costs.find((cost) => cost.name === name) : undefined;
    const style = `--colour:${PHASE_COLOURS[phaseOf(kind, name)]};--share:${lengthMs / (spans[0].lengthMs || 1)}`;

    return html`<tr class="system" style=${style}><th scope="row">${name}</th><td>${formatMs(lengthMs)}</td>
      ${rerun ? html`<td>${again && formatMs(again.meanMs)}</td><td>${again && formatMs(again.p95Ms)}</td>` : nothing}</tr>`;
  });

  return html`<table class="costs" aria-label="Systems of the frame">
    <thead><tr><th>system</th><th>then</th>${rerun ? html`<th>re-run</th><th>p95</th>` : nothing}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
