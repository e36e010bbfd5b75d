// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct Kr{Nr:mat4x4f,BP:array<mat4x4f,4>,Xo:vec3f,KU:f32,BD:vec3f,Kc:f32,Aq:vec3f,Kz:f32,HO:vec3f,Cq:f32,DH:vec3f,Cy:f32,Ic:vec3f,Nz:f32,Zj:vec3f,QF:f32,PQ:vec3f,CQ:f32,WF:vec3f,Af:f32,QV:vec3f,JB:f32,UR:vec4f,Tg:vec4f,MC:f32,Wu:f32,FA:f32,XD:f32,}',
'@group(0)@binding(1)var<uniform>Sb:Kr;fn Pa(a:vec3f)->vec3f{let b=max(a.y,0.);let c=saturate(dot(a,Sb.DH)*.5+.5);let d=c*c;let e=d*d*d*d;let f=exp2(-5.5*b);let g=mix(Sb.Zj,Sb.PQ,f);let h=f*(.16*d+.84*e*f);return mix(g,Sb.WF,h)+Sb.WF*(.035*f*f);}',
'@group(1)@binding(0)var Rc:texture_2d<f32>;@group(1)@binding(1)var Eo:sampler;const HX=vec2f(.0011,.0004);fn Us(a:vec3f,b:vec3f)->vec3f{if(b.y<=0.||Sb.QF<=0.){return a;}let c=b.xz/(b.y+.16)*vec2f(.11,.17)+HX*Sb.KU;let d=textureSampleLevel(Rc,Eo,c*4.3,0.).g-.5;let e=textureSampleLevel(Rc,Eo,c,0.).r+d*.2;let f=textureSampleLevel(Rc,Eo,c+Sb.DH.xz*.022,0.).r+d*.1;let g=e-mix(.8,.2,Sb.QF);let h=smoothstep(0.,.16,g)*smoothstep(0.,.14,b.y);let i=saturate(dot(b,Sb.DH)*.5+.5);let j=saturate(.5+(e-f)*5.-g*1.8);let k=mix(Sb.Zj,Sb.PQ,.4)*.7+Sb.WF*.04*i;let l=Sb.PQ*.55+Sb.WF*(.26+1.1*pow(i,6.));return mix(a,mix(k,l,j*j),h*.92);}',
'const Kd:f32=256.;fn Nd(a:vec3f)->vec3f{let b=clamp(a,vec3f(0.),vec3f(Kd))*.7;let c=mix(b,vec3f(dot(b,vec3f(.2126,.7152,.0722))),.06);return saturate((c*(2.51*c+.03))/(c*(2.43*c+.59)+.14));}',
'fn TN(a:vec3f)->vec3f{let b=1.055*pow(max(a,vec3f(.0031308)),vec3f(1./2.4))-.055;return select(b,a*12.92,a<vec3f(.0031308));}',
'fn MR(a:vec3f,b:bool)->vec3f{if(b){return clamp(a,vec3f(0.),vec3f(Kd));}return TN(Nd(a));}',
'fn Lu(a:vec2f)->f32{return fract(52.9829189*fract(dot(a,vec2f(.06711056,.00583715))));}',
'fn Zk(a:vec3f,b:f32)->vec3f{return MR(a*Sb.Cq,Sb.Cy>.5)+(1.-Sb.Cy)*(b-.5)/255.;}',
'struct Hs{@builtin(position)IM:vec4f,@location(0)RB:vec3f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->Hs{let b=vec2f(f32(a&1u),f32(a>>1u))*4.-1.;let c=Sb.BD*b.x*Sb.Kc+Sb.Aq*b.y*Sb.Kz;return Hs(vec4f(b,1.,1.),Sb.HO+c);}',
'@fragment fn fragmentMain(a:Hs)->@location(0)vec4f{let b=normalize(a.RB);let c=length(b-Sb.DH);let d=(1.-smoothstep(.017,.021,c))*6.;let e=.4*exp2(-c*26.)+.07*exp2(-c*6.);let f=Sb.Ic*(d+e)*smoothstep(0.,.03,b.y);let g=Us(Pa(b)+f,b);let h=mix(g,Sb.QV,smoothstep(.02,.6,-b.y));return vec4f(Zk(h,Lu(a.IM.xy)),1.);}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-./012"),
};
