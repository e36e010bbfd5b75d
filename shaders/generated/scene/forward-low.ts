// Generated from shaders/scene/forward-low.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const forwardLow: Record<'plain' | 'textured' | 'posed' | 'plainSunOnly' | 'texturedSunOnly' | 'unlit' | 'plainIndoors' | 'texturedIndoors' | 'posedIndoors' | 'unlitIndoors', Shader> = {
plain: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'plain', true, loaders),
textured: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'textured', true, loaders),
posed: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'posed', true, loaders),
plainSunOnly: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'plainSunOnly', true, loaders),
texturedSunOnly: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'texturedSunOnly', true, loaders),
unlit: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'unlit', true, loaders),
plainIndoors: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'plainIndoors', true, loaders),
texturedIndoors: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'texturedIndoors', true, loaders),
posedIndoors: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'posedIndoors', true, loaders),
unlitIndoors: /* @__PURE__ */ lazyShader('scene/forward-low.wgsl', 'unlitIndoors', true, loaders),
};
