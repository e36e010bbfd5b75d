// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const antialias: Shader = /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'default', true, loaders);
