// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct Dk{mat4x4 UM;mat4x4 Wa;vec3 CQ;float MC;float Cq;float Cy;float UF;float Qn;};',
'struct CF{vec4 IQ;vec4 RU;vec4 RV;vec4 Bv;};',
'struct SS{vec4 IM;vec4 XL;vec4 RV;vec4 Bv;float DT;};',
'layout(std140)uniform Zr{Dk Bb;};',
'layout(location=0)in vec4 Nm;layout(location=1)in vec4 DG;layout(location=2)in vec4 TY;layout(location=3)in vec4 Ks;out vec4 QA;out vec4 Ag;flat out vec4 JN;out float Tu;vec3 Ax(vec3 a,vec3 b){float c=dot(a,a);return(c>1e-12)?(a*inversesqrt(max(c,1e-12))):b;}',
'void main(){uint a=uint(gl_VertexID);CF b=CF(Nm,DG,TY,Ks);bool c=false;float d=0.;vec3 e=vec3(0.);vec3 f=vec3(0.);vec3 g=vec3(0.);float h=0.;bool i=false;bool j=false;vec2 k=vec2(float(a&1u),float(a>>1u))*2.-vec2(1.);float l=b.Bv.y;vec3 m=(Bb.UM*vec4(b.RU.xyz,0.)).xyz;vec3 n=Bb.UM[1].xyz;vec3 o=(Bb.UM*vec4(b.IQ.xyz,1.)).xyz;if(l==1.){c=k.x>0.;}else{c=false;}vec3 p=o+(c?m:vec3(0.));float q=max(length(p),.001);float r=max(b.IQ.w,max(q*Bb.UF*1.3,1e-6));d=b.RV.w*exp(-(Bb.MC)*q)*b.IQ.w/r;vec2 s=vec2(cos(b.RU.w),sin(b.RU.w));e=vec3(s,0.);f=vec3(-(s.y),s.x,0.);if(l==1.){f=Ax(cross(m,o),vec3(0.,1.,0.));e=cross(p/vec3(q),f);}else{if(l==2.){vec3 t=(abs(b.RU.y)>.9)?Bb.UM[0].xyz:n;vec3 u=Ax(cross(t,m),vec3(1.,0.,0.));e=u*s.x+cross(m,u)*s.y;f=cross(m,e);g=m*.004;h=.002;}else{h=min(.7*r/q,.5);d=d*smoothstep(.6,1.8,q/r);}}vec3 v=e;vec3 w=f;if(!(d>0.)){i=l==1.;}else{i=true;}vec3 x=(v*k.x+w*k.y)*(i?r:0.);vec3 y=(p+x+g)*(1.-h);float z=dot(y-Bb.UM[3].xyz,n)-Bb.Qn;if(l<1.){j=b.IQ.y>=(Bb.Qn-r);}else{j=false;}bool A=j;float B=floor(b.Bv.x/16.);vec3 C=b.RV.xyz*((B==1.)?Bb.CQ:vec3(1.))*Bb.Cq;SS D=SS(Bb.Wa*vec4(y,1.),vec4(k,dot(e,n),dot(f,n)),vec4(C,d),vec4(b.Bv.x-B*16.,min(B,1.),b.Bv.zw),A?min(z/(.5*r),100.):1.);gl_Position=D.IM;QA=D.XL;Ag=D.RV;JN=D.Bv;Tu=D.DT;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D ZR;layout(std140)uniform LI{Dk Mb;};',
'in vec4 QA;in vec4 Ag;flat in vec4 JN;in float Tu;layout(location=0)out vec4 Dq;vec3 Nd(vec3 a){vec3 b=clamp(a,vec3(0.),vec3(256.))*.7;vec3 c=mix(b,vec3(dot(b,vec3(.2126,.7152,.0722))),.06);return clamp(c*(2.51*c+vec3(.03))/(c*(2.43*c+vec3(.59))+vec3(.14)),vec3(0.),vec3(1.));}',
'vec3 TN(vec3 a){vec3 b=1.055*pow(max(a,vec3(.0031308)),vec3(.41666666))-vec3(.055);return mix(b,a*12.92,lessThan(a,vec3(.0031308)));}',
'vec3 MR(vec3 a,bool b){if(b){return clamp(a,vec3(0.),vec3(256.));}return TN(Nd(a));}',
'float Go(vec2 a){return textureLod(ZR,vec2(a),0.).x;}',
'vec4 Vu(int a,vec2 b,vec2 c,float d,float e){bool f=false;float g=length(b);float h=clamp(1.-g,0.,1.);vec2 i=vec2(d*7.,d*23.);if(a==0){return vec4(vec3(1.),h*h*h*(4.-3.*h)/(1.+6.*g*g));}if(a==1){float j=clamp(1.-b.y*b.y,0.,1.);float k=.5-.5*b.x;return vec4(vec3(1.),j*j*k*(.4+.6*k)*clamp((b.x+1.)*10.,0.,1.));}if(!(a==2)){f=a==3;}else{f=true;}if(f){vec2 l=b*(.3-.08*e)+i;float m=Go(l);float n=clamp(1.-g*g,0.,1.);if(a==2){float o=m-Go(l+c*.035);float p=clamp(.85+1.5*o+.45*dot(b,c),.3,1.8);return vec4(vec3(p),smoothstep(0.,.7,n*(.25+m*1.15)-.12-.35*e));}float q=clamp(n*(.15+m*1.25)-.08-.5*e*e,0.,1.);float r=q*q;return vec4(.06+r,.012+r*q,r*r,smoothstep(0.,.4,q));}vec2 s=b/vec2(max(g,.001));float t=Go(s*.3+i);if(a==4){float u=1.-abs(sin(atan(s.y,s.x+1e-6)*3.5+t*2.));float v=clamp(1.-g/(.25+.25*Go(s*.8+i)+.5*u*u*(.3+.7*t)),0.,1.);return vec4(1.,.6+.4*v,.3+.7*v,v*v*v+.015*h*h);}if(a==5){float w=smoothstep(.55,.97,g);return vec4(vec3(1.),w*w*w*clamp(h*20.,0.,1.)*(.2+.8*t));}if(a==6){float x=max(abs(b.x*1.1+b.y*.4),abs(b.y*1.3-b.x*(d-.3)));return vec4(vec3(1.+.5*sign(dot(b,c))),clamp((.8-x)*6.,0.,1.)*clamp(h*8.,0.,1.));}if(a==7){float y=smoothstep(.2,.32,g);float z=1.-smoothstep(0.,.12,g-.25-.35*t);return vec4(vec3(y*z*(.75-.45*dot(s,c))),max(z,smoothstep(0.,.8,h)*.75));}float A=Go(b*.7+i);if(a==8){return vec4(vec3(1.),smoothstep(0.,.75,h*(.55+.3*Go(s*.9+i)+.6*A)));}float B=h*1.1+A*.75+t*.25;return vec4(vec3(.6+.6*A),smoothstep(1.02,1.1,B)*clamp(h*8.,0.,1.));}',
'void main(){SS a=SS(gl_FragCoord,QA,Ag,JN,Tu);vec4 b=a.Bv;vec4 c=Vu(int(b.x),a.XL.xy,a.XL.zw,b.z,b.w);vec3 d=a.RV.xyz*c.xyz;float e=clamp(c.w*a.RV.w*clamp(a.DT,0.,1.),0.,1.);bool f=Mb.Cy>.5;if(b.y>.5){Dq=vec4(MR(d,f),1.)*e;return;}vec3 g=MR(d*e,true);Dq=vec4(f?g:(vec3(1.)-exp(-.75*d*e)),0.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Zr":[0,0],"LI":[0,0]},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*+,-."),
fragment: /* @__PURE__ */ joinLines(lines, "()+/012345"),
},
};
