// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const bloom: Record<'extract' | 'down' | 'up', Shader> = {
extract: {
name: 'post/bloom.wgsl (extract)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postBloom.extract),
wgsl: () => import('../wgsl.ts').then((all) => all.postBloom.extract),
},
down: {
name: 'post/bloom.wgsl (down)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postBloom.down),
wgsl: () => import('../wgsl.ts').then((all) => all.postBloom.down),
},
up: {
name: 'post/bloom.wgsl (up)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.postBloom.up),
wgsl: () => import('../wgsl.ts').then((all) => all.postBloom.up),
},
};
