// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.effectsSprites);
const wgsl = () => import('../wgsl.ts').then((all) => all.effectsSprites);

export const sprites: Shader = /* @__PURE__ */ lazyShader('effects/sprites.wgsl', 'default', true, glsl, wgsl);
