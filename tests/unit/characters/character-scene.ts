// Plays a match on a bare floor and draws its characters into a scene, with no GPU.

import { frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { ModelCatalog } from '../../../engine/client/presentation/model-catalog.ts';
import { Presentation } from '../../../engine/client/presentation/presentation.ts';
import type { Page } from '../../../engine/client/presentation/view.ts';
import { PLAYBACK } from '../../../engine/render/scene/instance-list.ts';
import { RECORD } from '../../../engine/render/scene/record.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import type { CommandSource } from '../../../engine/sim/rules/definition.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { enemyCharacters } from '../../../game/view/characters/enemies.ts';
import { playerCharacter } from '../../../game/view/characters/player.ts';
import { arenaLevel } from '../game/arena.ts';
import { KINDS, loadCharacter } from './poses.ts';

const NAMES = ['soldier', 'rifle', 'shotgun', 'grenade', 'flaregun', 'flare', ...KINDS];
const CHARACTERS = { extract: [playerCharacter, enemyCharacters] };
const loaded = await Promise.all(NAMES.map(loadCharacter));

/** The character systems use neither the DOM nor the input, so any use of these two fails the test. */
function headlessPage(models: ModelCatalog): Page {
  const { proxy, revoke } = Proxy.revocable(Object.create(null), {});

  revoke();
  return { models, container: proxy, input: proxy };
}

export async function openCharacterScene(
  enemies: object[] = [],
  { players = 1, seat = 0, frame = CHARACTERS, objects = [] } = {},
) {
  const match = await Match.create(rules, { scenario: 'range', level: arenaLevel({ enemies, objects }), players });
  const lastingStates = new Map();
  const models = new ModelCatalog();
  const scene = new RenderScene();
  const presentation = new Presentation(match, {
    page: headlessPage(models),
    scene,
    lastingStates,
    seating: { shownSeat: seat, list: [], localInputs: [], followTime() {} },
    toolSystems: [],
    draw() {},
    onFault(fault) {
      throw fault;
    },
  });

  for (const [index, name] of NAMES.entries()) models.set(name, loaded[index]);
  presentation.slots = frameSchedule(frame, match.rules);
  scene.camera.position.set([0, 2, 20]);

  return {
    match,
    models,
    scene,
    presentation,
    lastingStates,

    /** One tick and one frame. */
    step(source?: CommandSource) {
      presentation.beforeTick();
      match.step(source);
      presentation.frame(1, undefined);
    },

    /** The first instance of a model in the last frame. */
    drawn(name: string) {
      const { instances } = scene;
      const index = instances.models.subarray(0, instances.count).indexOf(models.id(name));
      if (index < 0) return undefined;

      const floats = (word: number, count: number) => [
        ...instances.floats.subarray(index * RECORD.words + word).subarray(0, count),
      ];
      const share = (word: number) => (instances.words[index * RECORD.words + word] >>> 24) / 255;
      const playback = instances.playback.subarray(index * PLAYBACK.words);

      return {
        position: floats(RECORD.position, 3),
        rotation: floats(RECORD.rotation, 4),
        scale: floats(RECORD.scale, 3),
        opacity: share(RECORD.tint),
        flash: share(RECORD.flash),
        clip: models.data(name).clips[playback[PLAYBACK.clip]]?.name,
        seconds: playback[PLAYBACK.seconds],
        blend: playback[PLAYBACK.secondWeight],
        pose: instances.poses[index],
      };
    },
  };
}
