// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const sky: Record<'clear' | 'withBeams', Shader> = {
clear: /* @__PURE__ */ lazyShader('scene/sky.wgsl', 'clear', true, loaders),
withBeams: /* @__PURE__ */ lazyShader('scene/sky.wgsl', 'withBeams', true, loaders),
};
