// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.0-1.0,1.0-b.y*2.0,0.0,1.0),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;fn Nt(a:vec2f)->vec3f{return textureSampleLevel(Mg,Eb,a,0.0).rgb;}',
'fn Ek()->vec2f{return vec2f(textureDimensions(Mg));}',
'fn Iy(a:vec3f)->f32{return dot(a,vec3f(0.2126,0.7152,0.0722));}',
'@group(0)@binding(3)var UV:texture_2d<f32>;fn Tx(a:vec2i)->f32{let b=clamp(a,vec2i(0),vec2i(textureDimensions(UV))-1);let c=textureLoad(UV,b,0).r;return Sb.Wa.w/min(c+Sb.Wa.z,-1e-7);}',
'struct Ml{PY:vec3f,Na:vec2f,NU:vec2f,Pd:vec2f,KU:f32,Bk:vec4f,}',
'fn DW(a:vec2f)->vec3f{return Nt(a);}',
'fn VN(a:vec2f)->f32{return Tx(vec2i(a*vec2f(textureDimensions(UV))));}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=Ml(Nt(a.Na),a.Na,a.NU.xy,Ek(),Sb.KU,Sb.Bk);let c:vec3f=SH(b);return vec4f(c,1.0);}',
'fn SH(a:Ml)->vec3f{return a.PY;}',
];
const join = (...numbers: number[]): string => numbers.map((at) => lines[at]).join('\n');

export const programs = {
default: join(0,1,2,3,4,5,6,7,8,9,10,11),
};
