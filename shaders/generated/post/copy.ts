// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const copy: Shader = {
name: 'post/copy.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postCopy.default),
wgsl: () => import('../wgsl.ts').then((all) => all.postCopy.default),
};
