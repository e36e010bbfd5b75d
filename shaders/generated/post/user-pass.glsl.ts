// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'struct XF{vec4 Wa;vec4 Bk;float KU;float PD;float ME;};',
'struct Ml{vec3 PY;vec2 Na;vec2 NU;vec2 Pd;float KU;vec4 Bk;};',
'layout(std140)uniform Oy{XF Mb;};',
'uniform highp sampler2D ZR;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nt(vec2 a){return textureLod(ZR,vec2(a),0.).xyz;}',
'vec2 Ek(){return vec2(uvec2(textureSize(ZR,0).xy));}',
'vec3 SH(Ml a){return a.PY;}',
'void main(){PI a=PI(gl_FragCoord,QA);Ml b=Ml(Nt(a.Na),a.Na,a.NU.xy,Ek(),Mb.KU,Mb.Bk);Dq=vec4(SH(b),1.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Oy":[0,0]},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-./01"),
},
};
