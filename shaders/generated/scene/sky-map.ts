// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const skyMap: Shader = {
name: 'scene/sky-map.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneSkyMap.default),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneSkyMap.default),
};
