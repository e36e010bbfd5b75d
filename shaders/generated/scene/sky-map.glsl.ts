// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Face_block_0Vertex":[2,0],"Frame_block_0Fragment":[0,1],"Face_block_1Fragment":[2,0]},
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
struct Face {
vec3 right;
float roughness;
vec3 up;
vec3 forward;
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
const int SAMPLES = 96;
const float GOLDEN_ANGLE = 2.3999631;
layout(std140) uniform Face_block_0Vertex { Face _group_2_binding_0_vs; };
smooth out vec3 _vs2fs_location0;
void main() {
uint corner = uint(gl_VertexID);
vec2 spot = ((vec2(float((corner & 1u)), float((corner >> 1u))) * 4.0) - vec2(1.0));
vec3 _e18 = _group_2_binding_0_vs.forward;
vec3 _e21 = _group_2_binding_0_vs.right;
vec3 _e27 = _group_2_binding_0_vs.up;
Varyings _tmp_return = Varyings(vec4(spot, 0.0, 1.0), ((_e18 + (_e21 * spot.x)) + (_e27 * spot.y)));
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
struct Face {
vec3 right;
float roughness;
vec3 up;
vec3 forward;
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
const int SAMPLES = 96;
const float GOLDEN_ANGLE = 2.3999631;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
uniform highp sampler2D _group_1_binding_0_fs;
layout(std140) uniform Face_block_1Fragment { Face _group_2_binding_0_fs; };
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
vec3 sky_2 = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky_2, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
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
vec3 withGround(vec3 sky_1, vec3 direction_2) {
vec3 _e4 = _group_0_binding_1_fs.ground;
return mix(sky_1, _e4, smoothstep(0.0, 0.12, -(direction_2.y)));
}
vec3 blurredSky(vec3 normal) {
vec4 sum = vec4(0.0);
int index = 0;
vec3 tangent = normalize(cross(normal, ((abs(normal.y) > 0.99) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0))));
vec3 bitangent = cross(normal, tangent);
float _e19 = _group_2_binding_0_fs.roughness;
float _e22 = _group_2_binding_0_fs.roughness;
float alpha = (_e19 * _e22);
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e76 = index;
index = (_e76 + 1);
}
loop_init = false;
int _e29 = index;
if ((_e29 < SAMPLES)) {
} else {
break;
}
{
int _e32 = index;
float share = ((float(_e32) + 0.5) / 96.0);
float cosine2_ = ((1.0 - share) / (1.0 + (((alpha * alpha) - 1.0) * share)));
int _e47 = index;
float turn = (float(_e47) * GOLDEN_ANGLE);
vec3 halfway = ((normal * sqrt(cosine2_)) + (((tangent * cos(turn)) + (bitangent * sin(turn))) * sqrt(clamp((1.0 - cosine2_), 0.0, 1.0))));
vec3 direction_3 = reflect(-(normal), halfway);
vec4 _e66 = sum;
vec3 _e67 = skyGradient(direction_3);
vec3 _e68 = withGround(_e67, direction_3);
sum = (_e66 + (vec4(_e68, 1.0) * clamp(dot(direction_3, normal), 0.0, 1.0)));
}
}
vec4 _e78 = sum;
float _e81 = sum.w;
return (_e78.xyz / vec3(_e81));
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0);
vec3 light = vec3(0.0);
vec3 direction_4 = normalize(input_.ray);
float _e6 = _group_2_binding_0_fs.roughness;
if ((_e6 > 0.0)) {
vec3 _e9 = blurredSky(direction_4);
light = _e9;
} else {
vec3 _e10 = skyGradient(direction_4);
vec3 _e11 = addClouds(_e10, direction_4);
vec3 _e12 = withGround(_e11, direction_4);
light = _e12;
}
vec3 _e13 = light;
_fs2p_location0 = vec4(sqrt(clamp((_e13 / vec3(4.0)), vec3(0.0), vec3(1.0))), 1.0);
return;
}`,
},
};
