// Generated from shaders/scene/shadow-erase.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {},
vertex: `#version 300 es
precision highp float;
precision highp int;
void main() {
uint corner = uint(gl_VertexID);
gl_Position = vec4(((vec2(float((corner & 1u)), float((corner >> 1u))) * 4.0) - vec2(1.0)), 1.0, 1.0);
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
void main() {}`,
},
};
