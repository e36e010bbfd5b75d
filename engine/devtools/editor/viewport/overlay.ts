// Draws handles, guides and the readout as SVG over the picture: sharp, on top, and the same on both back ends.

import { html, nothing, render, type SVGTemplateResult, svg } from 'lit-html';
import { RADIANS_PER_DEGREE } from '../../../level/reading/make-object.ts';
import type { Pixel, View } from './geometry/view.ts';
import { REACH } from './handles/reach.ts';
import type { Drawing, HandleLook } from './pointer.ts';

const STYLES = `
.viewport { position: absolute; inset: 0; overflow: hidden; pointer-events: auto; touch-action: none; user-select: none; outline: none; }
.viewport svg { position: absolute; width: 100%; height: 100%; fill: none; stroke-linecap: round; stroke-linejoin: round; pointer-events: none; }
.viewport .x { color: #ff6b62; } .viewport .y { color: #8be35c; } .viewport .z { color: #5ca8ff; }
.viewport .plain { color: #f4f7fb; } .viewport .value { color: #ff9ff0; }
.viewport .behind { opacity: .65; }
.viewport .held { color: #ffd45e; opacity: 1; }
.viewport .shade { stroke: #000a; stroke-width: 4.5; }
.viewport .stroke { stroke: currentColor; stroke-width: 2.5; }
.viewport .area .stroke { fill: currentColor; fill-opacity: .4; stroke-width: 1.5; }
.viewport .area .shade { stroke-width: 3; }
.viewport .knob { fill: currentColor; stroke: #000c; stroke-width: 1.2; }
.viewport .grip { pointer-events: fill; }
.viewport .guides { stroke: #ffd45e; stroke-width: 1.5; }
.viewport .frame { fill: #4fd8eb22; stroke: #4fd8eb; }
.viewport text { font: 600 12px system-ui, sans-serif; fill: currentColor; stroke: #000d; stroke-width: 3; paint-order: stroke; }
.viewport output {
  position: absolute; padding: 2px 7px; border-radius: 5px; background: #10141ce6; color: #fff; white-space: nowrap;
  font: 600 13px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; pointer-events: none;
}`;

const KNOBS = {
  arrow: 'M9 0L-8 6.5V-6.5Z',
  square: 'M-6-6H6V6H-6Z',
  dot: 'M-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0',
  area: '',
} as const;

/** In pixels. */
const LABEL_DROP = 20;
const READOUT_GAP = 18;

function pathOf(pixels: readonly Pixel[]): string {
  return pixels.map(([x, y], index) => `${index ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

function classesOf({ name, color, shape, isBehind }: HandleLook, held?: string): string {
  return [color, shape, name === held ? 'held' : '', isBehind ? 'behind' : ''].join(' ');
}

function lineOf(handle: HandleLook, held?: string): SVGTemplateResult {
  const { grip, line = [], label } = handle;

  return svg`<g class=${classesOf(handle, held)}>
    <path class="shade" d=${pathOf(line)} /><path class="stroke" d=${pathOf(line)} />
    <text x=${grip[0] + REACH.grip} y=${grip[1] + LABEL_DROP}>${label}</text>
  </g>`;
}

function gripOf(handle: HandleLook, held?: string): SVGTemplateResult {
  const { name, grip, shape, line = [] } = handle;
  const [x, y] = grip;
  const degrees = shape === 'arrow' ? Math.atan2(y - line[0][1], x - line[0][0]) / RADIANS_PER_DEGREE : 0;

  return svg`<g data-handle=${name} class=${classesOf(handle, held)}>
    <path class="knob" d=${KNOBS[shape]} transform="translate(${x} ${y}) rotate(${degrees})" />
    <circle class="grip" cx=${x} cy=${y} r=${REACH.grip} />
  </g>`;
}

export function drawOverlay(element: HTMLElement, view: View, drawing: Drawing, pointer?: Pixel): void {
  const { handles = [], guides = [], held, frame, readout, cursor = '' } = drawing;
  const lines = guides.flatMap((points) => points.slice(1).map((to, index) => view.lineOf(points[index], to)));
  const [from, to] = frame ?? [];

  element.style.cursor = cursor;
  render(
    html`<style>${STYLES}</style>
      <svg aria-hidden="true">
        <path class="guides" d=${lines.map(pathOf).join('')} />
        <path class="frame" d=${from && to ? `${pathOf([from, [to[0], from[1]], to, [from[0], to[1]]])}Z` : ''} />
        ${handles.map((handle) => lineOf(handle, held))}
        ${handles.map((handle) => gripOf(handle, held))}
      </svg>
      ${
        readout && pointer
          ? html`<output style="left: ${pointer[0] + READOUT_GAP}px; top: ${pointer[1] + READOUT_GAP}px">${readout}</output>`
          : nothing
      }`,
    element,
  );
}
