// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const lines: Shader = {
name: 'scene/lines.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneLines.default),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneLines.default),
};
