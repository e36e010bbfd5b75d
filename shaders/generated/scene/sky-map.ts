// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const skyMap: Shader = /* @__PURE__ */ lazyShader('scene/sky-map.wgsl', 'default', true, loaders);
