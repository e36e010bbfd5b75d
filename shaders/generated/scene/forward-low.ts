// Generated from shaders/scene/forward-low.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.sceneForwardLow);
const wgsl = () => import('../wgsl.ts').then((all) => all.sceneForwardLow);

export const forwardLow: Record<'plain' | 'textured' | 'posed' | 'plainSunOnly' | 'texturedSunOnly', Shader> = {
plain: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'plain', true, glsl, wgsl),
textured: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'textured', true, glsl, wgsl),
posed: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'posed', true, glsl, wgsl),
plainSunOnly: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'plainSunOnly', true, glsl, wgsl),
texturedSunOnly: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'texturedSunOnly', true, glsl, wgsl),
};
