// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const occlusion: Record<'measure' | 'blur' | 'apply', Shader> = {
measure: {
name: 'post/occlusion.wgsl (measure)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postOcclusion.measure),
wgsl: () => import('../wgsl.ts').then((all) => all.postOcclusion.measure),
},
blur: {
name: 'post/occlusion.wgsl (blur)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postOcclusion.blur),
wgsl: () => import('../wgsl.ts').then((all) => all.postOcclusion.blur),
},
apply: {
name: 'post/occlusion.wgsl (apply)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postOcclusion.apply),
wgsl: () => import('../wgsl.ts').then((all) => all.postOcclusion.apply),
},
};
