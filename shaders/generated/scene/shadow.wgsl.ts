// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);fn RG(a:vec3f)->vec3f{return a*inverseSqrt(max(dot(a,a),1e-30));}',
'fn Rw(a:vec4f,b:vec3f)->vec3f{return b+2.*cross(a.xyz,cross(a.xyz,b)+a.w*b);}',
'struct IH{@location(0)NU:vec3f,@location(1)Xq:vec4f,@location(2)PY:vec4f,@location(3)Lh:vec4f,@location(4)LO:vec4f,@location(5)FH:vec4f,@location(6)FB:vec4f,@location(7)IQ:vec4f,@location(8)Qh:vec2f,@location(9)AJ:vec4f,@location(10)SA:vec4f,}',
'struct VU{NU:vec3f,Xq:vec3f,Oa:vec4f,}',
'fn Jh(a:IH)->f32{let b=a.IQ;return select(1.,-1.,b.x*b.y*b.z<0.);}',
'fn XJ(a:IH)->VU{var b=VU(a.NU,a.Xq.xyz,vec4f(0.));let c=a.IQ.xyz;let d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4f(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d),);}',
'struct CL{Nr:mat4x4f,}',
'@group(0)@binding(1)var<uniform>Qn:CL;@vertex fn vertexMain(a:IH)->@builtin(position)vec4f{return Qn.Nr*vec4f(XJ(a).NU,1.);}',
'struct IH{@location(0)NU:vec3f,@location(1)Xq:vec4f,@location(2)PY:vec4f,@location(3)Lh:vec4f,@location(4)LO:vec4f,@location(5)FH:vec4f,@location(6)FB:vec4f,@location(7)IQ:vec4f,@location(8)Qh:vec2f,@location(9)AJ:vec4f,@location(10)SA:vec4f,@location(13)Bp:vec4u,@location(14)GV:vec4f,@location(15)Nn:u32,}',
'@group(0)@binding(0)var Zz:texture_2d<f32>;@group(1)@binding(1)var Ao:texture_2d<f32>;fn Ns(a:u32,b:u32)->vec4f{return textureLoad(Zz,vec2u((a&511u)*3u+b,a>>9u),0);}',
'fn XB(a:u32)->mat3x4f{return mat3x4f(Ns(a,0u),Ns(a,1u),Ns(a,2u));}',
'fn PT(a:u32,b:vec4u,c:vec4f)->mat3x4f{var d=XB(a+b.x)*c.x;if(c.y>0.){d+=XB(a+b.y)*c.y;}if(c.z+c.w>0.){d+=XB(a+b.z)*c.z+XB(a+b.w)*c.w;}return d;}',
'fn Ng(a:IH,b:VU)->VU{var c=b.NU;var d=b.Xq;let e=a.Nn>>8u;for(var f=e;f<e+(a.Nn&255u);f++){let g=vec2u((f&1023u)*2u,f>>10u);let h=textureLoad(Ao,g,0);let i=u32(h.w);let j=Ns(u32(a.Qh.y)+i/12u,(i%12u)/4u);let k=j[i&3u];c+=h.xyz*k;d+=textureLoad(Ao,g+vec2u(1u,0u),0).xyz*k;}var l=PT(u32(a.FH.w),a.Bp,a.GV);let m=a.Qh.x;if(m>0.){let n=PT(u32(a.IQ.w),a.Bp,a.GV);l=l*(1.-m)+n*m;}let o=mat3x3f(cross(l[1].xyz,l[2].xyz),cross(l[2].xyz,l[0].xyz),cross(l[0].xyz,l[1].xyz));let p=select(1.,-1.,dot(l[0].xyz,o[0])<0.);return VU(vec4f(c,1.)*l,RG(d*o)*p,vec4f(vec4f(b.Oa.xyz,0.)*l,b.Oa.w*p),);}',
'fn XJ(a:IH)->VU{var b=VU(a.NU,a.Xq.xyz,vec4f(0.));b=Ng(a,b);let c=a.IQ.xyz;let d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4f(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d),);}',
'struct IH{@location(0)NU:vec3f,@location(1)Xq:vec4f,@location(2)PY:vec4f,@location(3)Lh:vec4f,@location(4)LO:vec4f,@location(5)FH:vec4f,@location(6)FB:vec4f,@location(7)IQ:vec4f,@location(8)Qh:vec2f,@location(9)AJ:vec4f,@location(10)SA:vec4f,@location(11)HW:vec4f,@location(12)Oa:vec4f,}',
'fn XJ(a:IH)->VU{var b=VU(a.NU,a.Xq.xyz,vec4f(0.));b.Oa=a.Oa;let c=a.IQ.xyz;let d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4f(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d),);}',
'@group(0)@binding(1)var<uniform>Qn:CL;struct Hr{Ha:vec4f,JU:vec4f,}',
'struct AO{RV:Hr,Zw:Hr,Xq:Hr,PC:Hr,Lh:Hr,Oc:f32,Fm:f32,BB:f32,TL:f32,}',
'@group(1)@binding(0)var<uniform>Zu:AO;@group(1)@binding(2)var Fx:texture_2d<f32>;@group(1)@binding(3)var QN:sampler;@group(1)@binding(4)var En:texture_2d<f32>;@group(1)@binding(5)var Ev:sampler;@group(1)@binding(6)var Wx:texture_2d<f32>;@group(1)@binding(7)var Gd:sampler;@group(1)@binding(8)var Vh:texture_2d<f32>;@group(1)@binding(9)var Vt:sampler;@group(1)@binding(10)var CA:texture_2d<f32>;@group(1)@binding(11)var Zo:sampler;fn Bq(a:Hr,b:vec4f)->vec2f{let c=vec3f(select(b.xy,b.zw,a.Ha.w>.5),1.);return vec2f(dot(a.Ha.xyz,c),dot(a.JU.xyz,c));}',
'struct Hs{@builtin(position)IM:vec4f,@location(0)Nt:vec3f,}',
'@vertex fn vertexMain(a:IH)->Hs{let b=Qn.Nr*vec4f(XJ(a).NU,1.);return Hs(b,vec3f(Bq(Zu.RV,a.HW),a.PY.a));}',
'@fragment fn fragmentMain(a:Hs){if(textureSample(Fx,QN,a.Nt.xy).a*a.Nt.z<Zu.BB){discard;}}',
'struct IH{@location(0)NU:vec3f,@location(1)Xq:vec4f,@location(2)PY:vec4f,@location(3)Lh:vec4f,@location(4)LO:vec4f,@location(5)FH:vec4f,@location(6)FB:vec4f,@location(7)IQ:vec4f,@location(8)Qh:vec2f,@location(9)AJ:vec4f,@location(10)SA:vec4f,@location(11)HW:vec4f,@location(12)Oa:vec4f,@location(13)Bp:vec4u,@location(14)GV:vec4f,@location(15)Nn:u32,}',
'fn XJ(a:IH)->VU{var b=VU(a.NU,a.Xq.xyz,vec4f(0.));b.Oa=a.Oa;b=Ng(a,b);let c=a.IQ.xyz;let d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4f(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d),);}',
];

export const programs = {
rigid: /* @__PURE__ */ joinLines(lines, "()*+,-./"),
posed: /* @__PURE__ */ joinLines(lines, "()0+1234,5./"),
rigidMasked: /* @__PURE__ */ joinLines(lines, "()6+,7.89:;<="),
posedMasked: /* @__PURE__ */ joinLines(lines, "()>+1234,?.89:;<="),
};
