// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const antialias: Shader = {
name: 'post/antialias.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postAntialias.default),
wgsl: () => import('../wgsl.ts').then((all) => all.postAntialias.default),
};
