// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Frame_block_0Vertex":[0,1],"Frame_block_0Fragment":[0,1]},
textures: {"_group_1_binding_0_fs":{"texture":[1,0],"sampler":[1,1]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Frame {
mat4x4 viewProjection;
mat4x4 shadowMatrices[4];
vec3 cameraPosition;
float timeSeconds;
vec3 cameraRight;
float tanHalfWidth;
vec3 cameraUp;
float tanHalfHeight;
vec3 cameraForward;
float exposure;
vec3 sunDirection;
float hdr;
vec3 sunLight;
float lightCount;
vec3 zenith;
float cloudCover;
vec3 horizon;
float ambient;
vec3 glow;
float shadowMapSize;
vec3 ground;
float wideShadowFilter;
vec4 shadowEnds;
vec4 shadowRadii;
float fogDensity;
float fogBaseHeight;
float fogFalloff;
float cascadeCount;
vec4 shadowTexelMetres;
vec3 fogShade;
float shadowTexelShare;
float fogHeightAtCamera;
float fogDensityAtCamera;
};
struct Varyings {
vec4 clip;
vec3 ray;
};
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const vec2 CLOUD_DRIFT = vec2(0.0011, 0.0004);
const float MAX_RADIANCE = 256.0;
layout(std140) uniform Frame_block_0Vertex { Frame _group_0_binding_1_vs; };
smooth out vec3 _vs2fs_location0;
void main() {
uint corner = uint(gl_VertexID);
vec2 spot = ((vec2(float((corner & 1u)), float((corner >> 1u))) * 4.0) - vec2(1.0));
vec3 _e15 = _group_0_binding_1_vs.cameraRight;
float _e20 = _group_0_binding_1_vs.tanHalfWidth;
vec3 _e24 = _group_0_binding_1_vs.cameraUp;
float _e29 = _group_0_binding_1_vs.tanHalfHeight;
vec3 across = (((_e15 * spot.x) * _e20) + ((_e24 * spot.y) * _e29));
vec3 _e37 = _group_0_binding_1_vs.cameraForward;
Varyings _tmp_return = Varyings(vec4(spot, 1.0, 1.0), (_e37 + across));
gl_Position = _tmp_return.clip;
_vs2fs_location0 = _tmp_return.ray;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Frame {
mat4x4 viewProjection;
mat4x4 shadowMatrices[4];
vec3 cameraPosition;
float timeSeconds;
vec3 cameraRight;
float tanHalfWidth;
vec3 cameraUp;
float tanHalfHeight;
vec3 cameraForward;
float exposure;
vec3 sunDirection;
float hdr;
vec3 sunLight;
float lightCount;
vec3 zenith;
float cloudCover;
vec3 horizon;
float ambient;
vec3 glow;
float shadowMapSize;
vec3 ground;
float wideShadowFilter;
vec4 shadowEnds;
vec4 shadowRadii;
float fogDensity;
float fogBaseHeight;
float fogFalloff;
float cascadeCount;
vec4 shadowTexelMetres;
vec3 fogShade;
float shadowTexelShare;
float fogHeightAtCamera;
float fogDensityAtCamera;
};
struct Varyings {
vec4 clip;
vec3 ray;
};
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const vec2 CLOUD_DRIFT = vec2(0.0011, 0.0004);
const float MAX_RADIANCE = 256.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
uniform highp sampler2D _group_1_binding_0_fs;
smooth in vec3 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky_1 = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky_1, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 addClouds(vec3 sky, vec3 direction_1) {
bool local = false;
if (!((direction_1.y <= 0.0))) {
float _e10 = _group_0_binding_1_fs.cloudCover;
local = (_e10 <= 0.0);
} else {
local = true;
}
bool _e14 = local;
if (_e14) {
return sky;
}
float _e28 = _group_0_binding_1_fs.timeSeconds;
vec2 spot = (((direction_1.xz / vec2((direction_1.y + 0.16))) * vec2(0.11, 0.17)) + (CLOUD_DRIFT * _e28));
vec4 _e36 = textureLod(_group_1_binding_0_fs, vec2((spot * 4.3)), 0.0);
float wisps = (_e36.y - 0.5);
vec4 _e43 = textureLod(_group_1_binding_0_fs, vec2(spot), 0.0);
float here = (_e43.x + (wisps * 0.2));
vec3 _e52 = _group_0_binding_1_fs.sunDirection;
vec4 _e58 = textureLod(_group_1_binding_0_fs, vec2((spot + (_e52.xz * 0.022))), 0.0);
float sunwards = (_e58.x + (wisps * 0.1));
float _e65 = _group_0_binding_1_fs.cloudCover;
float depth = (here - mix(0.8, 0.2, _e65));
float cover = (smoothstep(0.0, 0.16, depth) * smoothstep(0.0, 0.14, direction_1.y));
vec3 _e80 = _group_0_binding_1_fs.sunDirection;
float nearSun = clamp(((dot(direction_1, _e80) * 0.5) + 0.5), 0.0, 1.0);
float lit = clamp(((0.5 + ((here - sunwards) * 5.0)) - (depth * 1.8)), 0.0, 1.0);
vec3 _e98 = _group_0_binding_1_fs.zenith;
vec3 _e101 = _group_0_binding_1_fs.horizon;
vec3 _e108 = _group_0_binding_1_fs.glow;
vec3 shade = ((mix(_e98, _e101, 0.4) * 0.7) + ((_e108 * 0.04) * nearSun));
vec3 _e115 = _group_0_binding_1_fs.horizon;
vec3 _e120 = _group_0_binding_1_fs.glow;
vec3 bright = ((_e115 * 0.55) + (_e120 * (0.26 + (1.1 * pow(nearSun, 6.0)))));
return mix(sky, mix(shade, bright, (lit * lit)), (cover * 0.92));
}
vec3 toneMap(vec3 light_1) {
vec3 bounded = (clamp(light_1, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_1 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_1 * ((2.51 * color_1) + vec3(0.03))) / ((color_1 * ((2.43 * color_1) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
vec3 sceneOutput(vec3 light_2, bool hdr) {
if (hdr) {
return clamp(light_2, vec3(0.0), vec3(256.0));
}
vec3 _e7 = toneMap(light_2);
vec3 _e8 = encodeSrgb(_e7);
return _e8;
}
vec3 roundToPackedFloat(vec3 light_3, float noise) {
uvec3 dropped = uvec3(131071u, 131071u, 262143u);
return uintBitsToFloat(((floatBitsToUint(light_3) + uvec3((vec3(dropped) * noise))) & ~(dropped)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_4, float noise_1) {
float _e4 = _group_0_binding_1_fs.hdr;
if ((_e4 > 0.5)) {
float _e9 = _group_0_binding_1_fs.exposure;
vec3 _e12 = sceneOutput((light_4 * _e9), true);
vec3 _e13 = roundToPackedFloat(_e12, noise_1);
return _e13;
}
float _e16 = _group_0_binding_1_fs.exposure;
vec3 _e19 = sceneOutput((light_4 * _e16), false);
return (_e19 + vec3(((noise_1 - 0.5) / 255.0)));
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0);
vec3 direction_2 = normalize(input_.ray);
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float fromSun = length((direction_2 - _e5));
float disc = ((1.0 - smoothstep(0.017, 0.021, fromSun)) * 6.0);
float halo = ((0.4 * exp2((-(fromSun) * 26.0))) + (0.07 * exp2((-(fromSun) * 6.0))));
vec3 _e30 = _group_0_binding_1_fs.sunLight;
vec3 sun = ((_e30 * (disc + halo)) * smoothstep(0.0, 0.03, direction_2.y));
vec3 _e38 = skyGradient(direction_2);
vec3 _e40 = addClouds((_e38 + sun), direction_2);
vec3 _e43 = _group_0_binding_1_fs.ground;
vec3 light_5 = mix(_e40, _e43, smoothstep(0.02, 0.6, -(direction_2.y)));
float _e52 = pixelNoise(input_.clip.xy);
vec3 _e53 = finishLight(light_5, _e52);
_fs2p_location0 = vec4(_e53, 1.0);
return;
}`,
},
};
