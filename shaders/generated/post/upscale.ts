// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const upscale: Shader = /* @__PURE__ */ lazyShader('post/upscale.wgsl', 'default', true, loaders);
