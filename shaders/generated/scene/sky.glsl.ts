// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct Kr{mat4x4 Nr;mat4x4 BP[4];vec3 Xo;float KU;vec3 BD;float Kc;vec3 Aq;float Kz;vec3 HO;float Cq;vec3 DH;float Cy;vec3 Ic;float Nz;vec3 Zj;float QF;vec3 PQ;float CQ;vec3 WF;float Af;vec3 QV;float JB;vec4 UR;vec4 Tg;float MC;float Wu;float FA;float XD;};',
'struct Hs{vec4 IM;vec3 RB;};',
'layout(std140)uniform Nn{Kr IR;};',
'out vec3 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float(a&1u),float(a>>1u))*4.-vec2(1.);vec3 c=IR.BD*b.x*IR.Kc+IR.Aq*b.y*IR.Kz;Hs d=Hs(vec4(b,1.,1.),IR.HO+c);gl_Position=d.IM;QA=d.RB;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'const vec2 HX=vec2(.0011,.0004);layout(std140)uniform Ny{Kr ZR;};',
'uniform highp sampler2D Jd;in vec3 QA;layout(location=0)out vec4 Dq;vec3 Pa(vec3 a){float b=max(a.y,0.);float c=clamp(dot(a,ZR.DH)*.5+.5,0.,1.);float d=c*c;float e=d*d*d*d;float f=exp2(-5.5*b);vec3 g=mix(ZR.Zj,ZR.PQ,f);float h=f*(.16*d+.84*e*f);return mix(g,ZR.WF,h)+ZR.WF*(.035*f*f);}',
'vec3 Us(vec3 a,vec3 b){bool c=false;if(!(b.y<=0.)){c=ZR.QF<=0.;}else{c=true;}if(c){return a;}vec2 d=b.xz/vec2(b.y+.16)*vec2(.11,.17)+HX*ZR.KU;float e=textureLod(Jd,vec2(d*4.3),0.).y-.5;float f=textureLod(Jd,vec2(d),0.).x+e*.2;float g=textureLod(Jd,vec2(d+ZR.DH.xz*.022),0.).x+e*.1;float h=f-mix(.8,.2,ZR.QF);float i=smoothstep(0.,.16,h)*smoothstep(0.,.14,b.y);float j=clamp(dot(b,ZR.DH)*.5+.5,0.,1.);float k=clamp(.5+(f-g)*5.-h*1.8,0.,1.);vec3 l=mix(ZR.Zj,ZR.PQ,.4)*.7+ZR.WF*.04*j;vec3 m=ZR.PQ*.55+ZR.WF*(.26+1.1*pow(j,6.));return mix(a,mix(l,m,k*k),i*.92);}',
'vec3 Nd(vec3 a){vec3 b=clamp(a,vec3(0.),vec3(256.))*.7;vec3 c=mix(b,vec3(dot(b,vec3(.2126,.7152,.0722))),.06);return clamp(c*(2.51*c+vec3(.03))/(c*(2.43*c+vec3(.59))+vec3(.14)),vec3(0.),vec3(1.));}',
'vec3 TN(vec3 a){vec3 b=1.055*pow(max(a,vec3(.0031308)),vec3(.41666666))-vec3(.055);return mix(b,a*12.92,lessThan(a,vec3(.0031308)));}',
'vec3 MR(vec3 a,bool b){if(b){return clamp(a,vec3(0.),vec3(256.));}return TN(Nd(a));}',
'float Lu(vec2 a){return fract(52.982918*fract(dot(a,vec2(.06711056,.00583715))));}',
'vec3 Zk(vec3 a,float b){return MR(a*ZR.Cq,ZR.Cy>.5)+vec3((1.-ZR.Cy)*(b-.5)/255.);}',
'void main(){Hs a=Hs(gl_FragCoord,QA);vec3 b=normalize(a.RB);float c=length(b-ZR.DH);float d=(1.-smoothstep(.017,.021,c))*6.;float e=.4*exp2(-(c)*26.)+.07*exp2(-(c)*6.);vec3 f=ZR.Ic*(d+e)*smoothstep(0.,.03,b.y);vec3 g=mix(Us(Pa(b)+f,b),ZR.QV,smoothstep(.02,.6,-(b.y)));Dq=vec4(Zk(g,Lu(a.IM.xy)),1.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Nn":[0,1],"Ny":[0,1]},
textures: {"Jd":{"texture":[1,0],"sampler":[1,1]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*+,"),
fragment: /* @__PURE__ */ joinLines(lines, "()*-./012345"),
},
};
