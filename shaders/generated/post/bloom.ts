// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postBloom);
const wgsl = () => import('../wgsl.ts').then((all) => all.postBloom);

export const bloom: Record<'extract' | 'down' | 'up', Shader> = {
extract: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'extract', true, glsl, wgsl),
down: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'down', true, glsl, wgsl),
up: /* @__PURE__ */ lazyShader('post/bloom.wgsl', 'up', true, glsl, wgsl),
};
