// The headers that give the dev server's pages the finer clock.

import { resolveConfig } from 'vite';
import { expect, test } from 'vitest';
import { retake } from '../../../engine/vite/index.ts';

test('the dev and preview servers isolate their pages, unless the project says otherwise', async () => {
  const plain = await resolveConfig({ configFile: false, plugins: [retake()] }, 'serve');
  const isolating = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  expect(plain.server.headers).toEqual(isolating);
  expect(plain.preview.headers).toEqual(isolating);

  const headers = { 'Cross-Origin-Embedder-Policy': 'credentialless' };
  const own = await resolveConfig({ configFile: false, plugins: [retake()], server: { headers } }, 'serve');
  expect(own.server.headers).toEqual({ ...isolating, ...headers });
});
