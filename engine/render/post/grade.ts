// Turns a colour grade and the player's brightness into the numbers that `shaders/post/grade.wgsl` reads.

import type { Color, Grade } from '../scene/environment.ts';
import { encodedLight } from '../srgb.ts';

/** How far a temperature or a tint of 1 moves a channel, as a share of its display value. */
const BALANCE_RANGE = 0.2;
const BLACK: Color = [0, 0, 0];
const WHITE: Color = [1, 1, 1];

/** `balance` to `gamma`, as in `PostFrame` in shaders/post/frame.wgsl. */
export function gradeUniforms(grade: Grade, brightness: number): number[] {
  const { shadows = BLACK, highlights = WHITE } = grade;
  const warmth = BALANCE_RANGE * within(grade.temperature, -1, 1, 0);
  const magenta = BALANCE_RANGE * within(grade.tint, -1, 1, 0);
  const balance = [1 + warmth, 1 - magenta, 1 - warmth];
  const luminance = 0.2126 * balance[0] + 0.7152 * balance[1] + 0.0722 * balance[2];

  return [
    ...balance.map((gain) => gain / luminance),
    within(grade.saturation, 0, 4, 1),
    ...BLACK.map((usual, channel) => encodedLight(within(shadows[channel], 0, 1, usual))),
    within(grade.contrast, 0.25, 4, 1),
    ...WHITE.map((usual, channel) => encodedLight(within(highlights[channel], 0, 1, usual))),
    1 / (within(grade.brightness, 0.25, 4, 1) * brightness),
  ];
}

/** A value that is missing or not a number has no effect, where in the shader it would blank the picture. */
function within(value: number | undefined, least: number, most: number, usual: number): number {
  return value === undefined || Number.isNaN(value) ? usual : Math.min(Math.max(value, least), most);
}
