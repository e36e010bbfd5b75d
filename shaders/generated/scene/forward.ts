// Generated from shaders/scene/forward.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneForward);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneForward);

export const forward: Record<'rigidPlain' | 'posedPlain' | 'rigidTextured' | 'posedTextured' | 'rigidCutout' | 'posedCutout', Shader> = {
rigidPlain: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidPlain', true, glsl, wgsl),
posedPlain: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedPlain', true, glsl, wgsl),
rigidTextured: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidTextured', true, glsl, wgsl),
posedTextured: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedTextured', true, glsl, wgsl),
rigidCutout: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidCutout', true, glsl, wgsl),
posedCutout: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedCutout', true, glsl, wgsl),
};
