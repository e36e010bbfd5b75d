// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;fn Nt(a:vec2f)->vec3f{return textureSampleLevel(Mg,Eb,a,0.).rgb;}',
'fn Ek()->vec2f{return vec2f(textureDimensions(Mg));}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=Ek();let c=floor(a.Na*b-.5)+.5;let d=a.Na*b-c;let e=d*(-.5+d*(1.-.5*d));let f=d*(.5+d*(2.-1.5*d));let g=d*d*(-.5+.5*d);let h=1.-e-g;let i=(c-1.)/b;let j=(c+f/h)/b;let k=(c+2.)/b;let l=vec4f(Nt(j),1.)*h.x*h.y+vec4f(Nt(vec2f(i.x,j.y)),1.)*e.x*h.y+vec4f(Nt(vec2f(k.x,j.y)),1.)*g.x*h.y+vec4f(Nt(vec2f(j.x,i.y)),1.)*h.x*e.y+vec4f(Nt(vec2f(j.x,k.y)),1.)*h.x*g.y;return l/l.a;}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-"),
};
