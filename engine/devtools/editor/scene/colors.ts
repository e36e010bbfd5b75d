// The colours that tell the editor's things apart, as sRGB `0xRRGGBB`.

import { parseColor } from '../../../level/color.ts';
import { JOINTS } from '../../../level/format/built-in.ts';
import type { Level } from '../../../level/level.ts';
import type { LevelObject } from '../../../level/object.ts';

export const COLOR = {
  selected: 0xffa828,
  hovered: 0x8fe3ff,
  start: 0x3fe07a,
  barrier: 0xff5a5a,
  sensor: 0x58e0c0,
  joint: 0xffe040,
  axis: 0xff5090,
  limit: 0x40c8ff,
  missing: 0xff30e0,
  path: 0x7ab8ff,
  grid: 0x66707f,
  /** Beside a bold line, so that it shows on any ground. */
  rim: 0x101216,
} as const;

/** None is near the colour of the selection, the start or a barrier. */
const MARKER_COLORS = [0x4f9dff, 0xb57bff, 0xff6fb0, 0x2fd0d8, 0xd8d84a, 0xd040c0, 0x6a68ff, 0xb09070];

/** Of whatever stands for an object where it has no model. A game's markers take the colours in turn. */
export function colorOf({ prefab, tint, body, values }: LevelObject, { prefabs }: Level): number {
  const { name, origin, marker } = prefab;

  if (tint) return parseColor(tint);
  if (!marker) return body.sensor ? COLOR.sensor : COLOR.barrier;
  if (origin === 'engine') {
    if (JOINTS.some((joint) => joint.name === name)) return COLOR.joint;
    return typeof values.colour === 'string' ? parseColor(values.colour) : COLOR.start;
  }

  const markers = [...prefabs.values()].filter((each) => each.marker && each.origin !== 'engine');

  // One that only another object can hold is not among them.
  const place = markers.findIndex((each) => each.name === name);
  return MARKER_COLORS[(place < 0 ? markers.length + name.length : place) % MARKER_COLORS.length];
}

/** For a shape's edges: dark on all but a dark tint. */
export function edgeColorOn(tint: number): number {
  const brightest = Math.max(tint >> 16, (tint >> 8) & 255, tint & 255);
  return brightest < 0x50 ? 0x9094a0 : (tint >> 2) & 0x3f3f3f;
}
