// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_1 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_1.x * 2.0) - 1.0), (1.0 - (uv_1.y * 2.0)), 0.0, 1.0), uv_1);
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
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
vec2 sourceSize() {
return vec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 _e1 = sourceSize();
vec2 base = (floor(((pixel.uv * _e1) - vec2(0.5))) + vec2(0.5));
vec2 t = ((pixel.uv * _e1) - base);
vec2 weightBefore = (t * (vec2(-0.5) + (t * (vec2(1.0) - (0.5 * t)))));
vec2 weightNext = (t * (vec2(0.5) + (t * (vec2(2.0) - (1.5 * t)))));
vec2 weightAfter = ((t * t) * (vec2(-0.5) + (0.5 * t)));
vec2 weightMiddle = ((vec2(1.0) - weightBefore) - weightAfter);
vec2 before = ((base - vec2(1.0)) / _e1);
vec2 middle = ((base + (weightNext / weightMiddle)) / _e1);
vec2 after = ((base + vec2(2.0)) / _e1);
vec3 _e56 = sourceAt(middle);
vec3 _e66 = sourceAt(vec2(before.x, middle.y));
vec3 _e77 = sourceAt(vec2(after.x, middle.y));
vec3 _e88 = sourceAt(vec2(middle.x, before.y));
vec3 _e99 = sourceAt(vec2(middle.x, after.y));
vec4 sum = ((((((vec4(_e56, 1.0) * weightMiddle.x) * weightMiddle.y) + ((vec4(_e66, 1.0) * weightBefore.x) * weightMiddle.y)) + ((vec4(_e77, 1.0) * weightAfter.x) * weightMiddle.y)) + ((vec4(_e88, 1.0) * weightMiddle.x) * weightBefore.y)) + ((vec4(_e99, 1.0) * weightMiddle.x) * weightAfter.y));
_fs2p_location0 = (sum / vec4(sum.w));
return;
}`,
},
};
