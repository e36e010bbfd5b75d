// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct IH{vec3 NU;vec4 Xq;vec4 PY;vec4 Lh;vec4 LO;vec4 FH;vec4 FB;vec4 IQ;vec2 Qh;vec4 AJ;vec4 SA;};',
'struct VU{vec3 NU;vec3 Xq;vec4 Oa;};',
'struct CL{mat4x4 Nr;};',
'layout(std140)uniform Vm{CL IR;};',
'layout(location=0)in vec3 Nm;layout(location=1)in vec4 DF;layout(location=2)in vec4 TY;layout(location=3)in vec4 Ks;layout(location=4)in vec4 ZN;layout(location=5)in vec4 Qg;layout(location=6)in vec4 Gz;layout(location=7)in vec4 WT;layout(location=8)in vec2 Ok;layout(location=9)in vec4 ED;layout(location=10)in vec4 Lc;vec3 RG(vec3 a){return a*inversesqrt(max(dot(a,a),1e-30));}',
'vec3 Rw(vec4 a,vec3 b){return b+2.*cross(a.xyz,cross(a.xyz,b)+a.w*b);}',
'float Jh(IH a){vec4 b=a.IQ;return((b.x*b.y*b.z)<0.)?-1.:1.;}',
'VU XJ(IH a){VU b=VU(vec3(0.),vec3(0.),vec4(0.));b=VU(a.NU,a.Xq.xyz,vec4(0.));vec3 c=a.IQ.xyz;float d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d));}',
'void main(){IH a=IH(Nm,DF,TY,Ks,ZN,Qg,Gz,WT,Ok,ED,Lc);gl_Position=IR.Nr*vec4(XJ(a).NU,1.);gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'void main(){}',
'precision highp float;precision highp int;struct IH{vec3 NU;vec4 Xq;vec4 PY;vec4 Lh;vec4 LO;vec4 FH;vec4 FB;vec4 IQ;vec2 Qh;vec4 AJ;vec4 SA;uvec4 Bp;vec4 GV;uint Nn;};',
'uniform highp sampler2D Bb;uniform highp sampler2D Cf;layout(std140)uniform Vm{CL IR;};',
'layout(location=0)in vec3 Nm;layout(location=1)in vec4 DF;layout(location=2)in vec4 TY;layout(location=3)in vec4 Ks;layout(location=4)in vec4 ZN;layout(location=5)in vec4 Qg;layout(location=6)in vec4 Gz;layout(location=7)in vec4 WT;layout(location=8)in vec2 Ok;layout(location=9)in vec4 ED;layout(location=10)in vec4 Lc;layout(location=13)in uvec4 Bv;layout(location=14)in vec4 YB;layout(location=15)in uint Ii;vec3 RG(vec3 a){return a*inversesqrt(max(dot(a,a),1e-30));}',
'vec4 Ns(uint a,uint b){return texelFetch(Bb,ivec2(uvec2((a&511u)*3u+b,a>>9u)),0);}',
'mat3x4 XB(uint a){return mat3x4(Ns(a,0u),Ns(a,1u),Ns(a,2u));}',
'mat3x4 PT(uint a,uvec4 b,vec4 c){mat3x4 d=mat3x4(0.);d=XB(a+b.x)*c.x;if(c.y>0.){d=d+XB(a+b.y)*c.y;}if((c.z+c.w)>0.){d=d+(XB(a+b.z)*c.z+XB(a+b.w)*c.w);}return d;}',
'VU Ng(IH a,VU b){vec3 c=vec3(0.);vec3 d=vec3(0.);uint e=0u;mat3x4 f=mat3x4(0.);c=b.NU;d=b.Xq;uint g=a.Nn>>8u;e=g;bool h=true;while(true){if(!h){e=e+1u;}h=false;if(e<(g+(a.Nn&255u))){}else{break;}{uvec2 i=uvec2((e&1023u)*2u,e>>10u);vec4 j=texelFetch(Cf,ivec2(i),0);uint k=uint(j.w);float l=Ns(uint(a.Qh.y)+k/12u,(k%12u)/4u)[(k&3u)];c=c+j.xyz*l;d=d+texelFetch(Cf,ivec2(i+uvec2(1u,0u)),0).xyz*l;}}f=PT(uint(a.FH.w),a.Bp,a.GV);float m=a.Qh.x;if(m>0.){f=f*(1.-m)+PT(uint(a.IQ.w),a.Bp,a.GV)*m;}mat3x3 n=mat3x3(cross(f[1].xyz,f[2].xyz),cross(f[2].xyz,f[0].xyz),cross(f[0].xyz,f[1].xyz));float o=(dot(f[0].xyz,n[0])<0.)?-1.:1.;return VU(vec4(c,1.)*f,RG(d*n)*o,vec4(vec4(b.Oa.xyz,0.)*f,b.Oa.w*o));}',
'VU XJ(IH a){VU b=VU(vec3(0.),vec3(0.),vec4(0.));b=VU(a.NU,a.Xq.xyz,vec4(0.));b=Ng(a,b);vec3 c=a.IQ.xyz;float d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d));}',
'void main(){IH a=IH(Nm,DF,TY,Ks,ZN,Qg,Gz,WT,Ok,ED,Lc,Bv,YB,Ii);gl_Position=IR.Nr*vec4(XJ(a).NU,1.);gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'precision highp float;precision highp int;struct IH{vec3 NU;vec4 Xq;vec4 PY;vec4 Lh;vec4 LO;vec4 FH;vec4 FB;vec4 IQ;vec2 Qh;vec4 AJ;vec4 SA;vec4 HW;vec4 Oa;};',
'struct Hr{vec4 Ha;vec4 JU;};',
'struct AO{Hr RV;Hr Zw;Hr Xq;Hr PC;Hr Lh;float Oc;float Fm;float BB;float TL;};',
'struct Hs{vec4 IM;vec3 Nt;};',
'layout(std140)uniform UY{AO Ud;};',
'layout(location=0)in vec3 Nm;layout(location=1)in vec4 DF;layout(location=2)in vec4 TY;layout(location=3)in vec4 Ks;layout(location=4)in vec4 ZN;layout(location=5)in vec4 Qg;layout(location=6)in vec4 Gz;layout(location=7)in vec4 WT;layout(location=8)in vec2 Ok;layout(location=9)in vec4 ED;layout(location=10)in vec4 Lc;layout(location=11)in vec4 UJ;layout(location=12)in vec4 RP;out vec3 QA;vec3 RG(vec3 a){return a*inversesqrt(max(dot(a,a),1e-30));}',
'VU XJ(IH a){VU b=VU(vec3(0.),vec3(0.),vec4(0.));b=VU(a.NU,a.Xq.xyz,vec4(0.));b.Oa=a.Oa;vec3 c=a.IQ.xyz;float d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d));}',
'vec2 Bq(Hr a,vec4 b){vec3 c=vec3((a.Ha.w>.5)?b.zw:b.xy,1.);return vec2(dot(a.Ha.xyz,c),dot(a.JU.xyz,c));}',
'void main(){IH a=IH(Nm,DF,TY,Ks,ZN,Qg,Gz,WT,Ok,ED,Lc,UJ,RP);vec4 b=IR.Nr*vec4(XJ(a).NU,1.);Hs c=Hs(b,vec3(Bq(Hr(Ud.RV.Ha,Ud.RV.JU),a.HW),a.PY.w));gl_Position=c.IM;QA=c.Nt;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'precision highp float;precision highp int;struct Hr{vec4 Ha;vec4 JU;};',
'layout(std140)uniform Lv{AO Jd;};',
'uniform highp sampler2D Zb;in vec3 QA;void main(){Hs a=Hs(gl_FragCoord,QA);if((texture(Zb,vec2(a.Nt.xy)).w*a.Nt.z)<Jd.BB){discard;}else{return;}}',
'precision highp float;precision highp int;struct IH{vec3 NU;vec4 Xq;vec4 PY;vec4 Lh;vec4 LO;vec4 FH;vec4 FB;vec4 IQ;vec2 Qh;vec4 AJ;vec4 SA;vec4 HW;vec4 Oa;uvec4 Bp;vec4 GV;uint Nn;};',
'layout(location=0)in vec3 Nm;layout(location=1)in vec4 DF;layout(location=2)in vec4 TY;layout(location=3)in vec4 Ks;layout(location=4)in vec4 ZN;layout(location=5)in vec4 Qg;layout(location=6)in vec4 Gz;layout(location=7)in vec4 WT;layout(location=8)in vec2 Ok;layout(location=9)in vec4 ED;layout(location=10)in vec4 Lc;layout(location=11)in vec4 UJ;layout(location=12)in vec4 RP;layout(location=13)in uvec4 Bv;layout(location=14)in vec4 YB;layout(location=15)in uint Ii;out vec3 QA;vec3 RG(vec3 a){return a*inversesqrt(max(dot(a,a),1e-30));}',
'VU XJ(IH a){VU b=VU(vec3(0.),vec3(0.),vec4(0.));b=VU(a.NU,a.Xq.xyz,vec4(0.));b.Oa=a.Oa;b=Ng(a,b);vec3 c=a.IQ.xyz;float d=Jh(a);return VU(Rw(a.FB,b.NU*c)+a.FH.xyz,RG(Rw(a.FB,b.Xq*c.yzx*c.zxy))*d,vec4(RG(Rw(a.FB,b.Oa.xyz*c)),b.Oa.w*d));}',
'void main(){IH a=IH(Nm,DF,TY,Ks,ZN,Qg,Gz,WT,Ok,ED,Lc,UJ,RP,Bv,YB,Ii);vec4 b=IR.Nr*vec4(XJ(a).NU,1.);Hs c=Hs(b,vec3(Bq(Hr(Ud.RV.Ha,Ud.RV.JU),a.HW),a.PY.w));gl_Position=c.IM;QA=c.Nt;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
];

export const programs: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', GlslProgram> = {
rigid: {
uniformBlocks: {"Vm":[0,1]},
textures: {},
vertex: /* @__PURE__ */ joinLines(lines, "()*+,-./01"),
fragment: /* @__PURE__ */ joinLines(lines, "(2"),
},
posed: {
uniformBlocks: {"Vm":[0,1]},
textures: {"Bb":{"texture":[0,0],"sampler":null},"Cf":{"texture":[1,1],"sampler":null}},
vertex: /* @__PURE__ */ joinLines(lines, "(3*+45.6789/:;"),
fragment: /* @__PURE__ */ joinLines(lines, "(2"),
},
rigidMasked: {
uniformBlocks: {"Vm":[0,1],"UY":[1,0],"Lv":[1,0]},
textures: {"Zb":{"texture":[1,2],"sampler":[1,3]}},
vertex: /* @__PURE__ */ joinLines(lines, "(<*+=>?,@A./BCD"),
fragment: /* @__PURE__ */ joinLines(lines, "(E>?FG"),
},
posedMasked: {
uniformBlocks: {"Vm":[0,1],"UY":[1,0],"Lv":[1,0]},
textures: {"Bb":{"texture":[0,0],"sampler":null},"Cf":{"texture":[1,1],"sampler":null},"Zb":{"texture":[1,2],"sampler":[1,3]}},
vertex: /* @__PURE__ */ joinLines(lines, "(H*+=>?4@I.6789/JCK"),
fragment: /* @__PURE__ */ joinLines(lines, "(E>?FG"),
},
};
