// Generated from shaders/scene/forward-low.wgsl by `npm run shaders`. Do not edit.

import type { Shader } from '../../../engine/gpu/shader.ts';

export const forwardLow: Record<'plain' | 'textured' | 'posed' | 'plainSunOnly' | 'texturedSunOnly', Shader> = {
plain: {
name: 'scene/forward-low.wgsl (plain)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForwardLow.plain),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForwardLow.plain),
},
textured: {
name: 'scene/forward-low.wgsl (textured)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForwardLow.textured),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForwardLow.textured),
},
posed: {
name: 'scene/forward-low.wgsl (posed)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForwardLow.posed),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForwardLow.posed),
},
plainSunOnly: {
name: 'scene/forward-low.wgsl (plainSunOnly)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForwardLow.plainSunOnly),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForwardLow.plainSunOnly),
},
texturedSunOnly: {
name: 'scene/forward-low.wgsl (texturedSunOnly)',
hasFragment: true,
glsl: () => import('../glsl.ts').then((all) => all.sceneForwardLow.texturedSunOnly),
wgsl: () => import('../wgsl.ts').then((all) => all.sceneForwardLow.texturedSunOnly),
},
};
