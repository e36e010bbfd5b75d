// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D ZR;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nt(vec2 a){return textureLod(ZR,vec2(a),0.).xyz;}',
'vec2 Ek(){return vec2(uvec2(textureSize(ZR,0).xy));}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=Ek();vec2 c=floor(a.Na*b-vec2(.5))+vec2(.5);vec2 d=a.Na*b-c;vec2 e=d*(vec2(-.5)+d*(vec2(1.)-.5*d));vec2 f=d*(vec2(.5)+d*(vec2(2.)-1.5*d));vec2 g=d*d*(vec2(-.5)+.5*d);vec2 h=vec2(1.)-e-g;vec2 i=(c-vec2(1.))/b;vec2 j=(c+f/h)/b;vec2 k=(c+vec2(2.))/b;vec4 l=vec4(Nt(j),1.)*h.x*h.y+vec4(Nt(vec2(i.x,j.y)),1.)*e.x*h.y+vec4(Nt(vec2(k.x,j.y)),1.)*g.x*h.y+vec4(Nt(vec2(j.x,i.y)),1.)*h.x*e.y+vec4(Nt(vec2(j.x,k.y)),1.)*h.x*g.y;Dq=l/vec4(l.w);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-"),
},
};
