// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D Mb;in vec2 QA;layout(location=0)out vec4 Dq;void main(){PI a=PI(gl_FragCoord,QA);Dq=textureLod(Mb,vec2(a.Na),0.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {"Mb":{"texture":[0,0],"sampler":[0,1]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+"),
},
};
