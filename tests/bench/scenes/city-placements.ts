// The campaign's fixed scenery, as model files and where they stand.

import text from '../../../assets/levels/city.json?raw';
import { isScenery } from '../../../engine/level/list-objects.ts';
import { loadLevel } from '../../../engine/level/reading/read-level.ts';
import { levelFormat } from '../../../game/sim/level/format.ts';
import { linearColor } from '../../../game/view/color.ts';

/** `load` is called once for each file. */
export async function placeCity<Model>(load: (url: string) => Promise<Model>) {
  const { objects } = await loadLevel(levelFormat, { name: 'city.json', text });
  const drawn = objects.filter((object) => object.prefab.model && isScenery(object));
  const models = new Map<string, Promise<Model>>();

  return Promise.all(
    drawn.map(async (object) => {
      const name = object.prefab.model;
      if (!models.has(name)) models.set(name, load(`city/${name}.glb`));

      const { at: position, rotation, scale, tint } = object;
      return { model: await models.get(name), position, rotation, scale, tint: linearColor(tint) };
    }),
  );
}
