// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;fn Nt(a:vec2f)->vec3f{return textureSampleLevel(Mg,Eb,a,0.).rgb;}',
'fn Ek()->vec2f{return vec2f(textureDimensions(Mg));}',
'fn Iy(a:vec3f)->f32{return dot(a,vec3f(.2126,.7152,.0722));}',
'const Kd:f32=256.;fn NM(a:vec3f)->vec3f{let b=bitcast<vec3u>(a)&vec3u(0x7f800000u);if(max(b.r,max(b.g,b.b))==0x7f800000u){return vec3f(0.);}return clamp(a,vec3f(0.),vec3f(Kd));}',
'const Aw:f32=1.;const PE:f32=.6;const YV:f32=12.;fn Mv(a:vec2f)->vec4f{let b=NM(Nt(a));let c=max(b.r,max(b.g,b.b));let d=clamp(c-Aw+PE,0.,2.*PE);let e=max(d*d/(4.*PE),c-Aw);let f=1./(1.+Iy(b)/YV);return vec4f(b*e/max(c,.001),1.)*f;}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=a.Na;let c=1./Ek();let d=vec2f(c.x,-c.y);let e=Mv(b-c)+Mv(b+c)+Mv(b-d)+Mv(b+d);return vec4f(e.rgb/e.a,1.);}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=a.Na;let c=1./Ek();let d=vec2f(c.x,-c.y);let e=Nt(b-c)+Nt(b+c)+Nt(b-d)+Nt(b+d);return vec4f((e+Nt(b))/5.,1.);}',
'const Yi:f32=.66;@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=a.Na;let c=1./Ek();let d=vec2f(c.x,-c.y);let e=Nt(b-c)+Nt(b+c)+Nt(b-d)+Nt(b+d);let f=vec2f(c.x,0.);let g=vec2f(0.,c.y);let h=Nt(b-f)+Nt(b+f)+Nt(b-g)+Nt(b+g);return vec4f((e+2.*h+4.*Nt(b))/16.,Yi);}',
];

export const programs = {
extract: /* @__PURE__ */ joinLines(lines, "()*+,-./0"),
down: /* @__PURE__ */ joinLines(lines, "()*+,1"),
up: /* @__PURE__ */ joinLines(lines, "()*+,2"),
};
