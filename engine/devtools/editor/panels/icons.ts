// The editor's icons, as strokes in a square of 16.

import { html, type TemplateResult } from 'lit-html';

const ICONS = {
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  move: 'M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2',
  turn: 'M13.5 8a5.5 5.5 0 1 1-1.9-4.2M12 1v3.2H8.8',
  scale: 'M2 9h5v5H2zM7 9l7-7M9.5 2H14v4.5',
  block: 'M8 1.5l6 3v7l-6 3-6-3v-7zM2 4.5l6 3 6-3M8 7.5v7',
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5H10a3.75 3.75 0 0 1 0 7.5H6',
  redo: 'M10.5 2.5l3 3-3 3M13.5 5.5H6a3.75 3.75 0 0 0 0 7.5h4',
  play: 'M4.5 2.5v11l9-5.5z',
  start: 'M3.5 14.5v-12M3.5 2.5h9l-2 3 2 3h-9',
  cursor: 'M3.5 2l9.5 7-4.5.5L6 13.5z',
  retake: 'M2.5 8a5.5 5.5 0 1 0 1.9-4.2M4 1v3.2h3.2M7 6v4l3.2-2z',
  check: 'M2.5 8.5l3.5 4 7.5-9',
  focus: 'M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5M7 8a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  duplicate: 'M5.5 5.5H14V14H5.5zM2 10.5V2h8.5',
  remove: 'M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4',
  up: 'M3.5 10L8 5.5l4.5 4.5',
  down: 'M3.5 6L8 10.5 12.5 6',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}
