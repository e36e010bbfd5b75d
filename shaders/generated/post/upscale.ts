// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const upscale: Shader = {
name: 'post/upscale.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postUpscale.default),
wgsl: () => import('../wgsl.ts').then((all) => all.postUpscale.default),
};
