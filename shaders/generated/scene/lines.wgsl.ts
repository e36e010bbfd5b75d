// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct Kr{Nr:mat4x4f,BP:array<mat4x4f,4>,Xo:vec3f,KU:f32,BD:vec3f,Kc:f32,Aq:vec3f,Kz:f32,HO:vec3f,Cq:f32,DH:vec3f,Cy:f32,Ic:vec3f,Nz:f32,Zj:vec3f,QF:f32,PQ:vec3f,CQ:f32,WF:vec3f,Af:f32,QV:vec3f,JB:f32,UR:vec4f,Tg:vec4f,MC:f32,Wu:f32,FA:f32,XD:f32,}',
'@group(0)@binding(1)var<uniform>Sb:Kr;const Kd:f32=256.;fn Nd(a:vec3f)->vec3f{let b=clamp(a,vec3f(0.),vec3f(Kd))*.7;let c=mix(b,vec3f(dot(b,vec3f(.2126,.7152,.0722))),.06);return saturate((c*(2.51*c+.03))/(c*(2.43*c+.59)+.14));}',
'fn TN(a:vec3f)->vec3f{let b=1.055*pow(max(a,vec3f(.0031308)),vec3f(1./2.4))-.055;return select(b,a*12.92,a<vec3f(.0031308));}',
'fn MR(a:vec3f,b:bool)->vec3f{if(b){return clamp(a,vec3f(0.),vec3f(Kd));}return TN(Nd(a));}',
'struct Hs{@builtin(position)IM:vec4f,@location(0)PY:vec3f,}',
'@vertex fn vertexMain(@location(0)a:vec3f,@location(1)b:vec4f)->Hs{let c=mix(a,Sb.Xo,.005);return Hs(Sb.Nr*vec4f(c,1.),b.rgb*b.rgb*2.);}',
'@fragment fn fragmentMain(a:Hs)->@location(0)vec4f{return vec4f(MR(a.PY,Sb.Cy>.5),1.);}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-."),
};
