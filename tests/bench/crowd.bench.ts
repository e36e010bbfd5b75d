// 500 skinned characters, each with its own clip and phase, beside the peers' ordinary animated characters.

import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression } from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { projectRoot } from '../../engine/tooling/entries.ts';
import { BACKENDS } from '../support/browser.ts';
import { atLeast, type Measurement } from './benchmark.ts';
import { compareEngines, cpuDetails, fastest, type Subject, TINY } from './engines/compare.ts';

const CHARACTERS = 500;
const ENGINES = ['retake', 'three', 'playcanvas'] as const;
const FRAMES = { warmUpFrames: 600, framesPerRound: 3 };
const ROUNDS = 3;

/**
 * The game's shambler with its skeleton and clips, cut down to the body of its coarsest level. The peers would pay for
 * each further mesh and we would not, and further triangles would only keep the software rasteriser busy.
 */
async function makeCharacter(): Promise<{ file: Uint8Array; triangles: number }> {
  await MeshoptDecoder.ready;
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  const document = await io.read(join(projectRoot, 'assets/models/cast/shambler.glb'));

  const levels = document
    .getRoot()
    .listNodes()
    .filter((node) => node.getMesh());
  const [body, ...eyes] = levels.pop().setName('body').getMesh().listPrimitives();

  for (const part of [...levels.map((node) => node.getMesh()), ...levels, ...eyes]) part.dispose();
  document.createExtension(EXTMeshoptCompression).dispose();
  return { file: await io.writeBinary(document), triangles: body.getIndices().getCount() / 3 };
}

export async function run(): Promise<Measurement[]> {
  const { file, triangles } = await makeCharacter();
  const subjects = BACKENDS.flatMap((api) =>
    ENGINES.map((engine): Subject => ({ engine, api, scene: 'crowd', count: CHARACTERS, instanced: false, ...FRAMES })),
  );

  const results = await compareEngines({
    name: 'crowd',
    subjects,
    rounds: ROUNDS,
    viewport: TINY,
    files: { 'character.glb': file },
    // Once for the sun and once for the camera.
    fewestTriangles: () => 2 * CHARACTERS * triangles,
  });
  const peers = results.filter(({ engine }) => engine !== 'retake');

  return results
    .filter(({ engine }) => engine === 'retake')
    .map(({ api, cpuMs }) =>
      atLeast({
        name: `crowd/${api}`,
        ratio: fastest(peers).cpuMs / cpuMs,
        target: 30,
        description: "main-thread CPU time of the fastest peer's animated characters, on either API, over ours",
        details: { retakeMs: cpuMs, ...cpuDetails(peers) },
      }),
    );
}
