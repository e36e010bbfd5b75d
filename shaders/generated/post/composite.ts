// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const composite: Record<'plain' | 'withBloom', Shader> = {
plain: {
name: 'post/composite.wgsl (plain)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postComposite.plain),
wgsl: () => import('../wgsl.ts').then((all) => all.postComposite.plain),
},
withBloom: {
name: 'post/composite.wgsl (withBloom)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postComposite.withBloom),
wgsl: () => import('../wgsl.ts').then((all) => all.postComposite.withBloom),
},
};
