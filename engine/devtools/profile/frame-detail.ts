// One frame laid open: a flame chart, and its systems by cost beside the result of re-running its tick.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { formatMs } from '../workbench/format.ts';
import type { Frame } from './frame-history.ts';
import { PHASE_COLORS, phaseFinder } from './phases.ts';
import type { Rerun } from './rerun.ts';
import { flatten, sliceFrame } from './slices.ts';

/** A slice with less than this share of the chart would be under a pixel wide. */
const THINNEST_SHARE = 0.003;

/** Ticks and drawing are laid end to end, since a stepped tick can run long before its frame is drawn. */
export function flameChart(host: EngineHost, frame: Frame): TemplateResult {
  const phaseOf = phaseFinder(host);
  const groups = sliceFrame(frame).inner;
  const wholeMs = groups.reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0);
  const bars: TemplateResult[] = [];
  let passedMs = 0;
  let deepest = 0;

  for (const group of groups) {
    for (const { name, kind, depth, startMs, endMs } of flatten(group)) {
      const share = (endMs - startMs) / wholeMs;
      if (!(share >= THINNEST_SHARE)) continue;

      const color = PHASE_COLORS[kind === 'tick' || kind === 'view' ? phaseOf(kind, name) : 'other'];
      const place = `left:${((passedMs + startMs - group.startMs) / wholeMs) * 100}%;width:${share * 100}%`;
      deepest = Math.max(deepest, depth);
      bars.push(html`<span style="${place};--depth:${depth - 1};background:${color}"
        title="${name}: ${formatMs(endMs - startMs)} ms">${name}</span>`);
    }
    passedMs += group.endMs - group.startMs;
  }
  return html`<div class="flame" style="--depth:${deepest}">${bars}</div>`;
}

/** Of a frame with several ticks, only `tick` is listed, so that the columns can be compared. */
export function frameCosts(host: EngineHost, frame: Frame, tick: number | undefined, rerun?: Rerun): TemplateResult {
  const phaseOf = phaseFinder(host);
  const spans = frame.spans
    .filter((span) => span.kind === 'view' || (span.kind === 'tick' && span.tick === tick))
    .sort((first, second) => second.lengthMs - first.lengthMs);

  const rows = spans.map(({ name, kind, lengthMs }) => {
    const again = kind === 'tick' ? rerun?.costs.find((cost) => cost.name === name) : undefined;
    const style = `--color:${PHASE_COLORS[phaseOf(kind, name)]};--share:${lengthMs / (spans[0].lengthMs || 1)}`;

    return html`<tr class="system" style=${style}><th scope="row">${name}</th><td>${formatMs(lengthMs)}</td>
      ${rerun ? html`<td>${again && formatMs(again.meanMs)}</td><td>${again && formatMs(again.p95Ms)}</td>` : nothing}</tr>`;
  });

  return html`<table class="costs" aria-label="Systems of the frame">
    <thead><tr><th>system</th><th>then</th>${rerun ? html`<th>re-run</th><th>p95</th>` : nothing}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
