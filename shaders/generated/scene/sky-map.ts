// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneSkyMap);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneSkyMap);

export const skyMap: Shader = /* @__PURE__ */ lazyShader('scene/sky-map.wgsl', 'default', true, glsl, wgsl);
