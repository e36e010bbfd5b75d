// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postCopy);
const wgsl = () => import('../wgsl.ts').then((all) => all.postCopy);

export const copy: Shader = /* @__PURE__ */ lazyShader('post/copy.wgsl', 'default', true, glsl, wgsl);
