// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const sky: Shader = {
name: 'scene/sky.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneSky.default),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneSky.default),
};
