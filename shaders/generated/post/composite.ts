// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import { lazyShader, type Shader } from '../../../engine/gpu/shader.ts';

const glsl = () => import('../glsl.ts').then((all) => all.postComposite);
const wgsl = () => import('../wgsl.ts').then((all) => all.postComposite);

export const composite: Record<'plain' | 'withBloom', Shader> = {
plain: /* @__PURE__ */ lazyShader('post/composite.wgsl', 'plain', true, glsl, wgsl),
withBloom: /* @__PURE__ */ lazyShader('post/composite.wgsl', 'withBloom', true, glsl, wgsl),
};
