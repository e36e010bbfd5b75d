// A second game beside the starter, with a glTF as its level and a model that a prefab and a step share.

import { GltfBuilder } from '../models/gltf-builder.ts';

const yard = new GltfBuilder();
yard.root({ name: 'Floor', mesh: yard.square(), rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2], scale: [9, 9, 9] });
yard.root({ name: 'Start', extras: { prefab: 'player' } });
yard.root({ name: 'Rock', translation: [4, 1, 0], extras: { prefab: 'rock' } });

const rock = new GltfBuilder();
rock.root({ mesh: rock.square() });

export const YARD_FILES = {
  'my yard.glb': yard.glb(),
  'rock.gltf': rock.gltf('rock.bin'),
  'rock.bin': rock.data,

  'sim.ts': `import { defineSim, loadModelTriangles } from 'retake-engine';
    import { defineLevelFormat, definePrefab, levelScenario } from 'retake-engine/level';
    import file from './my yard.glb?level';
    import model from './rock.gltf?model';

    const prefabs = [definePrefab('rock', { model, generateCollider: 'mesh' })];
    const yard = levelScenario(defineLevelFormat({ prefabs, navigation: true }), file, {
      async after() {
        if ((await loadModelTriangles(model)).indices.length !== 6) throw new Error('This is not the rock.');
      },
    });
    export const sim = defineSim({ tick: {}, scenarios: { yard } });`,

  'sim.test.ts': `import { createSimulation } from 'retake-engine';
    import { levelOf } from 'retake-engine/level';
    import { expect, test } from 'vitest';
    import { sim } from './sim.ts';

    test('starts', async () => expect(levelOf((await createSimulation(sim)).world).objects).toHaveLength(2));`,

  // As the manual of the first release told games to copy.
  'level-import.d.ts': `declare module '*?level' {
      const file: import('retake-engine').LevelFile;
      export default file;
    }`,
  'tsconfig.json': JSON.stringify({
    extends: '../tsconfig.json',
    compilerOptions: { skipLibCheck: false, types: [] },
    files: ['sim.ts', 'level-import.d.ts'],
  }),

  'index.html': '<script type="module">import { sim } from "./sim.ts"; console.log(sim);</script>',
  'vite.config.ts': `import { retake } from 'retake-engine/vite';
    export default { plugins: [retake({ prebake: 'sim.ts' })] };`,
};
