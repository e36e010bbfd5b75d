// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const bloom: Record<'extract' | 'down' | 'up', Shader> = {
extract: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'extract', true, loaders),
down: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'down', true, loaders),
up: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'up', true, loaders),
};
