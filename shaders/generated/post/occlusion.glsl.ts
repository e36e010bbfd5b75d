// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'measure' | 'blur' | 'apply', GlslProgram> = {
measure: {
uniformBlocks: {"PostFrame_block_0Fragment":[0,0]},
textures: {"_group_0_binding_3_fs":{"texture":[0,3],"sampler":null}},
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
const float RADIUS = 1.4;
const float MAX_SCREEN_RADIUS = 0.18;
const int TAPS = 12;
const float ANGLE_BIAS = 0.12;
const float INTENSITY = 5.0;
const float DARKEST = 0.22;
const float GOLDEN_ANGLE = 2.3999631;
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
const float RADIUS = 1.4;
const float MAX_SCREEN_RADIUS = 0.18;
const int TAPS = 12;
const float ANGLE_BIAS = 0.12;
const float INTENSITY = 5.0;
const float DARKEST = 0.22;
const float GOLDEN_ANGLE = 2.3999631;
layout(std140) uniform PostFrame_block_0Fragment { PostFrame _group_0_binding_0_fs; };
uniform highp sampler2D _group_0_binding_3_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
float distanceAtTexel(ivec2 texel) {
ivec2 inside = min(max(texel, ivec2(0)), (ivec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy)) - ivec2(1)));
vec4 _e12 = texelFetch(_group_0_binding_3_fs, inside, 0);
float depth = _e12.x;
float _e17 = _group_0_binding_0_fs.projection.w;
float _e21 = _group_0_binding_0_fs.projection.z;
return (_e17 / min((depth + _e21), -1e-7));
}
vec2 packDistance(float metres) {
float steps = (clamp((metres / FADE_END), 0.0, 1.0) * 255.0);
return vec2((floor(steps) / 255.0), fract(steps));
}
vec3 positionAt(ivec2 texel_1) {
vec2 clip = ((((vec2(texel_1) + vec2(0.5)) / vec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy))) * 2.0) - vec2(1.0));
vec4 _e16 = _group_0_binding_0_fs.projection;
float _e21 = distanceAtTexel(texel_1);
return (vec3((clip / _e16.xy), 1.0) * _e21);
}
vec3 tangentAt(ivec2 texel_2, vec3 center, ivec2 offset) {
bool local = false;
bool local_1 = false;
vec3 _e4 = positionAt((texel_2 + offset));
vec3 ahead = (_e4 - center);
vec3 _e7 = positionAt((texel_2 - offset));
vec3 behind = (center - _e7);
ivec2 last = (ivec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy)) - ivec2(1));
if (!(any(lessThan((texel_2 - offset), ivec2(0))))) {
if (all(lessThanEqual((texel_2 + offset), last))) {
local_1 = (abs(ahead.z) < abs(behind.z));
} else {
local_1 = false;
}
bool _e34 = local_1;
local = _e34;
} else {
local = true;
}
bool takeAhead = local;
return (takeAhead ? ahead : behind);
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
float occlusion = 0.0;
int tap = 0;
ivec2 cell = ivec2(pixel.position.xy);
ivec2 texel_3 = (cell * 2);
vec3 _e6 = positionAt(texel_3);
if ((_e6.z > FADE_END)) {
vec2 _e11 = packDistance(FADE_END);
_fs2p_location0 = vec4(1.0, _e11, 1.0);
return;
}
ivec2 size = ivec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy));
vec3 _e21 = tangentAt(texel_3, _e6, ivec2(0, 1));
vec3 _e25 = tangentAt(texel_3, _e6, ivec2(1, 0));
vec3 normal = normalize(cross(_e21, _e25));
float _e31 = _group_0_binding_0_fs.projection.y;
float screenPerMetre = ((0.5 * _e31) / _e6.z);
float radius = min(RADIUS, (MAX_SCREEN_RADIUS / screenPerMetre));
float radiusTexels = ((radius * screenPerMetre) * float(size.y));
int tile = ((cell.x & 3) + (4 * (cell.y & 3)));
float turn = ((float(((tile * 7) & 15)) / 16.0) * 6.2831855);
float jitter = ((float((((tile * 11) + 3) & 15)) + 0.5) / 16.0);
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e128 = tap;
tap = (_e128 + 1);
}
loop_init = false;
int _e77 = tap;
if ((_e77 < TAPS)) {
} else {
break;
}
{
int _e80 = tap;
float angle = (turn + (float(_e80) * GOLDEN_ANGLE));
int _e85 = tap;
float reach = (1.5 + (((float(_e85) + jitter) / 12.0) * radiusTexels));
ivec2 other = min(max((texel_3 + ivec2(roundEven((vec2(cos(angle), sin(angle)) * reach)))), ivec2(0)), (size - ivec2(1)));
vec3 _e106 = positionAt(other);
vec3 toward = (_e106 - _e6);
float squared = (dot(toward, toward) + 1e-5);
float rise = (dot(toward, normal) * inversesqrt(squared));
float _e114 = occlusion;
occlusion = (_e114 + (clamp((rise - ANGLE_BIAS), 0.0, 1.0) * clamp((1.0 - (squared / ((2.0 * radius) * radius))), 0.0, 1.0)));
}
}
float strength = (INTENSITY * (1.0 - smoothstep(FADE_START, FADE_END, _e6.z)));
float _e140 = occlusion;
float visibility = mix(DARKEST, 1.0, exp(((-(strength) * _e140) / 12.0)));
vec2 _e148 = packDistance(_e6.z);
_fs2p_location0 = vec4(visibility, _e148, 1.0);
return;
}`,
},
blur: {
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec2 measuredAt(ivec2 cell) {
vec4 stored = texelFetch(_group_0_binding_1_fs, min(max(cell, ivec2(0)), (ivec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy)) - ivec2(1))), 0);
return vec2(stored.x, ((stored.y + (stored.z / 255.0)) * FADE_END));
}
vec2 weighed(ivec2 cell_1, float metres_1) {
vec2 _e2 = measuredAt(cell_1);
float gap = (abs((_e2.y - metres_1)) / (0.05 + (0.04 * metres_1)));
return (vec2(_e2.x, 1.0) / vec2((1.0 + (((gap * gap) * gap) * gap))));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 sum = vec2(0.0);
int tap = 0;
ivec2 cell_2 = ivec2(pixel.position.xy);
vec2 _e4 = measuredAt(cell_2);
float metres_2 = _e4.y;
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e29 = tap;
tap = (_e29 + 1);
}
loop_init = false;
int _e11 = tap;
if ((_e11 < 16)) {
} else {
break;
}
{
vec2 _e14 = sum;
int _e15 = tap;
int _e18 = tap;
vec2 _e26 = weighed(((cell_2 + ivec2((_e15 & 3), (_e18 >> 2u))) - ivec2(2)), metres_2);
sum = (_e14 + _e26);
}
}
float _e32 = sum.x;
float _e34 = sum.y;
vec4 _e38 = texelFetch(_group_0_binding_1_fs, cell_2, 0);
_fs2p_location0 = vec4((_e32 / _e34), _e38.yzw);
return;
}`,
},
apply: {
uniformBlocks: {"PostFrame_block_0Fragment":[0,0]},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":null}},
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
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
const float FADE_END = 70.0;
const float FADE_START = 30.0;
layout(std140) uniform PostFrame_block_0Fragment { PostFrame _group_0_binding_0_fs; };
uniform highp sampler2D _group_0_binding_1_fs;
uniform highp sampler2D _group_0_binding_3_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
float distanceAtTexel(ivec2 texel) {
ivec2 inside = min(max(texel, ivec2(0)), (ivec2(uvec2(textureSize(_group_0_binding_3_fs, 0).xy)) - ivec2(1)));
vec4 _e12 = texelFetch(_group_0_binding_3_fs, inside, 0);
float depth = _e12.x;
float _e17 = _group_0_binding_0_fs.projection.w;
float _e21 = _group_0_binding_0_fs.projection.z;
return (_e17 / min((depth + _e21), -1e-7));
}
vec2 measuredAt(ivec2 cell) {
vec4 stored = texelFetch(_group_0_binding_1_fs, min(max(cell, ivec2(0)), (ivec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy)) - ivec2(1))), 0);
return vec2(stored.x, ((stored.y + (stored.z / 255.0)) * FADE_END));
}
vec2 weighed(ivec2 cell_1, float metres_1) {
vec2 _e2 = measuredAt(cell_1);
float gap = (abs((_e2.y - metres_1)) / (0.05 + (0.04 * metres_1)));
return (vec2(_e2.x, 1.0) / vec2((1.0 + (((gap * gap) * gap) * gap))));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
ivec2 texel_1 = ivec2(pixel.position.xy);
float _e4 = distanceAtTexel(texel_1);
if ((_e4 > FADE_END)) {
_fs2p_location0 = vec4(1.0);
return;
}
vec2 place = ((vec2(texel_1) * 0.5) + vec2(0.5));
ivec2 cell_2 = ivec2(place);
vec2 share = clamp(fract(place), vec2(0.05), vec2(0.95));
vec2 _e22 = weighed(cell_2, _e4);
vec2 _e27 = weighed((cell_2 + ivec2(1, 0)), _e4);
vec2 top = mix(_e22, _e27, share.x);
vec2 _e34 = weighed((cell_2 + ivec2(0, 1)), _e4);
vec2 _e39 = weighed((cell_2 + ivec2(1, 1)), _e4);
vec2 bottom = mix(_e34, _e39, share.x);
vec2 sum = (mix(top, bottom, share.y) + vec2(0.001));
float _e52 = _group_0_binding_0_fs.sceneGamma;
_fs2p_location0 = vec4(vec3(pow((sum.x / sum.y), _e52)), 1.0);
return;
}`,
},
};
