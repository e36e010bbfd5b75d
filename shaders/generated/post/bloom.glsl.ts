// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D ZR;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nt(vec2 a){return textureLod(ZR,vec2(a),0.).xyz;}',
'vec2 Ek(){return vec2(uvec2(textureSize(ZR,0).xy));}',
'float Iy(vec3 a){return dot(a,vec3(.2126,.7152,.0722));}',
'vec3 NM(vec3 a){uvec3 b=floatBitsToUint(a)&uvec3(2139095040u);if(max(b.x,max(b.y,b.z))==2139095040u){return vec3(0.);}return clamp(a,vec3(0.),vec3(256.));}',
'vec4 Mv(vec2 a){vec3 b=NM(Nt(a));float c=max(b.x,max(b.y,b.z));float d=clamp(c-1.+.6,0.,1.2);float e=max(d*d/2.4,c-1.);float f=1./(1.+Iy(b)/12.);return vec4(b*e/vec3(max(c,.001)),1.)*f;}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=a.Na;vec2 c=vec2(1.)/Ek();vec2 d=vec2(c.x,-(c.y));vec4 e=Mv(b-c)+Mv(b+c)+Mv(b-d)+Mv(b+d);Dq=vec4(e.xyz/vec3(e.w),1.);}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=a.Na;vec2 c=vec2(1.)/Ek();vec2 d=vec2(c.x,-(c.y));vec3 e=Nt(b-c)+Nt(b+c)+Nt(b-d)+Nt(b+d);Dq=vec4((e+Nt(b))/vec3(5.),1.);}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=a.Na;vec2 c=vec2(1.)/Ek();vec2 d=vec2(c.x,-(c.y));vec3 e=Nt(b-c)+Nt(b+c)+Nt(b-d)+Nt(b+d);vec2 f=vec2(c.x,0.);vec2 g=vec2(0.,c.y);vec3 h=Nt(b-f)+Nt(b+f)+Nt(b-g)+Nt(b+g);Dq=vec4((e+2.*h+4.*Nt(b))/vec3(16.),.66);}',
];

export const programs: Record<'extract' | 'down' | 'up', GlslProgram> = {
extract: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-./0"),
},
down: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,1"),
},
up: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,2"),
},
};
