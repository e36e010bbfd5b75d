// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postOcclusion);
const wgsl = () => import('../wgsl.ts').then((all) => all.postOcclusion);

export const occlusion: Record<'measure' | 'blur' | 'apply', Shader> = {
measure: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'measure', true, glsl, wgsl),
blur: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'blur', true, glsl, wgsl),
apply: /* @__PURE__ */ lazyShader('post/occlusion.wgsl', 'apply', true, glsl, wgsl),
};
