// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;@group(0)@binding(3)var UV:texture_2d<f32>;fn Tx(a:vec2i)->f32{let b=clamp(a,vec2i(0),vec2i(textureDimensions(UV))-1);let c=textureLoad(UV,b,0).r;return Sb.Wa.w/min(c+Sb.Wa.z,-1e-7);}',
'const Fs:f32=70.;const Vo:f32=30.;fn FA(a:f32)->vec2f{let b=saturate(a/Fs)*255.;return vec2f(floor(b)/255.,fract(b));}',
'const Fy:f32=1.4;const Km:f32=.18;const SW:i32=12;const NT:f32=.12;const Fg:f32=5.;const Ez:f32=.22;const Dh:f32=2.39996323;fn ZR(a:vec2i)->vec3f{let b=(vec2f(a)+.5)/vec2f(textureDimensions(UV))*2.-1.;return vec3f(b/Sb.Wa.xy,1.)*Tx(a);}',
'fn ML(a:vec2i,b:vec3f,c:vec2i)->vec3f{let d=ZR(a+c)-b;let e=b-ZR(a-c);let f=vec2i(textureDimensions(UV))-1;let g=any(a-c<vec2i(0))||(all(a+c<=f)&&abs(d.z)<abs(e.z));return select(e,d,g);}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=vec2i(a.NU.xy);let c=b*2;let d=ZR(c);if(d.z>Fs){return vec4f(1.,FA(Fs),1.);}let e=vec2i(textureDimensions(UV));let f=normalize(cross(ML(c,d,vec2i(0,1)),ML(c,d,vec2i(1,0))));let g=.5*Sb.Wa.y/d.z;let h=min(Fy,Km/g);let i=h*g*f32(e.y);let j=(b.x&3)+4*(b.y&3);let k=f32((j*7)&15)/16.*6.2831853;let l=(f32((j*11+3)&15)+.5)/16.;var m=0.;for(var n=0;n<SW;n++){let o=k+f32(n)*Dh;let p=1.5+(f32(n)+l)/f32(SW)*i;let q=clamp(c+vec2i(round(vec2f(cos(o),sin(o))*p)),vec2i(0),e-1);let r=ZR(q)-d;let s=dot(r,r)+1e-5;let t=dot(r,f)*inverseSqrt(s);m+=saturate(t-NT)*saturate(1.-s/(2.*h*h));}let u=Fg*(1.-smoothstep(Vo,Fs,d.z));let v=mix(Ez,1.,exp(-u*m/f32(SW)));return vec4f(v,FA(d.z),1.);}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;@group(0)@binding(3)var UV:texture_2d<f32>;const Fs:f32=70.;fn Vt(a:vec2i)->vec2f{let b=textureLoad(Mg,clamp(a,vec2i(0),vec2i(textureDimensions(Mg))-1),0);return vec2f(b.r,(b.g+b.b/255.)*Fs);}',
'fn GT(a:vec2i,b:f32)->vec2f{let c=Vt(a);let d=abs(c.y-b)/(.05+.04*b);return vec2f(c.x,1.)/(1.+d*d*d*d);}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=vec2i(a.NU.xy);let c=Vt(b).y;var d=vec2f(0.);for(var e=0;e<16;e++){d+=GT(b+vec2i(e&3,e>>2u)-2,c);}return vec4f(d.x/d.y,textureLoad(Mg,b,0).gba);}',
'const Fs:f32=70.;fn Vt(a:vec2i)->vec2f{let b=textureLoad(Mg,clamp(a,vec2i(0),vec2i(textureDimensions(Mg))-1),0);return vec2f(b.r,(b.g+b.b/255.)*Fs);}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=vec2i(a.NU.xy);let c=Tx(b);if(c>Fs){return vec4f(1.);}let d=vec2f(b)*.5+.5;let e=vec2i(d);let f=clamp(fract(d),vec2f(.05),vec2f(.95));let g=mix(GT(e,c),GT(e+vec2i(1,0),c),f.x);let h=mix(GT(e+vec2i(0,1),c),GT(e+vec2i(1,1),c),f.x);let i=mix(g,h,f.y)+.001;return vec4f(vec3f(pow(i.x/i.y,Sb.ME)),1.);}',
];

export const programs = {
measure: /* @__PURE__ */ joinLines(lines, "()*+,-./"),
blur: /* @__PURE__ */ joinLines(lines, "()*012"),
apply: /* @__PURE__ */ joinLines(lines, "()*+314"),
};
