// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'extract' | 'down' | 'up', GlslProgram> = {
extract: {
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
const float THRESHOLD = 1.0;
const float KNEE = 0.6;
const float FIREFLY_LUMINANCE = 12.0;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_3 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_3.x * 2.0) - 1.0), (1.0 - (uv_3.y * 2.0)), 0.0, 1.0), uv_3);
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
const float THRESHOLD = 1.0;
const float KNEE = 0.6;
const float FIREFLY_LUMINANCE = 12.0;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
float luminance(vec3 color) {
return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
vec3 roundToPackedFloat(vec3 light_2, float noise) {
uvec3 dropped = uvec3(131071u, 131071u, 262143u);
return uintBitsToFloat(((floatBitsToUint(light_2) + uvec3((vec3(dropped) * noise))) & ~(dropped)));
}
vec3 finiteLight(vec3 light_3) {
uvec3 size = (floatBitsToUint(light_3) & uvec3(2147483647u));
if ((max(size.x, max(size.y, size.z)) >= OVERFLOW_BITS)) {
return vec3(0.0);
}
return clamp(light_3, vec3(0.0), vec3(256.0));
}
vec4 brightPart(vec2 uv_1) {
vec3 _e1 = sourceAt(uv_1);
vec3 _e2 = finiteLight(_e1);
float peak = max(_e2.x, max(_e2.y, _e2.z));
float soft = clamp(((peak - THRESHOLD) + KNEE), 0.0, 1.2);
float excess = max(((soft * soft) / 2.4), (peak - THRESHOLD));
float _e21 = luminance(_e2);
float weight = (1.0 / (1.0 + (_e21 / FIREFLY_LUMINANCE)));
return (vec4(((_e2 * excess) / vec3(max(peak, 0.001))), 1.0) * weight);
}
vec4 brightRow(vec2 uv_2, float spacing) {
vec4 _e5 = brightPart((uv_2 - vec2(spacing, 0.0)));
vec4 _e6 = brightPart(uv_2);
vec4 _e13 = brightPart((uv_2 + vec2(spacing, 0.0)));
return ((_e5 + (2.0 * _e6)) + _e13);
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_3 = pixel.uv;
vec2 spacing_1 = ((0.5 * uv_3) / pixel.position.xy);
vec2 down = vec2(0.0, spacing_1.y);
vec4 _e12 = brightRow((uv_3 - down), spacing_1.x);
vec4 _e14 = brightRow(uv_3, spacing_1.x);
vec4 _e20 = brightRow((uv_3 + down), spacing_1.x);
vec4 sum = ((_e12 + (2.0 * _e14)) + _e20);
vec3 glow = (sum.xyz / vec3(sum.w));
vec3 _e27 = roundToPackedFloat(glow, 0.5);
_fs2p_location0 = vec4(_e27, 1.0);
return;
}`,
},
down: {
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
vec2 uv_2 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_2.x * 2.0) - 1.0), (1.0 - (uv_2.y * 2.0)), 0.0, 1.0), uv_2);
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
vec3 roundToPackedFloat(vec3 light_2, float noise) {
uvec3 dropped = uvec3(131071u, 131071u, 262143u);
return uintBitsToFloat(((floatBitsToUint(light_2) + uvec3((vec3(dropped) * noise))) & ~(dropped)));
}
vec3 blurred(highp sampler2D picture, vec2 uv_1, vec2 spacing) {
vec3 sum = vec3(0.0);
int tap = 0;
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e42 = tap;
tap = (_e42 + 1);
}
loop_init = false;
int _e9 = tap;
if ((_e9 < 16)) {
} else {
break;
}
{
int _e12 = tap;
int _e16 = tap;
vec2 offset = (vec2(float((_e12 & 3)), float((_e16 >> 2u))) - vec2(1.5));
vec2 weight = (vec2(4.0) - (2.0 * abs(offset)));
vec3 _e30 = sum;
vec4 _e34 = textureLod(picture, vec2((uv_1 + (offset * spacing))), 0.0);
sum = (_e30 + ((_e34.xyz * weight.x) * weight.y));
}
}
vec3 _e44 = sum;
return (_e44 / vec3(64.0));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_2 = pixel.uv;
vec2 spacing_1 = ((0.5 * uv_2) / pixel.position.xy);
vec3 _e9 = blurred(_group_0_binding_1_fs, uv_2, spacing_1);
vec3 _e11 = roundToPackedFloat(_e9, 0.5);
_fs2p_location0 = vec4(_e11, 1.0);
return;
}`,
},
up: {
uniformBlocks: {},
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
const float SHARP = 0.36;
const float SOFT = 0.28;
const float WIDE = 0.36;
const float SOFT_SPACING = 1.5;
const float WIDE_SPACING = 0.8;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_2 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_2.x * 2.0) - 1.0), (1.0 - (uv_2.y * 2.0)), 0.0, 1.0), uv_2);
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
const float SHARP = 0.36;
const float SOFT = 0.28;
const float WIDE = 0.36;
const float SOFT_SPACING = 1.5;
const float WIDE_SPACING = 0.8;
uniform highp sampler2D _group_0_binding_1_fs;
uniform highp sampler2D _group_0_binding_3_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
vec2 sourceSize() {
return vec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy));
}
vec3 roundToPackedFloat(vec3 light_2, float noise) {
uvec3 dropped = uvec3(131071u, 131071u, 262143u);
return uintBitsToFloat(((floatBitsToUint(light_2) + uvec3((vec3(dropped) * noise))) & ~(dropped)));
}
vec3 blurred(highp sampler2D picture, vec2 uv_1, vec2 spacing) {
vec3 sum = vec3(0.0);
int tap = 0;
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e42 = tap;
tap = (_e42 + 1);
}
loop_init = false;
int _e9 = tap;
if ((_e9 < 16)) {
} else {
break;
}
{
int _e12 = tap;
int _e16 = tap;
vec2 offset = (vec2(float((_e12 & 3)), float((_e16 >> 2u))) - vec2(1.5));
vec2 weight = (vec2(4.0) - (2.0 * abs(offset)));
vec3 _e30 = sum;
vec4 _e34 = textureLod(picture, vec2((uv_1 + (offset * spacing))), 0.0);
sum = (_e30 + ((_e34.xyz * weight.x) * weight.y));
}
}
vec3 _e44 = sum;
return (_e44 / vec3(64.0));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_2 = pixel.uv;
vec2 spacing_1 = ((0.5 * uv_2) / pixel.position.xy);
vec2 _e9 = sourceSize();
vec3 _e13 = blurred(_group_0_binding_1_fs, uv_2, (vec2(1.5) / _e9));
vec3 _e22 = blurred(_group_0_binding_3_fs, uv_2, (vec2(0.8) / vec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy))));
vec3 _e24 = sourceAt(uv_2);
vec3 glow = (((SHARP * _e24) + (SOFT * _e13)) + (WIDE * _e22));
vec3 _e33 = roundToPackedFloat(glow, 0.5);
_fs2p_location0 = vec4(_e33, 1.0);
return;
}`,
},
};
