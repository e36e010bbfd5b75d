// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct Kr{Nr:mat4x4f,BP:array<mat4x4f,4>,Xo:vec3f,KU:f32,BD:vec3f,Kc:f32,Aq:vec3f,Kz:f32,HO:vec3f,Cq:f32,DH:vec3f,Cy:f32,Ic:vec3f,Nz:f32,Zj:vec3f,QF:f32,PQ:vec3f,CQ:f32,WF:vec3f,Af:f32,QV:vec3f,JB:f32,UR:vec4f,Tg:vec4f,MC:f32,Wu:f32,FA:f32,XD:f32,}',
'@group(0)@binding(1)var<uniform>Sb:Kr;const Wv:f32=4.;fn Pa(a:vec3f)->vec3f{let b=max(a.y,0.);let c=saturate(dot(a,Sb.DH)*.5+.5);let d=c*c;let e=d*d*d*d;let f=exp2(-5.5*b);let g=mix(Sb.Zj,Sb.PQ,f);let h=f*(.16*d+.84*e*f);return mix(g,Sb.WF,h)+Sb.WF*(.035*f*f);}',
'@group(1)@binding(0)var Rc:texture_2d<f32>;@group(1)@binding(1)var Eo:sampler;const HX=vec2f(.0011,.0004);fn Us(a:vec3f,b:vec3f)->vec3f{if(b.y<=0.||Sb.QF<=0.){return a;}let c=b.xz/(b.y+.16)*vec2f(.11,.17)+HX*Sb.KU;let d=textureSampleLevel(Rc,Eo,c*4.3,0.).g-.5;let e=textureSampleLevel(Rc,Eo,c,0.).r+d*.2;let f=textureSampleLevel(Rc,Eo,c+Sb.DH.xz*.022,0.).r+d*.1;let g=e-mix(.8,.2,Sb.QF);let h=smoothstep(0.,.16,g)*smoothstep(0.,.14,b.y);let i=saturate(dot(b,Sb.DH)*.5+.5);let j=saturate(.5+(e-f)*5.-g*1.8);let k=mix(Sb.Zj,Sb.PQ,.4)*.7+Sb.WF*.04*i;let l=Sb.PQ*.55+Sb.WF*(.26+1.1*pow(i,6.));return mix(a,mix(k,l,j*j),h*.92);}',
'struct Bl{Ob:vec3f,Bj:f32,Hm:vec3f,LQ:vec3f,}',
'@group(2)@binding(0)var<uniform>JC:Bl;const FR:i32=96;const Dh:f32=2.39996323;struct Hs{@builtin(position)IM:vec4f,@location(0)RB:vec3f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->Hs{let b=vec2f(f32(a&1u),f32(a>>1u))*4.-1.;return Hs(vec4f(b,0.,1.),JC.LQ+JC.Ob*b.x+JC.Hm*b.y);}',
'fn KV(a:vec3f,b:vec3f)->vec3f{return mix(a,Sb.QV,smoothstep(0.,.12,-b.y));}',
'fn Ut(a:vec3f)->vec3f{let b=normalize(cross(a,select(vec3f(0.,1.,0.),vec3f(1.,0.,0.),abs(a.y)>.99)));let c=cross(a,b);let d=JC.Bj*JC.Bj;var e=vec4f(0.);for(var f=0;f<FR;f++){let g=(f32(f)+.5)/f32(FR);let h=(1.-g)/(1.+(d*d-1.)*g);let i=f32(f)*Dh;let j=a*sqrt(h)+(b*cos(i)+c*sin(i))*sqrt(saturate(1.-h));let k=reflect(-a,j);e+=vec4f(KV(Pa(k),k),1.)*saturate(dot(k,a));}return e.rgb/e.a;}',
'@fragment fn fragmentMain(a:Hs)->@location(0)vec4f{let b=normalize(a.RB);var c:vec3f;if(JC.Bj>0.){c=Ut(b);}else{c=KV(Us(Pa(b),b),b);}return vec4f(sqrt(saturate(c/Wv)),1.);}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-./0"),
};
