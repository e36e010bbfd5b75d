// The paints of the soldier's armour, weapons and supplies.

import { blend, glossy, glowing, PALETTE, paint, tone } from '../../kit/palette.ts';

const SATIN = 0.55;

export const GEAR = {
  armour: glossy(PALETTE.orange, SATIN),
  trim: glossy(PALETTE.chalk, SATIN),
  fatigues: blend(PALETTE.navy, PALETTE.asphalt, 0.45),
  jacket: tone(blend(PALETTE.navy, PALETTE.asphalt, 0.3), 0.85),
  webbing: tone(PALETTE.ink, 1.7),
  rubber: tone(PALETTE.ink, 1.25),
  canvas: tone(PALETTE.sand, 0.55),
  steel: glossy(PALETTE.steel, SATIN),
  gunmetal: glossy(tone(PALETTE.asphalt, 0.6), SATIN),
  visor: glossy(tone(PALETTE.ink, 0.5), 0.15),
  warning: glowing(paint(0xff2010), 2.5),
  lamp: glowing(PALETTE.lamp, 3),
} as const;
