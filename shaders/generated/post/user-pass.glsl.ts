// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

const vertex = [`#version 300 es
precision highp float;
precision highp int;
struct Fullscreen{
vec4 position;
vec2 uv;
};
struct PostFrame{
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
struct PostPixel{
vec3 color;
vec2 uv;
vec2 position;
vec2 size;
float timeSeconds;
vec4 parameters;
};
smooth out vec2 _vs2fs_location0;
void main(){
uint index=uint(gl_VertexID);
vec2 uv_3=vec2(float(((index << 1u) & 2u)),float((index & 2u)));
Fullscreen _tmp_return=Fullscreen(vec4(((uv_3.x*2.0)-1.0),(1.0-(uv_3.y*2.0)),0.0,1.0),uv_3);
gl_Position=_tmp_return.position;
_vs2fs_location0=_tmp_return.uv;
gl_Position.yz=vec2(-gl_Position.y,gl_Position.z*2.0-gl_Position.w);
return;
}`];

const fragment = [`#version 300 es
precision highp float;
precision highp int;
struct Fullscreen{
vec4 position;
vec2 uv;
};
struct PostFrame{
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
struct PostPixel{
vec3 color;
vec2 uv;
vec2 position;
vec2 size;
float timeSeconds;
vec4 parameters;
};
layout(std140) uniform PostFrame_block_0Fragment{ PostFrame _group_0_binding_0_fs; };
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location=0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv){
vec4 _e4=textureLod(_group_0_binding_1_fs,vec2(uv),0.0);
return _e4.xyz;
}
vec2 sourceSize(){
return vec2(uvec2(textureSize(_group_0_binding_1_fs,0).xy));
}
vec3 post(PostPixel pixel){
return pixel.color;
}
void main(){
Fullscreen at=Fullscreen(gl_FragCoord,_vs2fs_location0);
vec3 _e2=sourceAt(at.uv);
vec2 _e6=sourceSize();
float _e9=_group_0_binding_0_fs.timeSeconds;
vec4 _e12=_group_0_binding_0_fs.parameters;
PostPixel pixel_1=PostPixel(_e2,at.uv,at.position.xy,_e6,_e9,_e12);
vec3 _e14=post(pixel_1);
_fs2p_location0=vec4(_e14,1.0);
return;
}`];

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"PostFrame_block_0Fragment":[0,0]},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: vertex[0],
fragment: fragment[0],
},
};
