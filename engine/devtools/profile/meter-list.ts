// The meters of the loop, the picture and the world.

import { html, type TemplateResult } from 'lit-html';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { formatBytes, formatCount, formatMs, formatShare } from '../workbench/format.ts';

const UNKNOWN = 'n/a';
const BODY = 'engine.Body';

export type Reading = readonly [label: string, value: string, explanation?: string];

/** What the workbench knows of itself. */
export interface OwnFigures {
  readonly costMs: number;
  readonly resolutionMs: number;
}

export function readingList(readings: readonly Reading[]): TemplateResult {
  const items = readings.map(
    ([label, value, about]) => html`<div title=${about ?? label}><dt>${label}</dt><dd>${value}</dd></div>`,
  );
  return html`<dl>${items}</dl>`;
}

function readings({ matchLoop, display, controller }: EngineHost, { costMs, resolutionMs }: OwnFigures): Reading[] {
  const { meters } = matchLoop.loop;
  const { world } = controller.match;
  const { stats } = display.graphics.device;
  const body = world.components.find(({ name }) => name === BODY);
  const heapBytes = (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize;
  const clockNote = crossOriginIsolated ? '' : ' Serve the page with COOP and COEP for a finer one.';

  return [
    ['Update rate', `${meters.updateRate.toFixed(0)}/s`],
    ['Render rate', `${meters.renderRate.toFixed(0)}/s`],
    ['Update load', formatShare(meters.updateLoad), 'The share of real time spent in ticks'],
    ['Render load', formatShare(meters.renderLoad), 'The share of real time spent in frame systems'],
    ['Ticks a frame', meters.ticksPerFrame.toFixed(2)],
    ['Dropped', `${(meters.droppedMs / 1000).toFixed(2)} s`, 'Real time that was never simulated'],
    ['Draws', formatCount(stats.frame.drawCalls)],
    ['Triangles', formatCount(stats.frame.triangles)],
    ['Entities', formatCount(world.entityCount)],
    ['Bodies', formatCount(body ? world.query(body).length : 0)],
    ['JS heap', heapBytes === undefined ? UNKNOWN : formatBytes(heapBytes)],
    ['GPU memory', formatBytes(stats.gpuBytes)],
    ['Recording', formatBytes(controller.timeline.bytes)],
    ['Quality', `${display.tier} ${formatShare(display.renderScale)}`, 'The tier and the render scale'],
    ['Workbench', `${formatMs(costMs)} ms`, 'Its own script and layout, for each frame'],
    [
      'Clock step',
      `${(resolutionMs * 1000).toFixed(0)} µs`,
      `Means are finer than the clock; p95 and max are not.${clockNote}`,
    ],
  ];
}

export function meterList(host: EngineHost, own: OwnFigures): TemplateResult {
  return readingList(readings(host, own));
}
