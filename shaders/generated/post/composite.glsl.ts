// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'plain' | 'withBloom', GlslProgram> = {
plain: {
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
const float MAX_RADIANCE = 256.0;
const uint OVERFLOW_BITS = 1199308800u;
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
const float MAX_RADIANCE = 256.0;
const uint OVERFLOW_BITS = 1199308800u;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 toneMap(vec3 light_1) {
vec3 bounded = (clamp(light_1, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color_1) {
vec3 curve = ((1.055 * pow(max(color_1, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color_1 * 12.92), lessThan(color_1, vec3(0.0031308)));
}
vec3 sceneOutput(vec3 light_2, bool hdr) {
if (hdr) {
return clamp(light_2, vec3(0.0), vec3(256.0));
}
vec3 _e7 = toneMap(light_2);
vec3 _e8 = encodeSrgb(_e7);
return _e8;
}
vec3 finiteLight(vec3 light_4) {
uvec3 size = (floatBitsToUint(light_4) & uvec3(2147483647u));
if ((max(size.x, max(size.y, size.z)) >= OVERFLOW_BITS)) {
return vec3(0.0);
}
return clamp(light_4, vec3(0.0), vec3(256.0));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec3 light = vec3(0.0);
vec4 _e6 = texelFetch(_group_0_binding_1_fs, ivec2(pixel.position.xy), 0);
vec3 _e8 = finiteLight(_e6.xyz);
light = _e8;
float noise_1 = (fract(dot(pixel.position.xy, vec2(0.7548777, 0.5698403))) - 0.5);
vec3 _e19 = light;
vec3 _e21 = sceneOutput(_e19, false);
_fs2p_location0 = vec4((_e21 + vec3((noise_1 * 0.0038431373))), 1.0);
return;
}`,
},
withBloom: {
uniformBlocks: {"PostFrame_block_0Fragment":[0,0]},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,2]}},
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
const float MAX_RADIANCE = 256.0;
const uint OVERFLOW_BITS = 1199308800u;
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
const float MAX_RADIANCE = 256.0;
const uint OVERFLOW_BITS = 1199308800u;
layout(std140) uniform PostFrame_block_0Fragment { PostFrame _group_0_binding_0_fs; };
uniform highp sampler2D _group_0_binding_1_fs;
uniform highp sampler2D _group_0_binding_3_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 toneMap(vec3 light_1) {
vec3 bounded = (clamp(light_1, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color_1) {
vec3 curve = ((1.055 * pow(max(color_1, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color_1 * 12.92), lessThan(color_1, vec3(0.0031308)));
}
vec3 sceneOutput(vec3 light_2, bool hdr) {
if (hdr) {
return clamp(light_2, vec3(0.0), vec3(256.0));
}
vec3 _e7 = toneMap(light_2);
vec3 _e8 = encodeSrgb(_e7);
return _e8;
}
vec3 finiteLight(vec3 light_4) {
uvec3 size = (floatBitsToUint(light_4) & uvec3(2147483647u));
if ((max(size.x, max(size.y, size.z)) >= OVERFLOW_BITS)) {
return vec3(0.0);
}
return clamp(light_4, vec3(0.0), vec3(256.0));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec3 light = vec3(0.0);
vec4 _e6 = texelFetch(_group_0_binding_1_fs, ivec2(pixel.position.xy), 0);
vec3 _e8 = finiteLight(_e6.xyz);
light = _e8;
vec3 _e10 = light;
vec4 _e15 = textureLod(_group_0_binding_3_fs, vec2(pixel.uv), 0.0);
float _e19 = _group_0_binding_0_fs.bloomStrength;
light = (_e10 + (_e15.xyz * _e19));
float noise_1 = (fract(dot(pixel.position.xy, vec2(0.7548777, 0.5698403))) - 0.5);
vec3 _e31 = light;
vec3 _e33 = sceneOutput(_e31, false);
_fs2p_location0 = vec4((_e33 + vec3((noise_1 * 0.0038431373))), 1.0);
return;
}`,
},
};
