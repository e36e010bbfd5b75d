// Overrun in a page, with a way to start it again and to count what it holds.

import { startClient } from 'retake-engine/client';
import type { Session } from '../../../engine/client/page-client.ts';
import { watchWasmMemory } from './wasm-memory.ts';

const wasmMB = watchWasmMemory();
const container = document.body.appendChild(document.createElement('main'));
let session: Session;

function keepSession(client) {
  session = client;
}

container.style.cssText = 'position: relative; height: 100vh';
startClient({
  container,
  load: () => import('../../../game/game.ts'),
  tools: [keepSession],
});

export async function restart(scenario: string, seed: number) {
  await session.start({ scenario, seed });
  session.resume();
}

export function holdings() {
  const { live, gpuBytes } = session.display.graphics.device.stats;
  const resources = Object.values(live).reduce((sum, count) => sum + count, 0);

  return { wasm: wasmMB(), resources, gpu: gpuBytes / 1e6, tick: session.world.tick };
}
