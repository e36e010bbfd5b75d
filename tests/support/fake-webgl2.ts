// A WebGL2 context that accepts every call and records it. Each constant is its own name.

import { CheckedDevice } from '../../engine/gpu/checked-device.ts';
import { openWebGl2 } from '../../engine/gpu/webgl2/open.ts';

export async function openFakeWebGl2({
  adapterName = 'ANGLE (Apple, Metal)',
  extensions = {},
  sampleCounts = [8, 4, 2],
} = {}) {
  const calls: [name: string, ...values: unknown[]][] = [];
  const answers = {
    isContextLost: () => false,
    getExtension: (name) => extensions[name] ?? null,
    getParameter: (name) => (name === 'RENDERER' ? adapterName : 8192),
    getInternalformatParameter: () => Int32Array.from(sampleCounts),
    getProgramParameter: () => true,
    getUniformBlockIndex: () => 0,
  };

  const canvas = Object.assign(new EventTarget(), { getContext: () => gl });
  const gl = new Proxy(
    {},
    {
      get(_, name: string) {
        if (name === 'canvas') return canvas;
        if (/^[A-Z]/.test(name)) return name;

        return (...values) => {
          calls.push([name, ...values]);
          return name in answers ? answers[name](...values) : {};
        };
      },
    },
  );

  const { backend } = await openWebGl2(canvas);
  const callsTo = (name: string) => calls.filter(([called]) => called === name).map(([, ...values]) => values);
  return { device: new CheckedDevice(backend, 4, 4), calls, callsTo };
}
