// Page side of the Device tests: opens each back end, and draws small pictures to read back.

import { loadBackend } from '../../../engine/client/graphics/load-backend.ts';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';

export const devices = { null: createNullDevice() };

export async function open(backend) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  devices[backend] = (await (await loadBackend(backend))(canvas)).device;
}

export function asShader({ wgsl, hasFragment, glsl }) {
  return { name: 'inline', wgsl, hasFragment, glsl: async () => glsl };
}

/** Runs `record` in one pass over a new target, and returns the target's pixels as RGBA arrays. */
export async function paint(
  device,
  { width = 1, height = 1, format = 'rgba8unorm', clear = [0, 0, 0, 1], depth },
  record,
) {
  const texture = device.createTexture({ label: 'result', format, width, height, renderTarget: true });

  device.beginFrame();
  const pass = device.beginPass({ label: 'paint', color: { texture, clear }, depth });
  record(pass);
  pass.end();
  device.endFrame();

  const values = await device.readPixels(texture);
  device.release(texture);
  return Array.from({ length: width * height }, (_, index) => [...values.subarray(index * 4, index * 4 + 4)]);
}

/** Covers a target with one triangle of `translation`. */
export async function fill(device, translation, layout, resources, { blend, ...target } = {}) {
  const shader = asShader(translation);
  const colorFormat = target.format ?? 'rgba8unorm';
  const pipeline = await device.createPipeline({ label: 'fill', shader, bindGroups: [layout], colorFormat, blend });
  const group = device.createBindGroup({ label: 'fill', layout, resources });

  return paint(device, target, (pass) => {
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3);
  });
}

/** What each API's own compiler says against a shader. */
export async function compileNatively(shaders) {
  const gl = document.createElement('canvas').getContext('webgl2');
  const gpu = await (await navigator.gpu.requestAdapter()).requestDevice();
  const problems = [];

  for (const { name, wgsl, glsl } of shaders) {
    const program = gl.createProgram();
    const stages = [gl.createShader(gl.VERTEX_SHADER), gl.createShader(gl.FRAGMENT_SHADER)];
    for (const [index, stage] of stages.entries()) {
      gl.shaderSource(stage, index === 0 ? glsl.vertex : glsl.fragment);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
    }

    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      problems.push(
        `WebGL2 ${name}: ${stages.map((stage) => gl.getShaderInfoLog(stage))} ${gl.getProgramInfoLog(program)}`,
      );
    }

    gpu.pushErrorScope('validation');
    gpu.createShaderModule({ code: wgsl });
    const error = await gpu.popErrorScope();
    if (error) problems.push(`WebGPU ${name}: ${error.message}`);
  }
  return problems;
}
