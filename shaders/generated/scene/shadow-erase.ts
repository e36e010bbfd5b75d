// Generated from shaders/scene/shadow-erase.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const shadowErase: Shader = /* @__PURE__ */ lazyShader('scene/shadow-erase.wgsl', 'default', false, loaders);
