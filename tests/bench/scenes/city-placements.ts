// The campaign's fixed scenery, as model files and where they stand.

import text from '../../../assets/levels/city.json?raw';
import { rotationOf } from '../../../game/sim/level/colliders.ts';
import { parseLevel } from '../../../game/sim/level/parse.ts';
import { isFixed } from '../../../game/sim/level/scenery.ts';
import { linearColor } from '../../../game/view/color.ts';

/** `load` is called once for each file. */
export function placeCity<Model>(load: (url: string) => Promise<Model>) {
  const { objects, prefabs } = parseLevel({ name: 'city.json', text });
  const drawn = objects.filter((object) => prefabs[object.prefab].model && isFixed(object, prefabs[object.prefab]));
  const models = new Map<string, Promise<Model>>();

  return Promise.all(
    drawn.map(async (object) => {
      const name = prefabs[object.prefab].model;
      if (!models.has(name)) models.set(name, load(`city/${name}.glb`));

      const { at: position, scale, tint } = object;
      return { model: await models.get(name), position, rotation: rotationOf(object), scale, tint: linearColor(tint) };
    }),
  );
}
