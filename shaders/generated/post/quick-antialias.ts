// Generated from shaders/post/quick-antialias.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const quickAntialias: Shader = /* @__PURE__ */ lazyShader('post/quick-antialias.wgsl', 'default', true, loaders);
