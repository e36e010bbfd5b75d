// Finding a stack's line in a game's source, with Windows' paths and line ends.

import { expect, test, vi } from 'vitest';
import { locateInSource } from '../../../engine/vite/source-line.ts';

vi.mock('node:path', async (original) => (await original()).win32);
vi.mock('node:url', () => ({ fileURLToPath: () => 'C:\\retake\\engine\\vite\\source-line.ts' }));
vi.mock('node:fs', () => ({ readFileSync: () => 'first();\r\nsecond();\r\n' }));

test.each(['C:/game', 'D:/game', '//server/share/game'])(
  "a game in %s is told apart from the engine's files on drive C",
  async (root) => {
    const urlToModuleMap = new Map([
      ['/world.ts', { file: 'C:/retake/engine/ecs/world.ts' }],
      ['/src/rules.ts', { file: `${root}/src/rules.ts` }],
    ]);
    const client = { moduleGraph: { urlToModuleMap }, transformRequest: async () => null };
    const server = { config: { root, base: '/' }, environments: { client } };
    const stack = 'at http://localhost/world.ts:1:1\nat http://localhost/src/rules.ts:2:1';

    expect(await locateInSource(server, stack)).toEqual({ file: 'src/rules.ts', line: 2, text: 'second();' });
  },
);
