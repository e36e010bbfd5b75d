// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'@group(0)@binding(0)var Mg:texture_2d<f32>;@group(0)@binding(1)var Eb:sampler;@fragment fn fragmentMain(a:PI)->@location(0)vec4f{return textureSampleLevel(Mg,Eb,a.Na,0.);}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*"),
};
