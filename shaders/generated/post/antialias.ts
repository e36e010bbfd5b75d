// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const antialias: Record<'sameSize' | 'enlarging' | 'quick' | 'quickEnlarging', Shader> = {
sameSize: /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'sameSize', true, loaders),
enlarging: /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'enlarging', true, loaders),
quick: /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'quick', true, loaders),
quickEnlarging: /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'quickEnlarging', true, loaders),
};
