// Overrun in a page, with a way to start it again and to count what it holds.

import { startClient } from 'retake-engine/client';
import { type EngineHost, hostOf } from '../../../engine/client/tools/engine-host.ts';
import { watchWasmMemory } from './wasm-memory.ts';

const wasmMB = watchWasmMemory();
const container = document.body.appendChild(document.createElement('main'));
let host: EngineHost;

function keepHost(client) {
  host = hostOf(client);
}

container.style.cssText = 'position: relative; height: 100vh';
startClient({
  container,
  load: () => import('../../../game/game.ts'),
  tools: [keepHost],
});

export async function restart(scenario: string, seed: number) {
  await host.client.start({ scenario, seed });
  host.resume();
}

export function usage() {
  const { live, gpuBytes } = host.display.graphics.device.stats;
  const resources = Object.values(live).reduce((sum, count) => sum + count, 0);

  return { wasm: wasmMB(), resources, gpu: gpuBytes / 1e6, tick: host.world.tick };
}
