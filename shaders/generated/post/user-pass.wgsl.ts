// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;fn Nt(a:vec2f)->vec3f{return textureSampleLevel(Mg,Eb,a,0.).rgb;}',
'fn Ek()->vec2f{return vec2f(textureDimensions(Mg));}',
'@group(0)@binding(3)var UV:texture_2d<f32>;struct Ml{PY:vec3f,Na:vec2f,NU:vec2f,Pd:vec2f,KU:f32,Bk:vec4f,}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=Ml(Nt(a.Na),a.Na,a.NU.xy,Ek(),Sb.KU,Sb.Bk);let c:vec3f=SH(b);return vec4f(c,1.);}',
'fn SH(a:Ml)->vec3f{return a.PY;}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-./"),
};
