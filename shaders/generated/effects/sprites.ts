// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const sprites: Shader = {
name: 'effects/sprites.wgsl',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.effectsSprites.default),
wgsl: () => import('../wgsl.ts').then((all) => all.effectsSprites.default),
};
