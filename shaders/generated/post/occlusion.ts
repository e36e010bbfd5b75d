// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const occlusion: Record<'measure' | 'blur' | 'apply', Shader> = {
measure: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'measure', true, loaders),
blur: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'blur', true, loaders),
apply: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'apply', true, loaders),
};
