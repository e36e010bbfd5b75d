// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {"_group_0_binding_0_fs":{"texture":[0,0],"sampler":[0,1]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv.x * 2.0) - 1.0), (1.0 - (uv.y * 2.0)), 0.0, 1.0), uv);
gl_Position = _tmp_return.position;
_vs2fs_location0 = _tmp_return.uv;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
uniform highp sampler2D _group_0_binding_0_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec4 _e5 = textureLod(_group_0_binding_0_fs, vec2(pixel.uv), 0.0);
_fs2p_location0 = _e5;
return;
}`,
},
};
