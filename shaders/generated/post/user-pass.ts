// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const userPass: Shader = {
name: 'post/user-pass.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postUserPass.default),
wgsl: () => import('../wgsl.ts').then((all) => all.postUserPass.default),
};
