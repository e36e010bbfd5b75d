// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const composite: Record<'plain' | 'withBloom', Shader> = {
plain: /* @__PURE__ */ lazyShader('post/composite.wgsl', 'plain', true, loaders),
withBloom: /* @__PURE__ */ lazyShader('post/composite.wgsl', 'withBloom', true, loaders),
};
