// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct Kr{mat4x4 Nr;mat4x4 BP[4];vec3 Xo;float KU;vec3 BD;float Kc;vec3 Aq;float Kz;vec3 HO;float Cq;vec3 DH;float Cy;vec3 Ic;float Nz;vec3 Zj;float QF;vec3 PQ;float CQ;vec3 WF;float Af;vec3 QV;float JB;vec4 UR;vec4 Tg;float MC;float Wu;float FA;float XD;};',
'struct Hs{vec4 IM;vec3 PY;};',
'layout(std140)uniform Nn{Kr IR;};',
'layout(location=0)in vec3 Nm;layout(location=1)in vec4 DF;out vec3 QA;void main(){vec3 a=Nm;vec4 b=DF;vec3 c=mix(a,IR.Xo,.005);Hs d=Hs(IR.Nr*vec4(c,1.),b.xyz*b.xyz*2.);gl_Position=d.IM;QA=d.PY;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'layout(std140)uniform Ny{Kr ZR;};',
'in vec3 QA;layout(location=0)out vec4 Dq;vec3 Nd(vec3 a){vec3 b=clamp(a,vec3(0.),vec3(256.))*.7;vec3 c=mix(b,vec3(dot(b,vec3(.2126,.7152,.0722))),.06);return clamp(c*(2.51*c+vec3(.03))/(c*(2.43*c+vec3(.59))+vec3(.14)),vec3(0.),vec3(1.));}',
'vec3 TN(vec3 a){vec3 b=1.055*pow(max(a,vec3(.0031308)),vec3(.41666666))-vec3(.055);return mix(b,a*12.92,lessThan(a,vec3(.0031308)));}',
'vec3 MR(vec3 a,bool b){if(b){return clamp(a,vec3(0.),vec3(256.));}return TN(Nd(a));}',
'void main(){Hs a=Hs(gl_FragCoord,QA);Dq=vec4(MR(a.PY,ZR.Cy>.5),1.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Nn":[0,1],"Ny":[0,1]},
textures: {},
vertex: /* @__PURE__ */ joinLines(lines, "()*+,"),
fragment: /* @__PURE__ */ joinLines(lines, "()*-./01"),
},
};
