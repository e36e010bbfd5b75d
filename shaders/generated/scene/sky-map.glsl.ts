// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct Bl{vec3 Ob;float Bj;vec3 Hm;vec3 LQ;};',
'struct Hs{vec4 IM;vec3 RB;};',
'layout(std140)uniform Ht{Bl YK;};',
'out vec3 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float(a&1u),float(a>>1u))*4.-vec2(1.);Hs c=Hs(vec4(b,0.,1.),YK.LQ+YK.Ob*b.x+YK.Hm*b.y);gl_Position=c.IM;QA=c.RB;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'precision highp float;precision highp int;struct Kr{mat4x4 Nr;mat4x4 BP[4];vec3 Xo;float KU;vec3 BD;float Kc;vec3 Aq;float Kz;vec3 HO;float Cq;vec3 DH;float Cy;vec3 Ic;float Nz;vec3 Zj;float QF;vec3 PQ;float CQ;vec3 WF;float Af;vec3 QV;float JB;vec4 UR;vec4 Tg;float MC;float Wu;float FA;float XD;};',
'struct Bl{vec3 Ob;float Bj;vec3 Hm;vec3 LQ;};',
'const vec2 HX=vec2(.0011,.0004);layout(std140)uniform Ny{Kr ZR;};',
'uniform highp sampler2D Jd;layout(std140)uniform Uj{Bl HK;};',
'in vec3 QA;layout(location=0)out vec4 Dq;vec3 Pa(vec3 a){float b=max(a.y,0.);float c=clamp(dot(a,ZR.DH)*.5+.5,0.,1.);float d=c*c;float e=d*d*d*d;float f=exp2(-5.5*b);vec3 g=mix(ZR.Zj,ZR.PQ,f);float h=f*(.16*d+.84*e*f);return mix(g,ZR.WF,h)+ZR.WF*(.035*f*f);}',
'vec3 Us(vec3 a,vec3 b){bool c=false;if(!(b.y<=0.)){c=ZR.QF<=0.;}else{c=true;}if(c){return a;}vec2 d=b.xz/vec2(b.y+.16)*vec2(.11,.17)+HX*ZR.KU;float e=textureLod(Jd,vec2(d*4.3),0.).y-.5;float f=textureLod(Jd,vec2(d),0.).x+e*.2;float g=textureLod(Jd,vec2(d+ZR.DH.xz*.022),0.).x+e*.1;float h=f-mix(.8,.2,ZR.QF);float i=smoothstep(0.,.16,h)*smoothstep(0.,.14,b.y);float j=clamp(dot(b,ZR.DH)*.5+.5,0.,1.);float k=clamp(.5+(f-g)*5.-h*1.8,0.,1.);vec3 l=mix(ZR.Zj,ZR.PQ,.4)*.7+ZR.WF*.04*j;vec3 m=ZR.PQ*.55+ZR.WF*(.26+1.1*pow(j,6.));return mix(a,mix(l,m,k*k),i*.92);}',
'vec3 KV(vec3 a,vec3 b){return mix(a,ZR.QV,smoothstep(0.,.12,-(b.y)));}',
'vec3 Ut(vec3 a){vec4 b=vec4(0.);int c=0;vec3 d=normalize(cross(a,(abs(a.y)>.99)?vec3(1.,0.,0.):vec3(0.,1.,0.)));vec3 e=cross(a,d);float f=HK.Bj*HK.Bj;bool g=true;while(true){if(!g){c=c+1;}g=false;if(c<96){}else{break;}{float h=(float(c)+.5)/96.;float i=(1.-h)/(1.+(f*f-1.)*h);float j=float(c)*2.3999631;vec3 k=a*sqrt(i)+(d*cos(j)+e*sin(j))*sqrt(clamp(1.-i,0.,1.));vec3 l=reflect(-(a),k);b=b+vec4(KV(Pa(l),l),1.)*clamp(dot(l,a),0.,1.);}}return b.xyz/vec3(b.w);}',
'void main(){Hs a=Hs(gl_FragCoord,QA);vec3 b=vec3(0.);vec3 c=normalize(a.RB);if(HK.Bj>0.){b=Ut(c);}else{b=KV(Us(Pa(c),c),c);}Dq=vec4(sqrt(clamp(b/vec3(4.),vec3(0.),vec3(1.))),1.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Ht":[2,0],"Ny":[0,1],"Uj":[2,0]},
textures: {"Jd":{"texture":[1,0],"sampler":[1,1]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*+,"),
fragment: /* @__PURE__ */ joinLines(lines, "(-.*/012345"),
},
};
