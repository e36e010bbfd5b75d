// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const shadow: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', Shader> = {
rigid: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'rigid', false, loaders),
posed: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'posed', false, loaders),
rigidMasked: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'rigidMasked', true, loaders),
posedMasked: /* @__PURE__ */ lazyShader('scene/shadow.wgsl', 'posedMasked', true, loaders),
};
