// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D ZR;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nd(vec3 a){vec3 b=clamp(a,vec3(0.),vec3(256.))*.7;vec3 c=mix(b,vec3(dot(b,vec3(.2126,.7152,.0722))),.06);return clamp(c*(2.51*c+vec3(.03))/(c*(2.43*c+vec3(.59))+vec3(.14)),vec3(0.),vec3(1.));}',
'vec3 TN(vec3 a){vec3 b=1.055*pow(max(a,vec3(.0031308)),vec3(.41666666))-vec3(.055);return mix(b,a*12.92,lessThan(a,vec3(.0031308)));}',
'vec3 MR(vec3 a,bool b){if(b){return clamp(a,vec3(0.),vec3(256.));}return TN(Nd(a));}',
'vec3 NM(vec3 a){uvec3 b=floatBitsToUint(a)&uvec3(2139095040u);if(max(b.x,max(b.y,b.z))==2139095040u){return vec3(0.);}return clamp(a,vec3(0.),vec3(256.));}',
'void main(){PI a=PI(gl_FragCoord,QA);vec3 b=vec3(0.);b=NM(texelFetch(ZR,ivec2(a.NU.xy),0).xyz);float c=fract(dot(a.NU.xy,vec2(.7548777,.5698403)))-.5;Dq=vec4(MR(b,false)+vec3(c*.0038431373),1.);}',
'struct XF{vec4 Wa;vec4 Bk;float KU;float PD;float ME;};',
'layout(std140)uniform Oy{XF Mb;};',
'uniform highp sampler2D ZR;uniform highp sampler2D EL;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nd(vec3 a){vec3 b=clamp(a,vec3(0.),vec3(256.))*.7;vec3 c=mix(b,vec3(dot(b,vec3(.2126,.7152,.0722))),.06);return clamp(c*(2.51*c+vec3(.03))/(c*(2.43*c+vec3(.59))+vec3(.14)),vec3(0.),vec3(1.));}',
'void main(){PI a=PI(gl_FragCoord,QA);vec3 b=vec3(0.);b=NM(texelFetch(ZR,ivec2(a.NU.xy),0).xyz);b=b+textureLod(EL,vec2(a.Na),0.).xyz*Mb.PD;float c=fract(dot(a.NU.xy,vec2(.7548777,.5698403)))-.5;Dq=vec4(MR(b,false)+vec3(c*.0038431373),1.);}',
];

export const programs: Record<'plain' | 'withBloom', GlslProgram> = {
plain: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-./"),
},
withBloom: {
uniformBlocks: {"Oy":[0,0]},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]},"EL":{"texture":[0,3],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()012,-.3"),
},
};
