// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;const Kd:f32=256.;fn Nd(a:vec3f)->vec3f{let b=clamp(a,vec3f(0.),vec3f(Kd))*.7;let c=mix(b,vec3f(dot(b,vec3f(.2126,.7152,.0722))),.06);return saturate((c*(2.51*c+.03))/(c*(2.43*c+.59)+.14));}',
'fn TN(a:vec3f)->vec3f{let b=1.055*pow(max(a,vec3f(.0031308)),vec3f(1./2.4))-.055;return select(b,a*12.92,a<vec3f(.0031308));}',
'fn MR(a:vec3f,b:bool)->vec3f{if(b){return clamp(a,vec3f(0.),vec3f(Kd));}return TN(Nd(a));}',
'fn NM(a:vec3f)->vec3f{let b=bitcast<vec3u>(a)&vec3u(0x7f800000u);if(max(b.r,max(b.g,b.b))==0x7f800000u){return vec3f(0.);}return clamp(a,vec3f(0.),vec3f(Kd));}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{var b=NM(textureLoad(Mg,vec2i(a.NU.xy),0).rgb);let c=fract(dot(a.NU.xy,vec2f(.7548777,.5698403)))-.5;return vec4f(MR(b,false)+c*(.98/255.),1.);}',
'@group(0)@binding(3)var WF:texture_2d<f32>;@fragment fn fragmentMain(a:PI)->@location(0)vec4f{var b=NM(textureLoad(Mg,vec2i(a.NU.xy),0).rgb);b+=textureSampleLevel(WF,Eb,a.Na,0.).rgb*Sb.PD;let c=fract(dot(a.NU.xy,vec2f(.7548777,.5698403)))-.5;return vec4f(MR(b,false)+c*(.98/255.),1.);}',
];

export const programs = {
plain: /* @__PURE__ */ joinLines(lines, "()*+,-./"),
withBloom: /* @__PURE__ */ joinLines(lines, "()*+,-.0"),
};
