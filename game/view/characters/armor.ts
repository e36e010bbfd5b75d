// The soldier in each seat's colour: the same model, with its orange vertices painted again.

import type { ModelCatalog } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { linearColor } from '../color.ts';
import { colorOfSeat } from '../team/seat-colors.ts';

const SOLDIER_MODEL = 'soldier';

/** Of the soldier's paints, only the armour has this little green and blue for its red. */
const ORANGE = { mostGreen: 0.25, mostBlue: 0.05 };

function repaintColors(colors: Float32Array, [red, green, blue]: readonly number[]): Float32Array {
  const painted = colors.slice();

  for (let at = 0; at < colors.length; at += 4) {
    // The orange has full red, so what is left of it is the baked shade.
    const shade = colors[at];
    const isArmor = colors[at + 1] < shade * ORANGE.mostGreen && colors[at + 2] < shade * ORANGE.mostBlue;
    if (isArmor) painted.set([red * shade, green * shade, blue * shade], at);
  }
  return painted;
}

function repaint(model: ModelData, hex: string): ModelData {
  const color = linearColor(hex);
  const meshes = model.meshes.map((mesh) => ({
    ...mesh,
    primitives: mesh.primitives.map((part) => ({ ...part, colors: part.colors && repaintColors(part.colors, color) })),
  }));

  return { ...model, meshes };
}

/** The name of a seat's soldier, which is made when it is first asked for. */
export function soldierModelOf(models: ModelCatalog, seat: number): string {
  if (seat === 0) return SOLDIER_MODEL;

  const name = `game.soldier${colorOfSeat(seat)}`;
  if (!models.has(name)) models.set(name, repaint(models.data(SOLDIER_MODEL), colorOfSeat(seat)));
  return name;
}
