// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const shadow: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', Shader> = {
rigid: {
name: 'scene/shadow.wgsl (rigid)',
hasFragment: false,
glsl: () => import('../glsl.ts').then((all) => all.sceneShadow.rigid),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneShadow.rigid),
},
posed: {
name: 'scene/shadow.wgsl (posed)',
hasFragment: false,
glsl: () => import('../glsl.ts').then((all) => all.sceneShadow.posed),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneShadow.posed),
},
rigidMasked: {
name: 'scene/shadow.wgsl (rigidMasked)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneShadow.rigidMasked),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneShadow.rigidMasked),
},
posedMasked: {
name: 'scene/shadow.wgsl (posedMasked)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneShadow.posedMasked),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneShadow.posedMasked),
},
};
