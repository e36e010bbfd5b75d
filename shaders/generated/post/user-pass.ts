// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postUserPass);
const wgsl = () => import('../wgsl.ts').then((all) => all.postUserPass);

export const userPass: Shader = /* @__PURE__ */ lazyShader('post/user-pass.wgsl', 'default', true, glsl, wgsl);
