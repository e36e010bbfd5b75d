// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postUpscale);
const wgsl = () => import('../wgsl.ts').then((all) => all.postUpscale);

export const upscale: Shader = /* @__PURE__ */ lazyShader('post/upscale.wgsl', 'default', true, glsl, wgsl);
