// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postAntialias);
const wgsl = () => import('../wgsl.ts').then((all) => all.postAntialias);

export const antialias: Shader = /* @__PURE__ */ lazyShader('post/antialias.wgsl', 'default', true, glsl, wgsl);
