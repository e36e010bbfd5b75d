// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneLines);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneLines);

export const lines: Shader = /* @__PURE__ */ lazyShader('scene/lines.wgsl', 'default', true, glsl, wgsl);
