// Overrun's frame system for enemies, on a scene that nothing renders.

import { frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { ModelCatalog } from '../../../engine/client/presentation/model-catalog.ts';
import { Presentation } from '../../../engine/client/presentation/presentation.ts';
import type { Page } from '../../../engine/client/presentation/view.ts';
import { loadModel } from '../../../engine/model/load-model.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import type { Match } from '../../../engine/sim/simulation.ts';
import { ENEMY_KINDS } from '../../../game/sim/level/markers.ts';
import { enemyCharacters } from '../../../game/view/characters/enemies.ts';

export async function presentEnemies(match: Match) {
  const models = new ModelCatalog();
  const scene = new RenderScene();
  const presentation = new Presentation(match, {
    page: { models } as Page,
    scene,
    lastingStates: new Map(),
    toolSystems: [],
    draw() {},
    onFault(fault) {
      throw fault;
    },
  });

  for (const name of ENEMY_KINDS.filter((kind) => kind !== 'stalker'))
    models.set(name, await loadModel(`assets/models/cast/${name}.glb`));
  presentation.slots = frameSchedule({ extract: [enemyCharacters] }, match.rules);
  return { presentation, scene };
}
