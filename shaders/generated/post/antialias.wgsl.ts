// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import { joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'diagnostic(off,derivative_uniformity);struct PI{@builtin(position)NU:vec4f,@location(0)Na:vec2f,}',
'@vertex fn vertexMain(@builtin(vertex_index)a:u32)->PI{let b=vec2f(f32((a<<1u)&2u),f32(a&2u));return PI(vec4f(b.x*2.-1.,1.-b.y*2.,0.,1.),b);}',
'struct XF{Wa:vec4f,Bk:vec4f,KU:f32,PD:f32,ME:f32,}',
'@group(0)@binding(0)var<uniform>Sb:XF;@group(0)@binding(1)var Mg:texture_2d<f32>;@group(0)@binding(2)var Eb:sampler;fn Nt(a:vec2f)->vec3f{return textureSampleLevel(Mg,Eb,a,0.).rgb;}',
'fn Ek()->vec2f{return vec2f(textureDimensions(Mg));}',
'fn Iy(a:vec3f)->f32{return dot(a,vec3f(.2126,.7152,.0722));}',
'const AU:f32=.04;const Lb:f32=.125;const MI:i32=7;const Dp:f32=.5;fn Hg(a:vec2f)->f32{return Iy(Nt(a));}',
'fn LG(a:vec2f,b:vec2f,c:f32,d:f32)->vec2f{var e=0.;var f=0.;for(var g=0;g<MI;g++){e+=max(1.,f32(g)-1.);f=Hg(a+b*e)-c;if(abs(f)>d*.25){break;}}return vec2f(e,f);}',
'@fragment fn fragmentMain(a:PI)->@location(0)vec4f{let b=a.Na;let c=1./Ek();let d=Nt(b);let e=Iy(d);let f=Hg(b-vec2f(0.,c.y));let g=Hg(b+vec2f(0.,c.y));let h=Hg(b-vec2f(c.x,0.));let i=Hg(b+vec2f(c.x,0.));let j=max(e,max(max(f,g),max(h,i)));let k=j-min(e,min(min(f,g),min(h,i)));if(k<max(AU,j*Lb)){return vec4f(d,1.);}let l=Hg(b-c);let m=Hg(b+c);let n=Hg(b+vec2f(c.x,-c.y));let o=Hg(b+vec2f(-c.x,c.y));let p=abs(l+o-2.*h)+2.*abs(f+g-2.*e)+abs(n+m-2.*i);let q=abs(l+n-2.*f)+2.*abs(h+i-2.*e)+abs(o+m-2.*g);let r=p>=q;let s=select(h,f,r);let t=select(i,g,r);let u=abs(s-e)>=abs(t-e);let v=select(t,s,u);let w=select(vec2f(0.,c.y),vec2f(c.x,0.),r);let x=(c-w)*select(1.,-1.,u);let y=.5*(e+v);let z=LG(b+.5*x,-w,y,abs(v-e));let A=LG(b+.5*x,w,y,abs(v-e));let B=select(A,z,z.x<A.x);let C=(B.y<0.)!=(e<y);let D=select(0.,.5-B.x/(z.x+A.x),C);let E=(2.*(f+g+h+i)+l+n+o+m)/12.;let F=smoothstep(0.,1.,abs(E-e)/k);return vec4f(Nt(b+x*max(D,F*F*Dp)),1.);}',
];

export const programs = {
default: /* @__PURE__ */ joinLines(lines, "()*+,-./0"),
};
