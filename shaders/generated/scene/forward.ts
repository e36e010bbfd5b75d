// Generated from shaders/scene/forward.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

import { loaders } from '../load.ts';

export const forward: Record<'rigidPlain' | 'posedPlain' | 'rigidTextured' | 'posedTextured' | 'rigidCutout' | 'posedCutout', Shader> = {
rigidPlain: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidPlain', true, loaders),
posedPlain: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedPlain', true, loaders),
rigidTextured: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidTextured', true, loaders),
posedTextured: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedTextured', true, loaders),
rigidCutout: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'rigidCutout', true, loaders),
posedCutout: /* @__PURE__ */ lazyShader('scene/forward.wgsl', 'posedCutout', true, loaders),
};
