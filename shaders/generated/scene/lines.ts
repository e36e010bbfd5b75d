// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const lines: Shader = /* @__PURE__ */ lazyShader('scene/lines.wgsl', 'default', true, loaders);
