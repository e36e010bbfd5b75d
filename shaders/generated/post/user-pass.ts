// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const userPass: Shader = /* @__PURE__ */ lazyShader('post/user-pass.wgsl', 'default', true, loaders);
