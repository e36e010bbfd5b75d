// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const sprites: Shader = /* @__PURE__ */ lazyShader('effects/sprites.wgsl', 'default', true, loaders);
