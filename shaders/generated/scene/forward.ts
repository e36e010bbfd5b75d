// Generated from shaders/scene/forward.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const forward: Record<'rigidPlain' | 'posedPlain' | 'rigidTextured' | 'posedTextured' | 'rigidCutout' | 'posedCutout', Shader> = {
rigidPlain: {
name: 'scene/forward.wgsl (rigidPlain)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.rigidPlain),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.rigidPlain),
},
posedPlain: {
name: 'scene/forward.wgsl (posedPlain)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.posedPlain),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.posedPlain),
},
rigidTextured: {
name: 'scene/forward.wgsl (rigidTextured)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.rigidTextured),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.rigidTextured),
},
posedTextured: {
name: 'scene/forward.wgsl (posedTextured)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.posedTextured),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.posedTextured),
},
rigidCutout: {
name: 'scene/forward.wgsl (rigidCutout)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.rigidCutout),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.rigidCutout),
},
posedCutout: {
name: 'scene/forward.wgsl (posedCutout)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForward.posedCutout),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForward.posedCutout),
},
};
