// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneSky);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneSky);

export const sky: Shader = /* @__PURE__ */ lazyShader('scene/sky.wgsl', 'default', true, glsl, wgsl);
