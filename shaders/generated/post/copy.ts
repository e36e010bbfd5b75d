// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const copy: Shader = /* @__PURE__ */ lazyShader('post/copy.wgsl', 'default', true, loaders);
