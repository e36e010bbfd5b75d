// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import { type GlslProgram, joinLines } from '../../../engine/gpu/shader.ts';

const lines = [
'#version 300 es',
'precision highp float;precision highp int;struct PI{vec4 NU;vec2 Na;};',
'out vec2 QA;void main(){uint a=uint(gl_VertexID);vec2 b=vec2(float((a<<1u)&2u),float(a&2u));PI c=PI(vec4(b.x*2.-1.,1.-b.y*2.,0.,1.),b);gl_Position=c.NU;QA=c.Na;gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.-gl_Position.w);}',
'uniform highp sampler2D ZR;in vec2 QA;layout(location=0)out vec4 Dq;vec3 Nt(vec2 a){return textureLod(ZR,vec2(a),0.).xyz;}',
'vec2 Ek(){return vec2(uvec2(textureSize(ZR,0).xy));}',
'float Iy(vec3 a){return dot(a,vec3(.2126,.7152,.0722));}',
'float Hg(vec2 a){return Iy(Nt(a));}',
'vec2 LG(vec2 a,vec2 b,float c,float d){float e=0.;float f=0.;int g=0;bool h=true;while(true){if(!h){g=g+1;}h=false;if(g<7){}else{break;}{e=e+max(1.,float(g)-1.);f=Hg(a+b*e)-c;if(abs(f)>(d*.25)){break;}}}return vec2(e,f);}',
'void main(){PI a=PI(gl_FragCoord,QA);vec2 b=a.Na;vec2 c=vec2(1.)/Ek();vec3 d=Nt(b);float e=Iy(d);float f=Hg(b-vec2(0.,c.y));float g=Hg(b+vec2(0.,c.y));float h=Hg(b-vec2(c.x,0.));float i=Hg(b+vec2(c.x,0.));float j=max(e,max(max(f,g),max(h,i)));float k=j-min(e,min(min(f,g),min(h,i)));if(k<max(.04,j*.125)){Dq=vec4(d,1.);return;}float l=Hg(b-c);float m=Hg(b+c);float n=Hg(b+vec2(c.x,-(c.y)));float o=Hg(b+vec2(-(c.x),c.y));float p=abs(l+o-2.*h)+2.*abs(f+g-2.*e)+abs(n+m-2.*i);float q=abs(l+n-2.*f)+2.*abs(h+i-2.*e)+abs(o+m-2.*g);bool r=p>=q;float s=r?f:h;float t=r?g:i;bool u=abs(s-e)>=abs(t-e);float v=u?s:t;vec2 w=r?vec2(c.x,0.):vec2(0.,c.y);vec2 x=(c-w)*(u?-1.:1.);float y=.5*(e+v);vec2 z=LG(b+.5*x,-(w),y,abs(v-e));vec2 A=LG(b+.5*x,w,y,abs(v-e));vec2 B=(z.x<A.x)?z:A;bool C=(B.y<0.)!=(e<y);float D=C?(.5-B.x/(z.x+A.x)):0.;float E=(2.*(f+g+h+i)+l+n+o+m)/12.;float F=smoothstep(0.,1.,abs(E-e)/k);Dq=vec4(Nt(b+x*max(D,F*F*.5)),1.);}',
];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {"ZR":{"texture":[0,1],"sampler":[0,2]}},
vertex: /* @__PURE__ */ joinLines(lines, "()*"),
fragment: /* @__PURE__ */ joinLines(lines, "()+,-./0"),
},
};
