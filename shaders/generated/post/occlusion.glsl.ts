// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'struct XF{vec4 Wa;vec4 Bk;float KU;float PD;float ME;};',
'layout(std140)uniform Oy{XF Mb;};',
'uniform highp sampler2D EL;in vec2 QA;layout(location=0)out vec4 Dq;float Tx(ivec2 a){ivec2 b=min(max(a,ivec2(0)),ivec2(uvec2(textureSize(EL,0).xy))-ivec2(1));float c=texelFetch(EL,b,0).x;return Mb.Wa.w/min(c+Mb.Wa.z,-1e-7);}',
'vec2 FA(float a){float b=clamp(a/70.,0.,1.)*255.;return vec2(floor(b)/255.,fract(b));}',
'vec3 ZR(ivec2 a){vec2 b=(vec2(a)+vec2(.5))/vec2(uvec2(textureSize(EL,0).xy))*2.-vec2(1.);return vec3(b/Mb.Wa.xy,1.)*Tx(a);}',
'vec3 ML(ivec2 a,vec3 b,ivec2 c){bool d=false;bool e=false;vec3 f=ZR(a+c)-b;vec3 g=b-ZR(a-c);ivec2 h=ivec2(uvec2(textureSize(EL,0).xy))-ivec2(1);if(!(any(lessThan(a-c,ivec2(0))))){if(all(lessThanEqual(a+c,h))){e=abs(f.z)<abs(g.z);}else{e=false;}d=e;}else{d=true;}bool i=d;return i?f:g;}',
'void main(){PI a=PI(gl_FragCoord,QA);float b=0.;int c=0;ivec2 d=ivec2(a.NU.xy);ivec2 e=d*2;vec3 f=ZR(e);if(f.z>70.){Dq=vec4(1.,FA(70.),1.);return;}ivec2 g=ivec2(uvec2(textureSize(EL,0).xy));vec3 h=normalize(cross(ML(e,f,ivec2(0,1)),ML(e,f,ivec2(1,0))));float i=.5*Mb.Wa.y/f.z;float j=min(1.4,.18/i);float k=j*i*float(g.y);int l=(d.x&3)+4*(d.y&3);float m=float((l*7)&15)/16.*6.2831855;float n=(float((l*11+3)&15)+.5)/16.;bool o=true;while(true){if(!o){c=c+1;}o=false;if(c<12){}else{break;}{float p=m+float(c)*2.3999631;float q=1.5+(float(c)+n)/12.*k;ivec2 r=min(max(e+ivec2(roundEven(vec2(cos(p),sin(p))*q)),ivec2(0)),g-ivec2(1));vec3 s=ZR(r)-f;float t=dot(s,s)+1e-5;float u=dot(s,h)*inversesqrt(t);b=b+clamp(u-.12,0.,1.)*clamp(1.-t/(2.*j*j),0.,1.);}}float v=5.*(1.-smoothstep(30.,70.,f.z));float w=mix(.22,1.,exp(-(v)*b/12.));Dq=vec4(w,FA(f.z),1.);}',
'uniform highp sampler2D ZS;in vec2 QA;layout(location=0)out vec4 Dq;vec2 Vt(ivec2 a){vec4 b=texelFetch(ZS,min(max(a,ivec2(0)),ivec2(uvec2(textureSize(ZS,0).xy))-ivec2(1)),0);return vec2(b.x,(b.y+b.z/255.)*70.);}',
'vec2 GT(ivec2 a,float b){vec2 c=Vt(a);float d=abs(c.y-b)/(.05+.04*b);return vec2(c.x,1.)/vec2(1.+d*d*d*d);}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=vec2(0.);int c=0;ivec2 d=ivec2(a.NU.xy);float e=Vt(d).y;bool f=true;while(true){if(!f){c=c+1;}f=false;if(c<16){}else{break;}{b=b+GT(d+ivec2(c&3,c>>2u)-ivec2(2),e);}}Dq=vec4(b.x/b.y,texelFetch(ZS,d,0).yzw);}',
'uniform highp sampler2D ZS;uniform highp sampler2D EL;in vec2 QA;layout(location=0)out vec4 Dq;float Tx(ivec2 a){ivec2 b=min(max(a,ivec2(0)),ivec2(uvec2(textureSize(EL,0).xy))-ivec2(1));float c=texelFetch(EL,b,0).x;return Mb.Wa.w/min(c+Mb.Wa.z,-1e-7);}',
'vec2 Vt(ivec2 a){vec4 b=texelFetch(ZS,min(max(a,ivec2(0)),ivec2(uvec2(textureSize(ZS,0).xy))-ivec2(1)),0);return vec2(b.x,(b.y+b.z/255.)*70.);}',
'void main(){PI a=PI(gl_FragCoord,QA);ivec2 b=ivec2(a.NU.xy);float c=Tx(b);if(c>70.){Dq=vec4(1.);return;}vec2 d=vec2(b)*.5+vec2(.5);ivec2 e=ivec2(d);vec2 f=clamp(fract(d),vec2(.05),vec2(.95));vec2 g=mix(GT(e,c),GT(e+ivec2(1,0),c),f.x);vec2 h=mix(GT(e+ivec2(0,1),c),GT(e+ivec2(1,1),c),f.x);vec2 i=mix(g,h,f.y)+vec2(.001);Dq=vec4(vec3(pow(i.x/i.y,Mb.ME)),1.);}',
];

export const programs: Record<'measure' | 'blur' | 'apply', GlslProgram> = {
measure: {
uniformBlocks: {"Oy":[0,0]},
textures: {"EL":{"texture":[0,3],"sampler":null}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-./01"),
},
blur: {
uniformBlocks: {},
textures: {"ZS":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()234"),
},
apply: {
uniformBlocks: {"Oy":[0,0]},
textures: {"ZS":{"texture":[0,1],"sampler":[0,2]},"EL":{"texture":[0,3],"sampler":null}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,5637"),
},
};
