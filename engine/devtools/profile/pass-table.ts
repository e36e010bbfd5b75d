// The GPU's time for a recent frame, and for each of its passes.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { GpuTimings } from '../../gpu/device.ts';
import { formatMs, formatShare } from '../workbench/format.ts';
import { PHASE_COLORS } from './phases.ts';

/** Shares are of the passes' sum, which is more than the frame's time where they overlap. */
function table({ passes }: GpuTimings): TemplateResult {
  const sumMs = passes.reduce((sum, { ms }) => sum + ms, 0) || 1;
  const longestMs = Math.max(...passes.map(({ ms }) => ms)) || 1;

  const rows = passes.map(
    ({
      label,
      ms,
    }) => html`<tr class="system" style="--color:${PHASE_COLORS.draw};--share:${(ms / longestMs).toFixed(2)}">
      <th scope="row" title=${label}>${label}</th><td>${formatMs(ms)}</td><td>${formatShare(ms / sumMs)}</td></tr>`,
  );

  return html`<table class="costs" aria-label="Time by pass">
    <thead><tr><th>pass</th><th>ms</th><th>share</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

export function passTable({ display, client }: EngineHost): TemplateResult {
  const { device } = display.graphics;
  const timings = device.gpuTimings();

  return html`
    <h2>${client.graphics.software ? 'Software rasteriser' : 'GPU'} time
      <output aria-label="GPU time">${timings ? `${formatMs(timings.totalMs)} ms` : 'n/a'}</output></h2>
    ${timings?.passes.length ? table(timings) : nothing}
    ${device.capabilities.gpuTimers ? nothing : html`<p class="note">This browser gives no GPU timers here.</p>`}`;
}
