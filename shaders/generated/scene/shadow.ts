// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneShadow);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneShadow);

export const shadow: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', Shader> = {
rigid: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'rigid', false, glsl, wgsl),
posed: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'posed', false, glsl, wgsl),
rigidMasked: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'rigidMasked', true, glsl, wgsl),
posedMasked: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'posedMasked', true, glsl, wgsl),
};
