// The paints of the soldier's armour, weapons and supplies.

import { blend, glossy, glowing, PALETTE, paint, tone } from '../../kit/palette.ts';

const SATIN = 0.55;

export const GEAR = {
  armour: glossy(PALETTE.orange, SATIN),
  trim: glossy(PALETTE.chalk, SATIN),
  fatigues: blend(PALETTE.navy, PALETTE.concrete, 0.12),
  jacket: blend(PALETTE.navy, PALETTE.concrete, 0.06),
  webbing: tone(PALETTE.asphalt, 0.85),
  rubber: tone(PALETTE.ink, 1.9),
  canvas: tone(PALETTE.sand, 0.62),
  steel: glossy(PALETTE.steel, SATIN),
  gunmetal: glossy(tone(PALETTE.asphalt, 0.9), SATIN),
  visor: glossy(tone(PALETTE.ink, 0.5), 0.15),
  warning: glowing(paint(0xff2010), 2.5),
  lamp: glowing(PALETTE.lamp, 3),
} as const;
