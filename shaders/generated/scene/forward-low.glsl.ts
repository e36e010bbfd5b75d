// Generated from shaders/scene/forward-low.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'plain' | 'textured' | 'posed' | 'plainSunOnly' | 'texturedSunOnly' | 'unlit', GlslProgram> = {
plain: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Frame_block_1Vertex":[0,1],"Frame_block_0Fragment":[0,1],"LightGrid_block_1Fragment":[0,2]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null},"_group_0_binding_5_vs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_5_fs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,4]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Frame_block_1Vertex { Frame _group_0_binding_1_vs; };
uniform highp samplerCube _group_0_binding_5_vs;
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
smooth out vec3 _vs2fs_location6;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
uvec4 columnTexel(uint firstLine, uint texel_1) {
uvec4 _e10 = texelFetch(_group_2_binding_1_vs, ivec2(uvec2((texel_1 & 2047u), (firstLine + (texel_1 >> 11u)))), 0);
return _e10;
}
vec3 columnVector(uint firstLine_1, uint row) {
uint word_1 = (row * 3u);
uvec4 _e6 = columnTexel(firstLine_1, (word_1 >> 2u));
vec4 first = uintBitsToFloat(_e6);
uvec4 _e12 = columnTexel(firstLine_1, ((word_1 + 2u) >> 2u));
vec4 last = uintBitsToFloat(_e12);
bool isOdd = ((word_1 & 1u) != 0u);
vec3 inOne = (isOdd ? first.yzw : first.xyz);
vec3 inTwo = (isOdd ? vec3(first.w, last.xy) : vec3(first.zw, last.x));
return (((word_1 & 2u) != 0u) ? inTwo : inOne);
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance placeEntity(uint row_1) {
vec3 position = vec3(0.0);
vec4 rotation = vec4(0.0);
uint _e3 = _group_2_binding_2_vs.looks;
uvec4 _e4 = columnTexel(_e3, row_1);
uint _e7 = _group_2_binding_2_vs.position;
vec3 _e8 = columnVector(_e7, row_1);
position = _e8;
uint _e12 = _group_2_binding_2_vs.rotation;
uvec4 _e13 = columnTexel(_e12, row_1);
rotation = uintBitsToFloat(_e13);
if (((_e4.w & JUMPED) == 0u)) {
float behind = _group_2_binding_2_vs.behind;
uint _e26 = _group_2_binding_2_vs.rotationBefore;
uvec4 _e27 = columnTexel(_e26, row_1);
vec4 before = uintBitsToFloat(_e27);
vec3 _e29 = position;
uint _e32 = _group_2_binding_2_vs.positionBefore;
vec3 _e33 = columnVector(_e32, row_1);
vec3 _e34 = position;
position = (_e29 + ((_e33 - _e34) * behind));
vec4 _e38 = rotation;
vec4 _e43 = rotation;
rotation = ((_e38 * (1.0 - behind)) + (before * ((dot(before, _e43) < 0.0) ? -(behind) : behind)));
}
vec3 _e50 = position;
vec4 _e51 = rotation;
vec4 _e56 = bytesOf(_e4.w);
return Instance(_e50, normalize(_e51), uintBitsToFloat(_e4.xyz), vec4(_e56.zyx, 1.0), vec4(0.0));
}
Instance findInstance(uint reference_2) {
if (((reference_2 & IS_RECORD) == 0u)) {
Instance _e5 = placeEntity(reference_2);
return _e5;
}
Instance _e6 = placeRecord(reference_2);
return _e6;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
Placed place(Vertex vertex_1) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_1.position, vertex_1.normal.xyz, vec4(0.0));
Instance _e9 = findInstance(vertex_1.instance);
vec3 scale = _e9.scale;
float handedness = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e23 = local.position;
vec3 _e25 = rotate(_e9.rotation, (_e23 * scale));
vec3 _e30 = local.normal;
vec3 _e35 = rotate(_e9.rotation, ((_e30 * scale.yzx) * scale.zxy));
vec3 _e36 = safeNormalize(_e35);
vec4 _e40 = local.tangent;
vec3 _e43 = rotate(_e9.rotation, (_e40.xyz * scale));
vec3 _e44 = safeNormalize(_e43);
float _e47 = local.tangent.w;
return Placed((_e25 + _e9.position), (_e36 * handedness), vec4(_e44, (_e47 * handedness)), _e9.tint, _e9.flash, handedness);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_vs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
vec3 _e64 = skyLight(_e1.normal, SKY_MAP_LAST_LEVEL);
output_.skyOnNormal = _e64;
Varyings _e65 = output_;
gl_Position = _e65.clip;
_vs2fs_location0 = _e65.positionAndUnlit;
_vs2fs_location1 = _e65.normalAndRoughness;
_vs2fs_location2 = _e65.color;
_vs2fs_location3 = _e65.emissiveAndMetallic;
_vs2fs_location4 = _e65.flash;
_vs2fs_location6 = _e65.skyOnNormal;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
layout(std140) uniform LightGrid_block_1Fragment { LightGrid _group_0_binding_2_fs; };
uniform highp samplerCube _group_0_binding_5_fs;
uniform highp sampler2DArrayShadow _group_0_binding_3_fs;
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
smooth in vec3 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
Shading prepareShading(Surface point_1, vec3 view) {
float metallic = clamp(point_1.metallic, 0.0, 1.0);
return Shading(point_1.normal, view, (point_1.baseColor * (1.0 - metallic)), mix(vec3(0.04), point_1.baseColor, metallic), clamp(point_1.roughness, SMOOTHEST, 1.0), clamp(dot(point_1.normal, view), 0.001, 1.0));
}
vec3 reflectLight(Shading shading, vec3 toLight) {
vec3 _e4 = safeNormalize((toLight + shading.view));
float facingLight = clamp(dot(shading.normal, toLight), 0.0, 1.0);
float facingHalfway = clamp(dot(shading.normal, _e4), 0.0, 1.0);
float alpha = (shading.roughness * shading.roughness);
float spread = (alpha / (((1.0 - (facingHalfway * facingHalfway)) + (((facingHalfway * facingHalfway) * alpha) * alpha)) + 1e-7));
float visibility_1 = (0.5 / mix(((2.0 * facingLight) * shading.facingView), (facingLight + shading.facingView), alpha));
float grazing = (1.0 - clamp(dot(shading.view, _e4), 0.0, 1.0));
float grazing2_ = (grazing * grazing);
vec3 edge = max(vec3((1.0 - (0.85 * shading.roughness))), shading.specular);
vec3 fresnel = mix(shading.specular, edge, ((grazing2_ * grazing2_) * grazing));
return ((shading.diffuse + (fresnel * ((spread * spread) * visibility_1))) * facingLight);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_fs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 ambientLight(Shading shading_1, vec3 skyOnNormal) {
vec4 fit = ((shading_1.roughness * vec4(-1.0, -0.0275, -0.572, 0.022)) + vec4(1.0, 0.0425, 1.04, -0.04));
float edge_1 = ((min((fit.x * fit.x), exp2((-9.28 * shading_1.facingView))) * fit.x) + fit.y);
vec3 reflectance = max(((shading_1.specular * (fit.z - (1.04 * edge_1))) + vec3((fit.w + (1.04 * edge_1)))), vec3(0.0));
vec3 mirrored = mix(reflect(-(shading_1.view), shading_1.normal), shading_1.normal, (shading_1.roughness * shading_1.roughness));
vec3 _e54 = skyLight(mirrored, (shading_1.roughness * SKY_MAP_LAST_LEVEL));
vec3 reflected = (_e54 * reflectance);
float _e61 = _group_0_binding_1_fs.ambient;
return (((skyOnNormal * shading_1.diffuse) + reflected) * _e61);
}
uvec2 lightsNear(vec3 position_1) {
vec3 _e3 = _group_0_binding_1_fs.cameraPosition;
vec3 offset = (position_1 - _e3);
vec3 _e7 = _group_0_binding_1_fs.cameraForward;
float depth_1 = max(dot(offset, _e7), 0.0001);
vec3 _e13 = _group_0_binding_1_fs.cameraRight;
float _e17 = _group_0_binding_1_fs.tanHalfWidth;
vec3 _e21 = _group_0_binding_1_fs.cameraUp;
float _e25 = _group_0_binding_1_fs.tanHalfHeight;
vec2 across = vec2((dot(offset, _e13) / _e17), (dot(offset, _e21) / _e25));
uvec3 cell = uvec3(clamp(vec3((((across / vec2(depth_1)) * 16.0) + vec2(16.0)), (log2((depth_1 + 1.0)) * SLICES_PER_DOUBLING)), vec3(0.0), vec3(31.0)));
uvec4 _e51 = _group_0_binding_2_fs.columnsAndRows[cell.x];
uvec4 _e57 = _group_0_binding_2_fs.columnsAndRows[cell.y];
uvec4 _e64 = _group_0_binding_2_fs.slices[cell.z];
return ((_e51.xy & _e57.zw) & _e64.xy);
}
vec3 localLight(Shading shading_2, vec3 position_2) {
vec3 sum = vec3(0.0);
uvec2 remaining = uvec2(0u);
uvec2 _e5 = lightsNear(position_2);
remaining = _e5;
while(true) {
uint _e8 = remaining.x;
uint _e10 = remaining.y;
if (((_e8 | _e10) != 0u)) {
} else {
break;
}
{
uint _e15 = remaining.x;
bool upper = (_e15 == 0u);
uint _e19 = remaining.x;
uint _e21 = remaining.y;
uint word_1 = (upper ? _e21 : _e19);
uint lowest = (word_1 & (~(word_1) + 1u));
uint number = ((floatBitsToUint(float(lowest)) >> 23u) - (upper ? 95u : 127u));
Light light_6 = Light(_group_0_binding_2_fs.lights[number].position, _group_0_binding_2_fs.lights[number].range, _group_0_binding_2_fs.lights[number].color, _group_0_binding_2_fs.lights[number].coneScale, _group_0_binding_2_fs.lights[number].direction, _group_0_binding_2_fs.lights[number].coneOffset);
uvec2 _e39 = remaining;
remaining = (_e39 ^ (upper ? uvec2(0u, lowest) : uvec2(lowest, 0u)));
vec3 offset_1 = (light_6.position - position_2);
float distance2_ = dot(offset_1, offset_1);
float share2_ = (distance2_ / (light_6.range * light_6.range));
if ((share2_ < 1.0)) {
vec3 _e55 = safeNormalize(offset_1);
float reach = ((1.0 - (share2_ * share2_)) * clamp((light_6.coneOffset - (dot(light_6.direction, _e55) * light_6.coneScale)), 0.0, 1.0));
vec3 _e67 = sum;
vec3 _e68 = reflectLight(shading_2, _e55);
sum = (_e67 + ((_e68 * light_6.color) * ((reach * reach) / (distance2_ + BULB_RADIUS_SQUARED))));
}
}
}
vec3 _e77 = sum;
return _e77;
}
float filterWidening() {
return 0.0;
}
float shadowSample(vec2 texel_2, int layer, float depth) {
float _e7 = _group_0_binding_1_fs.shadowTexelShare;
float _e9 = textureGrad(_group_0_binding_3_fs, vec4((texel_2 * _e7), layer, depth), vec2(0.0), vec2(0.0));
return _e9;
}
float filterShadow(vec3 spot, int layer_1) {
float sum_1 = 0.0;
float _e5 = _group_0_binding_1_fs.shadowMapSize;
vec2 shifted = ((spot.xy * _e5) + vec2(0.5));
vec2 base_1 = (floor(shifted) - vec2(0.5));
vec2 part = fract(shifted);
float _e15 = filterWidening();
vec2 lowWeight = (vec2((3.0 + _e15)) - ((2.0 + _e15) * part));
vec2 highWeight = (vec2(1.0) + ((2.0 + _e15) * part));
vec2 low = (((base_1 + ((vec2((2.0 + _e15)) - ((1.0 + _e15) * part)) / lowWeight)) - vec2(1.0)) - vec2(_e15));
vec2 high = (((base_1 + (part / highWeight)) + vec2(1.0)) + vec2(_e15));
float _e53 = shadowSample(low, layer_1, spot.z);
float _e60 = shadowSample(vec2(high.x, low.y), layer_1, spot.z);
sum_1 = (lowWeight.y * ((lowWeight.x * _e53) + (highWeight.x * _e60)));
float _e65 = sum_1;
float _e72 = shadowSample(vec2(low.x, high.y), layer_1, spot.z);
float _e76 = shadowSample(high, layer_1, spot.z);
sum_1 = (_e65 + (highWeight.y * ((lowWeight.x * _e72) + (highWeight.x * _e76))));
float _e81 = sum_1;
return (_e81 / 16.0);
}
float sunVisibility(vec3 position_3, vec3 normal, float range_1) {
float visibility = 1.0;
bool local_1 = false;
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float facing = dot(normal, _e5);
float _e7 = filterWidening();
float liftTexels = (0.25 + ((0.5 + _e7) * sqrt(clamp((1.0 - (facing * facing)), 0.0, 1.0))));
vec4 _e24 = _group_0_binding_1_fs.shadowEnds;
vec2 shares = (vec2(1.0) - smoothstep(vec2(0.84), vec2(0.98), (vec2(range_1) / max(_e24.xy, vec2(1e-9)))));
vec4 _e37 = _group_0_binding_1_fs.shadowTexelMetres;
vec2 lifts = (liftTexels * _e37.xy);
if ((shares.x < 1.0)) {
local_1 = (shares.y > 0.0);
} else {
local_1 = false;
}
bool _e51 = local_1;
if (_e51) {
mat4x4 _e55 = _group_0_binding_1_fs.shadowMatrices[1];
vec4 spot_1 = (_e55 * vec4((position_3 + (normal * lifts.y)), 1.0));
float _e62 = visibility;
float _e65 = filterShadow(spot_1.xyz, 1);
visibility = mix(_e62, _e65, shares.y);
}
if ((shares.x > 0.0)) {
mat4x4 _e74 = _group_0_binding_1_fs.shadowMatrices[0];
vec4 spot_2 = (_e74 * vec4((position_3 + (normal * lifts.x)), 1.0));
float _e81 = visibility;
float _e84 = filterShadow(spot_2.xyz, 0);
visibility = mix(_e81, _e84, shares.x);
}
float _e87 = visibility;
return _e87;
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location6);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_4 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_4);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
vec3 _e35 = point.normal;
float _e36 = side;
point.normal = (_e35 * _e36);
vec2 _e38 = uv;
float _e41 = _group_0_binding_1_fs.timeSeconds;
Surface _e43 = point;
Surface _e44 = surface(SurfaceInput(position_4, _e8, _e38, _e41), _e43);
point = _e44;
vec3 _e46 = point.baseColor;
light = _e46;
if ((input_.positionAndUnlit.w < 0.5)) {
Surface _e52 = point;
Shading _e53 = prepareShading(_e52, _e8);
vec3 skyOnNormal_1 = input_.skyOnNormal;
vec3 _e55 = ambientLight(_e53, skyOnNormal_1);
float _e57 = point.occlusion;
vec3 _e60 = point.emissive;
light = ((_e55 * _e57) + _e60);
vec3 _e63 = point.normal;
vec3 _e66 = _group_0_binding_1_fs.sunDirection;
if ((dot(_e63, _e66) > 0.0)) {
float _e70 = side;
float _e72 = sunVisibility(position_4, (_e20 * _e70), range_2);
if ((_e72 > 0.0)) {
vec3 _e75 = light;
vec3 _e78 = _group_0_binding_1_fs.sunDirection;
vec3 _e79 = reflectLight(_e53, _e78);
vec3 _e82 = _group_0_binding_1_fs.sunLight;
light = (_e75 + ((_e79 * _e82) * _e72));
}
}
float _e88 = _group_0_binding_1_fs.lightCount;
if ((_e88 > 0.0)) {
vec3 _e91 = light;
vec3 _e92 = localLight(_e53, position_4);
light = (_e91 + _e92);
}
}
vec3 _e94 = light;
vec3 _e101 = applyFog(mix(_e94, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e101;
vec3 _e102 = light;
vec3 _e103 = finishLight(_e102, _e12);
float _e105 = point.alpha;
_fs2p_location0 = vec4(_e103, clamp(_e105, 0.0, 1.0));
return;
}`,
},
textured: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Frame_block_1Vertex":[0,1],"Frame_block_0Fragment":[0,1],"LightGrid_block_1Fragment":[0,2],"Material_block_2Fragment":[1,0]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null},"_group_0_binding_5_vs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_5_fs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,4]},"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
vec4 uvs;
vec4 tangent;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct MapPlacement {
vec4 u;
vec4 v;
};
struct Material {
MapPlacement baseColor;
MapPlacement metallicRoughness;
MapPlacement normal;
MapPlacement occlusion;
MapPlacement emissive;
float normalScale;
float occlusionStrength;
float alphaCutoff;
float doubleSided;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec4 uvs;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Frame_block_1Vertex { Frame _group_0_binding_1_vs; };
uniform highp samplerCube _group_0_binding_5_vs;
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
smooth out vec4 _vs2fs_location5;
smooth out vec3 _vs2fs_location6;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
uvec4 columnTexel(uint firstLine, uint texel_1) {
uvec4 _e10 = texelFetch(_group_2_binding_1_vs, ivec2(uvec2((texel_1 & 2047u), (firstLine + (texel_1 >> 11u)))), 0);
return _e10;
}
vec3 columnVector(uint firstLine_1, uint row) {
uint word_1 = (row * 3u);
uvec4 _e6 = columnTexel(firstLine_1, (word_1 >> 2u));
vec4 first = uintBitsToFloat(_e6);
uvec4 _e12 = columnTexel(firstLine_1, ((word_1 + 2u) >> 2u));
vec4 last = uintBitsToFloat(_e12);
bool isOdd = ((word_1 & 1u) != 0u);
vec3 inOne = (isOdd ? first.yzw : first.xyz);
vec3 inTwo = (isOdd ? vec3(first.w, last.xy) : vec3(first.zw, last.x));
return (((word_1 & 2u) != 0u) ? inTwo : inOne);
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance placeEntity(uint row_1) {
vec3 position = vec3(0.0);
vec4 rotation = vec4(0.0);
uint _e3 = _group_2_binding_2_vs.looks;
uvec4 _e4 = columnTexel(_e3, row_1);
uint _e7 = _group_2_binding_2_vs.position;
vec3 _e8 = columnVector(_e7, row_1);
position = _e8;
uint _e12 = _group_2_binding_2_vs.rotation;
uvec4 _e13 = columnTexel(_e12, row_1);
rotation = uintBitsToFloat(_e13);
if (((_e4.w & JUMPED) == 0u)) {
float behind = _group_2_binding_2_vs.behind;
uint _e26 = _group_2_binding_2_vs.rotationBefore;
uvec4 _e27 = columnTexel(_e26, row_1);
vec4 before = uintBitsToFloat(_e27);
vec3 _e29 = position;
uint _e32 = _group_2_binding_2_vs.positionBefore;
vec3 _e33 = columnVector(_e32, row_1);
vec3 _e34 = position;
position = (_e29 + ((_e33 - _e34) * behind));
vec4 _e38 = rotation;
vec4 _e43 = rotation;
rotation = ((_e38 * (1.0 - behind)) + (before * ((dot(before, _e43) < 0.0) ? -(behind) : behind)));
}
vec3 _e50 = position;
vec4 _e51 = rotation;
vec4 _e56 = bytesOf(_e4.w);
return Instance(_e50, normalize(_e51), uintBitsToFloat(_e4.xyz), vec4(_e56.zyx, 1.0), vec4(0.0));
}
Instance findInstance(uint reference_2) {
if (((reference_2 & IS_RECORD) == 0u)) {
Instance _e5 = placeEntity(reference_2);
return _e5;
}
Instance _e6 = placeRecord(reference_2);
return _e6;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
Placed place(Vertex vertex_1) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_1.position, vertex_1.normal.xyz, vec4(0.0));
local.tangent = vertex_1.tangent;
Instance _e11 = findInstance(vertex_1.instance);
vec3 scale = _e11.scale;
float handedness = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e25 = local.position;
vec3 _e27 = rotate(_e11.rotation, (_e25 * scale));
vec3 _e32 = local.normal;
vec3 _e37 = rotate(_e11.rotation, ((_e32 * scale.yzx) * scale.zxy));
vec3 _e38 = safeNormalize(_e37);
vec4 _e42 = local.tangent;
vec3 _e45 = rotate(_e11.rotation, (_e42.xyz * scale));
vec3 _e46 = safeNormalize(_e45);
float _e49 = local.tangent.w;
return Placed((_e27 + _e11.position), (_e38 * handedness), vec4(_e46, (_e49 * handedness)), _e11.tint, _e11.flash, handedness);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_vs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
output_.uvs = vertex.uvs;
vec3 _e66 = skyLight(_e1.normal, SKY_MAP_LAST_LEVEL);
output_.skyOnNormal = _e66;
Varyings _e67 = output_;
gl_Position = _e67.clip;
_vs2fs_location0 = _e67.positionAndUnlit;
_vs2fs_location1 = _e67.normalAndRoughness;
_vs2fs_location2 = _e67.color;
_vs2fs_location3 = _e67.emissiveAndMetallic;
_vs2fs_location4 = _e67.flash;
_vs2fs_location5 = _e67.uvs;
_vs2fs_location6 = _e67.skyOnNormal;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
vec4 uvs;
vec4 tangent;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct MapPlacement {
vec4 u;
vec4 v;
};
struct Material {
MapPlacement baseColor;
MapPlacement metallicRoughness;
MapPlacement normal;
MapPlacement occlusion;
MapPlacement emissive;
float normalScale;
float occlusionStrength;
float alphaCutoff;
float doubleSided;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec4 uvs;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
layout(std140) uniform LightGrid_block_1Fragment { LightGrid _group_0_binding_2_fs; };
uniform highp samplerCube _group_0_binding_5_fs;
uniform highp sampler2DArrayShadow _group_0_binding_3_fs;
layout(std140) uniform Material_block_2Fragment { Material _group_1_binding_0_fs; };
uniform highp sampler2D _group_1_binding_2_fs;
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
smooth in vec4 _vs2fs_location5;
smooth in vec3 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
Shading prepareShading(Surface point_1, vec3 view) {
float metallic = clamp(point_1.metallic, 0.0, 1.0);
return Shading(point_1.normal, view, (point_1.baseColor * (1.0 - metallic)), mix(vec3(0.04), point_1.baseColor, metallic), clamp(point_1.roughness, SMOOTHEST, 1.0), clamp(dot(point_1.normal, view), 0.001, 1.0));
}
vec3 reflectLight(Shading shading, vec3 toLight) {
vec3 _e4 = safeNormalize((toLight + shading.view));
float facingLight = clamp(dot(shading.normal, toLight), 0.0, 1.0);
float facingHalfway = clamp(dot(shading.normal, _e4), 0.0, 1.0);
float alpha = (shading.roughness * shading.roughness);
float spread = (alpha / (((1.0 - (facingHalfway * facingHalfway)) + (((facingHalfway * facingHalfway) * alpha) * alpha)) + 1e-7));
float visibility_1 = (0.5 / mix(((2.0 * facingLight) * shading.facingView), (facingLight + shading.facingView), alpha));
float grazing = (1.0 - clamp(dot(shading.view, _e4), 0.0, 1.0));
float grazing2_ = (grazing * grazing);
vec3 edge = max(vec3((1.0 - (0.85 * shading.roughness))), shading.specular);
vec3 fresnel = mix(shading.specular, edge, ((grazing2_ * grazing2_) * grazing));
return ((shading.diffuse + (fresnel * ((spread * spread) * visibility_1))) * facingLight);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_fs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 ambientLight(Shading shading_1, vec3 skyOnNormal) {
vec4 fit = ((shading_1.roughness * vec4(-1.0, -0.0275, -0.572, 0.022)) + vec4(1.0, 0.0425, 1.04, -0.04));
float edge_1 = ((min((fit.x * fit.x), exp2((-9.28 * shading_1.facingView))) * fit.x) + fit.y);
vec3 reflectance = max(((shading_1.specular * (fit.z - (1.04 * edge_1))) + vec3((fit.w + (1.04 * edge_1)))), vec3(0.0));
vec3 mirrored = mix(reflect(-(shading_1.view), shading_1.normal), shading_1.normal, (shading_1.roughness * shading_1.roughness));
vec3 _e54 = skyLight(mirrored, (shading_1.roughness * SKY_MAP_LAST_LEVEL));
vec3 reflected = (_e54 * reflectance);
float _e61 = _group_0_binding_1_fs.ambient;
return (((skyOnNormal * shading_1.diffuse) + reflected) * _e61);
}
uvec2 lightsNear(vec3 position_1) {
vec3 _e3 = _group_0_binding_1_fs.cameraPosition;
vec3 offset = (position_1 - _e3);
vec3 _e7 = _group_0_binding_1_fs.cameraForward;
float depth_1 = max(dot(offset, _e7), 0.0001);
vec3 _e13 = _group_0_binding_1_fs.cameraRight;
float _e17 = _group_0_binding_1_fs.tanHalfWidth;
vec3 _e21 = _group_0_binding_1_fs.cameraUp;
float _e25 = _group_0_binding_1_fs.tanHalfHeight;
vec2 across = vec2((dot(offset, _e13) / _e17), (dot(offset, _e21) / _e25));
uvec3 cell = uvec3(clamp(vec3((((across / vec2(depth_1)) * 16.0) + vec2(16.0)), (log2((depth_1 + 1.0)) * SLICES_PER_DOUBLING)), vec3(0.0), vec3(31.0)));
uvec4 _e51 = _group_0_binding_2_fs.columnsAndRows[cell.x];
uvec4 _e57 = _group_0_binding_2_fs.columnsAndRows[cell.y];
uvec4 _e64 = _group_0_binding_2_fs.slices[cell.z];
return ((_e51.xy & _e57.zw) & _e64.xy);
}
vec3 localLight(Shading shading_2, vec3 position_2) {
vec3 sum = vec3(0.0);
uvec2 remaining = uvec2(0u);
uvec2 _e5 = lightsNear(position_2);
remaining = _e5;
while(true) {
uint _e8 = remaining.x;
uint _e10 = remaining.y;
if (((_e8 | _e10) != 0u)) {
} else {
break;
}
{
uint _e15 = remaining.x;
bool upper = (_e15 == 0u);
uint _e19 = remaining.x;
uint _e21 = remaining.y;
uint word_1 = (upper ? _e21 : _e19);
uint lowest = (word_1 & (~(word_1) + 1u));
uint number = ((floatBitsToUint(float(lowest)) >> 23u) - (upper ? 95u : 127u));
Light light_6 = Light(_group_0_binding_2_fs.lights[number].position, _group_0_binding_2_fs.lights[number].range, _group_0_binding_2_fs.lights[number].color, _group_0_binding_2_fs.lights[number].coneScale, _group_0_binding_2_fs.lights[number].direction, _group_0_binding_2_fs.lights[number].coneOffset);
uvec2 _e39 = remaining;
remaining = (_e39 ^ (upper ? uvec2(0u, lowest) : uvec2(lowest, 0u)));
vec3 offset_1 = (light_6.position - position_2);
float distance2_ = dot(offset_1, offset_1);
float share2_ = (distance2_ / (light_6.range * light_6.range));
if ((share2_ < 1.0)) {
vec3 _e55 = safeNormalize(offset_1);
float reach = ((1.0 - (share2_ * share2_)) * clamp((light_6.coneOffset - (dot(light_6.direction, _e55) * light_6.coneScale)), 0.0, 1.0));
vec3 _e67 = sum;
vec3 _e68 = reflectLight(shading_2, _e55);
sum = (_e67 + ((_e68 * light_6.color) * ((reach * reach) / (distance2_ + BULB_RADIUS_SQUARED))));
}
}
}
vec3 _e77 = sum;
return _e77;
}
float filterWidening() {
return 0.0;
}
float shadowSample(vec2 texel_2, int layer, float depth) {
float _e7 = _group_0_binding_1_fs.shadowTexelShare;
float _e9 = textureGrad(_group_0_binding_3_fs, vec4((texel_2 * _e7), layer, depth), vec2(0.0), vec2(0.0));
return _e9;
}
float filterShadow(vec3 spot, int layer_1) {
float sum_1 = 0.0;
float _e5 = _group_0_binding_1_fs.shadowMapSize;
vec2 shifted = ((spot.xy * _e5) + vec2(0.5));
vec2 base_2 = (floor(shifted) - vec2(0.5));
vec2 part = fract(shifted);
float _e15 = filterWidening();
vec2 lowWeight = (vec2((3.0 + _e15)) - ((2.0 + _e15) * part));
vec2 highWeight = (vec2(1.0) + ((2.0 + _e15) * part));
vec2 low = (((base_2 + ((vec2((2.0 + _e15)) - ((1.0 + _e15) * part)) / lowWeight)) - vec2(1.0)) - vec2(_e15));
vec2 high = (((base_2 + (part / highWeight)) + vec2(1.0)) + vec2(_e15));
float _e53 = shadowSample(low, layer_1, spot.z);
float _e60 = shadowSample(vec2(high.x, low.y), layer_1, spot.z);
sum_1 = (lowWeight.y * ((lowWeight.x * _e53) + (highWeight.x * _e60)));
float _e65 = sum_1;
float _e72 = shadowSample(vec2(low.x, high.y), layer_1, spot.z);
float _e76 = shadowSample(high, layer_1, spot.z);
sum_1 = (_e65 + (highWeight.y * ((lowWeight.x * _e72) + (highWeight.x * _e76))));
float _e81 = sum_1;
return (_e81 / 16.0);
}
float sunVisibility(vec3 position_3, vec3 normal, float range_1) {
float visibility = 1.0;
bool local_1 = false;
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float facing = dot(normal, _e5);
float _e7 = filterWidening();
float liftTexels = (0.25 + ((0.5 + _e7) * sqrt(clamp((1.0 - (facing * facing)), 0.0, 1.0))));
vec4 _e24 = _group_0_binding_1_fs.shadowEnds;
vec2 shares = (vec2(1.0) - smoothstep(vec2(0.84), vec2(0.98), (vec2(range_1) / max(_e24.xy, vec2(1e-9)))));
vec4 _e37 = _group_0_binding_1_fs.shadowTexelMetres;
vec2 lifts = (liftTexels * _e37.xy);
if ((shares.x < 1.0)) {
local_1 = (shares.y > 0.0);
} else {
local_1 = false;
}
bool _e51 = local_1;
if (_e51) {
mat4x4 _e55 = _group_0_binding_1_fs.shadowMatrices[1];
vec4 spot_1 = (_e55 * vec4((position_3 + (normal * lifts.y)), 1.0));
float _e62 = visibility;
float _e65 = filterShadow(spot_1.xyz, 1);
visibility = mix(_e62, _e65, shares.y);
}
if ((shares.x > 0.0)) {
mat4x4 _e74 = _group_0_binding_1_fs.shadowMatrices[0];
vec4 spot_2 = (_e74 * vec4((position_3 + (normal * lifts.x)), 1.0));
float _e81 = visibility;
float _e84 = filterShadow(spot_2.xyz, 0);
visibility = mix(_e81, _e84, shares.x);
}
float _e87 = visibility;
return _e87;
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv_1 = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv_1), dot(placement.v.xyz, uv_1));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
Surface applyMaps(Surface base_1, Varyings input_2) {
Surface mapped = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec4 uvs_1 = input_2.uvs;
mapped = base_1;
MapPlacement _e8 = MapPlacement(_group_1_binding_0_fs.baseColor.u, _group_1_binding_0_fs.baseColor.v);
vec2 _e9 = mapUv(_e8, uvs_1);
vec4 color_3 = texture(_group_1_binding_2_fs, vec2(_e9));
vec3 _e12 = mapped.baseColor;
mapped.baseColor = (_e12 * color_3.xyz);
float _e16 = mapped.alpha;
mapped.alpha = (_e16 * color_3.w);
Surface _e19 = mapped;
return _e19;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location5, _vs2fs_location6);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_4 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_4);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
uv = input_.uvs.xy;
Surface _e36 = point;
Surface _e37 = applyMaps(_e36, input_);
point = _e37;
vec3 _e39 = point.normal;
float _e40 = side;
point.normal = (_e39 * _e40);
vec2 _e42 = uv;
float _e45 = _group_0_binding_1_fs.timeSeconds;
Surface _e47 = point;
Surface _e48 = surface(SurfaceInput(position_4, _e8, _e42, _e45), _e47);
point = _e48;
vec3 _e50 = point.baseColor;
light = _e50;
if ((input_.positionAndUnlit.w < 0.5)) {
Surface _e56 = point;
Shading _e57 = prepareShading(_e56, _e8);
vec3 skyOnNormal_1 = input_.skyOnNormal;
vec3 _e59 = ambientLight(_e57, skyOnNormal_1);
float _e61 = point.occlusion;
vec3 _e64 = point.emissive;
light = ((_e59 * _e61) + _e64);
vec3 _e67 = point.normal;
vec3 _e70 = _group_0_binding_1_fs.sunDirection;
if ((dot(_e67, _e70) > 0.0)) {
float _e74 = side;
float _e76 = sunVisibility(position_4, (_e20 * _e74), range_2);
if ((_e76 > 0.0)) {
vec3 _e79 = light;
vec3 _e82 = _group_0_binding_1_fs.sunDirection;
vec3 _e83 = reflectLight(_e57, _e82);
vec3 _e86 = _group_0_binding_1_fs.sunLight;
light = (_e79 + ((_e83 * _e86) * _e76));
}
}
float _e92 = _group_0_binding_1_fs.lightCount;
if ((_e92 > 0.0)) {
vec3 _e95 = light;
vec3 _e96 = localLight(_e57, position_4);
light = (_e95 + _e96);
}
}
vec3 _e98 = light;
vec3 _e105 = applyFog(mix(_e98, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e105;
vec3 _e106 = light;
vec3 _e107 = finishLight(_e106, _e12);
float _e109 = point.alpha;
_fs2p_location0 = vec4(_e107, clamp(_e109, 0.0, 1.0));
return;
}`,
},
posed: {
uniformBlocks: {"Frame_block_0Vertex":[0,1],"Frame_block_0Fragment":[0,1],"LightGrid_block_1Fragment":[0,2]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_0_binding_0_vs":{"texture":[0,0],"sampler":null},"_group_1_binding_1_vs":{"texture":[1,1],"sampler":null},"_group_0_binding_5_vs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_5_fs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,4]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
uvec4 joints;
vec4 weights;
uint morphs;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp sampler2D _group_0_binding_0_vs;
uniform highp sampler2D _group_1_binding_1_vs;
layout(std140) uniform Frame_block_0Vertex { Frame _group_0_binding_1_vs; };
uniform highp samplerCube _group_0_binding_5_vs;
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 8) in uvec4 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in uint _p2vs_location10;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
smooth out vec3 _vs2fs_location6;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance findInstance(uint reference_2) {
Instance _e1 = placeRecord(reference_2);
return _e1;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
vec4 poseTexel(uint slot, uint texel_2) {
vec4 _e12 = texelFetch(_group_0_binding_0_vs, ivec2(uvec2((((slot & 511u) * 3u) + texel_2), (slot >> 9u))), 0);
return _e12;
}
mat3x4 poseMatrix(uint slot_1) {
vec4 _e2 = poseTexel(slot_1, 0u);
vec4 _e4 = poseTexel(slot_1, 1u);
vec4 _e6 = poseTexel(slot_1, 2u);
return mat3x4(_e2, _e4, _e6);
}
mat3x4 blendJoints(uint pose, uvec4 joints, vec4 weights) {
mat3x4 sum = mat3x4(0.0);
mat3x4 _e5 = poseMatrix((pose + joints.x));
sum = (_e5 * weights.x);
if ((weights.y > 0.0)) {
mat3x4 _e12 = sum;
mat3x4 _e15 = poseMatrix((pose + joints.y));
sum = (_e12 + (_e15 * weights.y));
}
if (((weights.z + weights.w) > 0.0)) {
mat3x4 _e24 = sum;
mat3x4 _e27 = poseMatrix((pose + joints.z));
mat3x4 _e32 = poseMatrix((pose + joints.w));
sum = (_e24 + ((_e27 * weights.z) + (_e32 * weights.w)));
}
mat3x4 _e37 = sum;
return _e37;
}
Point applyPose(Vertex vertex_1, Point rest) {
vec3 position_1 = vec3(0.0);
vec3 normal = vec3(0.0);
uint offset = 0u;
mat3x4 rows = mat3x4(0.0);
uvec4 _e4 = recordTexel(vertex_1.instance, 3u);
vec4 links = uintBitsToFloat(_e4);
position_1 = rest.position;
normal = rest.normal;
uint firstOffset = (vertex_1.morphs >> 8u);
offset = firstOffset;
bool loop_init = true;
while(true) {
if (!loop_init) {
uint _e63 = offset;
offset = (_e63 + 1u);
}
loop_init = false;
uint _e14 = offset;
if ((_e14 < (firstOffset + (vertex_1.morphs & 255u)))) {
} else {
break;
}
{
uint _e20 = offset;
uint _e25 = offset;
uvec2 texel_4 = uvec2(((_e20 & 1023u) * 2u), (_e25 >> 10u));
vec4 shift = texelFetch(_group_1_binding_1_vs, ivec2(texel_4), 0);
uint number = uint(shift.w);
vec4 _e43 = poseTexel((uint(links.w) + (number / 12u)), ((number % 12u) / 4u));
float weight = _e43[(number & 3u)];
vec3 _e47 = position_1;
position_1 = (_e47 + (shift.xyz * weight));
vec3 _e51 = normal;
vec4 _e58 = texelFetch(_group_1_binding_1_vs, ivec2((texel_4 + uvec2(1u, 0u))), 0);
normal = (_e51 + (_e58.xyz * weight));
}
}
mat3x4 _e69 = blendJoints(uint(links.x), vertex_1.joints, vertex_1.weights);
rows = _e69;
float secondWeight = links.z;
if ((secondWeight > 0.0)) {
mat3x4 _e78 = blendJoints(uint(links.y), vertex_1.joints, vertex_1.weights);
mat3x4 _e79 = rows;
rows = ((_e79 * (1.0 - secondWeight)) + (_e78 * secondWeight));
}
vec4 _e86 = rows[1];
vec4 _e89 = rows[2];
vec4 _e93 = rows[2];
vec4 _e96 = rows[0];
vec4 _e100 = rows[0];
vec4 _e103 = rows[1];
mat3x3 cofactors = mat3x3(cross(_e86.xyz, _e89.xyz), cross(_e93.xyz, _e96.xyz), cross(_e100.xyz, _e103.xyz));
vec4 _e108 = rows[0];
float handedness = ((dot(_e108.xyz, cofactors[0]) < 0.0) ? -1.0 : 1.0);
vec3 _e117 = position_1;
mat3x4 _e120 = rows;
vec3 _e122 = normal;
vec3 _e124 = safeNormalize((_e122 * cofactors));
mat3x4 _e130 = rows;
return Point((vec4(_e117, 1.0) * _e120), (_e124 * handedness), vec4((vec4(rest.tangent.xyz, 0.0) * _e130), (rest.tangent.w * handedness)));
}
Placed place(Vertex vertex_2) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_2.position, vertex_2.normal.xyz, vec4(0.0));
Point _e8 = local;
Point _e9 = applyPose(vertex_2, _e8);
local = _e9;
Instance _e11 = findInstance(vertex_2.instance);
vec3 scale = _e11.scale;
float handedness_1 = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e25 = local.position;
vec3 _e27 = rotate(_e11.rotation, (_e25 * scale));
vec3 _e32 = local.normal;
vec3 _e37 = rotate(_e11.rotation, ((_e32 * scale.yzx) * scale.zxy));
vec3 _e38 = safeNormalize(_e37);
vec4 _e42 = local.tangent;
vec3 _e45 = rotate(_e11.rotation, (_e42.xyz * scale));
vec3 _e46 = safeNormalize(_e45);
float _e49 = local.tangent.w;
return Placed((_e27 + _e11.position), (_e38 * handedness_1), vec4(_e46, (_e49 * handedness_1)), _e11.tint, _e11.flash, handedness_1);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_vs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location8, _p2vs_location9, _p2vs_location10);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
vec3 _e64 = skyLight(_e1.normal, SKY_MAP_LAST_LEVEL);
output_.skyOnNormal = _e64;
Varyings _e65 = output_;
gl_Position = _e65.clip;
_vs2fs_location0 = _e65.positionAndUnlit;
_vs2fs_location1 = _e65.normalAndRoughness;
_vs2fs_location2 = _e65.color;
_vs2fs_location3 = _e65.emissiveAndMetallic;
_vs2fs_location4 = _e65.flash;
_vs2fs_location6 = _e65.skyOnNormal;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
uvec4 joints;
vec4 weights;
uint morphs;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
layout(std140) uniform LightGrid_block_1Fragment { LightGrid _group_0_binding_2_fs; };
uniform highp samplerCube _group_0_binding_5_fs;
uniform highp sampler2DArrayShadow _group_0_binding_3_fs;
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
smooth in vec3 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
Shading prepareShading(Surface point_1, vec3 view) {
float metallic = clamp(point_1.metallic, 0.0, 1.0);
return Shading(point_1.normal, view, (point_1.baseColor * (1.0 - metallic)), mix(vec3(0.04), point_1.baseColor, metallic), clamp(point_1.roughness, SMOOTHEST, 1.0), clamp(dot(point_1.normal, view), 0.001, 1.0));
}
vec3 reflectLight(Shading shading, vec3 toLight) {
vec3 _e4 = safeNormalize((toLight + shading.view));
float facingLight = clamp(dot(shading.normal, toLight), 0.0, 1.0);
float facingHalfway = clamp(dot(shading.normal, _e4), 0.0, 1.0);
float alpha = (shading.roughness * shading.roughness);
float spread = (alpha / (((1.0 - (facingHalfway * facingHalfway)) + (((facingHalfway * facingHalfway) * alpha) * alpha)) + 1e-7));
float visibility_1 = (0.5 / mix(((2.0 * facingLight) * shading.facingView), (facingLight + shading.facingView), alpha));
float grazing = (1.0 - clamp(dot(shading.view, _e4), 0.0, 1.0));
float grazing2_ = (grazing * grazing);
vec3 edge = max(vec3((1.0 - (0.85 * shading.roughness))), shading.specular);
vec3 fresnel = mix(shading.specular, edge, ((grazing2_ * grazing2_) * grazing));
return ((shading.diffuse + (fresnel * ((spread * spread) * visibility_1))) * facingLight);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_fs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 ambientLight(Shading shading_1, vec3 skyOnNormal) {
vec4 fit = ((shading_1.roughness * vec4(-1.0, -0.0275, -0.572, 0.022)) + vec4(1.0, 0.0425, 1.04, -0.04));
float edge_1 = ((min((fit.x * fit.x), exp2((-9.28 * shading_1.facingView))) * fit.x) + fit.y);
vec3 reflectance = max(((shading_1.specular * (fit.z - (1.04 * edge_1))) + vec3((fit.w + (1.04 * edge_1)))), vec3(0.0));
vec3 mirrored = mix(reflect(-(shading_1.view), shading_1.normal), shading_1.normal, (shading_1.roughness * shading_1.roughness));
vec3 _e54 = skyLight(mirrored, (shading_1.roughness * SKY_MAP_LAST_LEVEL));
vec3 reflected = (_e54 * reflectance);
float _e61 = _group_0_binding_1_fs.ambient;
return (((skyOnNormal * shading_1.diffuse) + reflected) * _e61);
}
uvec2 lightsNear(vec3 position_2) {
vec3 _e3 = _group_0_binding_1_fs.cameraPosition;
vec3 offset_1 = (position_2 - _e3);
vec3 _e7 = _group_0_binding_1_fs.cameraForward;
float depth_1 = max(dot(offset_1, _e7), 0.0001);
vec3 _e13 = _group_0_binding_1_fs.cameraRight;
float _e17 = _group_0_binding_1_fs.tanHalfWidth;
vec3 _e21 = _group_0_binding_1_fs.cameraUp;
float _e25 = _group_0_binding_1_fs.tanHalfHeight;
vec2 across = vec2((dot(offset_1, _e13) / _e17), (dot(offset_1, _e21) / _e25));
uvec3 cell = uvec3(clamp(vec3((((across / vec2(depth_1)) * 16.0) + vec2(16.0)), (log2((depth_1 + 1.0)) * SLICES_PER_DOUBLING)), vec3(0.0), vec3(31.0)));
uvec4 _e51 = _group_0_binding_2_fs.columnsAndRows[cell.x];
uvec4 _e57 = _group_0_binding_2_fs.columnsAndRows[cell.y];
uvec4 _e64 = _group_0_binding_2_fs.slices[cell.z];
return ((_e51.xy & _e57.zw) & _e64.xy);
}
vec3 localLight(Shading shading_2, vec3 position_3) {
vec3 sum_1 = vec3(0.0);
uvec2 remaining = uvec2(0u);
uvec2 _e5 = lightsNear(position_3);
remaining = _e5;
while(true) {
uint _e8 = remaining.x;
uint _e10 = remaining.y;
if (((_e8 | _e10) != 0u)) {
} else {
break;
}
{
uint _e15 = remaining.x;
bool upper = (_e15 == 0u);
uint _e19 = remaining.x;
uint _e21 = remaining.y;
uint word_1 = (upper ? _e21 : _e19);
uint lowest = (word_1 & (~(word_1) + 1u));
uint number = ((floatBitsToUint(float(lowest)) >> 23u) - (upper ? 95u : 127u));
Light light_6 = Light(_group_0_binding_2_fs.lights[number].position, _group_0_binding_2_fs.lights[number].range, _group_0_binding_2_fs.lights[number].color, _group_0_binding_2_fs.lights[number].coneScale, _group_0_binding_2_fs.lights[number].direction, _group_0_binding_2_fs.lights[number].coneOffset);
uvec2 _e39 = remaining;
remaining = (_e39 ^ (upper ? uvec2(0u, lowest) : uvec2(lowest, 0u)));
vec3 offset_2 = (light_6.position - position_3);
float distance2_ = dot(offset_2, offset_2);
float share2_ = (distance2_ / (light_6.range * light_6.range));
if ((share2_ < 1.0)) {
vec3 _e55 = safeNormalize(offset_2);
float reach = ((1.0 - (share2_ * share2_)) * clamp((light_6.coneOffset - (dot(light_6.direction, _e55) * light_6.coneScale)), 0.0, 1.0));
vec3 _e67 = sum_1;
vec3 _e68 = reflectLight(shading_2, _e55);
sum_1 = (_e67 + ((_e68 * light_6.color) * ((reach * reach) / (distance2_ + BULB_RADIUS_SQUARED))));
}
}
}
vec3 _e77 = sum_1;
return _e77;
}
float filterWidening() {
return 0.0;
}
float shadowSample(vec2 texel_3, int layer, float depth) {
float _e7 = _group_0_binding_1_fs.shadowTexelShare;
float _e9 = textureGrad(_group_0_binding_3_fs, vec4((texel_3 * _e7), layer, depth), vec2(0.0), vec2(0.0));
return _e9;
}
float filterShadow(vec3 spot, int layer_1) {
float sum_2 = 0.0;
float _e5 = _group_0_binding_1_fs.shadowMapSize;
vec2 shifted = ((spot.xy * _e5) + vec2(0.5));
vec2 base_1 = (floor(shifted) - vec2(0.5));
vec2 part = fract(shifted);
float _e15 = filterWidening();
vec2 lowWeight = (vec2((3.0 + _e15)) - ((2.0 + _e15) * part));
vec2 highWeight = (vec2(1.0) + ((2.0 + _e15) * part));
vec2 low = (((base_1 + ((vec2((2.0 + _e15)) - ((1.0 + _e15) * part)) / lowWeight)) - vec2(1.0)) - vec2(_e15));
vec2 high = (((base_1 + (part / highWeight)) + vec2(1.0)) + vec2(_e15));
float _e53 = shadowSample(low, layer_1, spot.z);
float _e60 = shadowSample(vec2(high.x, low.y), layer_1, spot.z);
sum_2 = (lowWeight.y * ((lowWeight.x * _e53) + (highWeight.x * _e60)));
float _e65 = sum_2;
float _e72 = shadowSample(vec2(low.x, high.y), layer_1, spot.z);
float _e76 = shadowSample(high, layer_1, spot.z);
sum_2 = (_e65 + (highWeight.y * ((lowWeight.x * _e72) + (highWeight.x * _e76))));
float _e81 = sum_2;
return (_e81 / 16.0);
}
float sunVisibility(vec3 position_4, vec3 normal_1, float range_1) {
float visibility = 1.0;
bool local_1 = false;
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float facing = dot(normal_1, _e5);
float _e7 = filterWidening();
float liftTexels = (0.25 + ((0.5 + _e7) * sqrt(clamp((1.0 - (facing * facing)), 0.0, 1.0))));
vec4 _e24 = _group_0_binding_1_fs.shadowEnds;
vec2 shares = (vec2(1.0) - smoothstep(vec2(0.84), vec2(0.98), (vec2(range_1) / max(_e24.xy, vec2(1e-9)))));
vec4 _e37 = _group_0_binding_1_fs.shadowTexelMetres;
vec2 lifts = (liftTexels * _e37.xy);
if ((shares.x < 1.0)) {
local_1 = (shares.y > 0.0);
} else {
local_1 = false;
}
bool _e51 = local_1;
if (_e51) {
mat4x4 _e55 = _group_0_binding_1_fs.shadowMatrices[1];
vec4 spot_1 = (_e55 * vec4((position_4 + (normal_1 * lifts.y)), 1.0));
float _e62 = visibility;
float _e65 = filterShadow(spot_1.xyz, 1);
visibility = mix(_e62, _e65, shares.y);
}
if ((shares.x > 0.0)) {
mat4x4 _e74 = _group_0_binding_1_fs.shadowMatrices[0];
vec4 spot_2 = (_e74 * vec4((position_4 + (normal_1 * lifts.x)), 1.0));
float _e81 = visibility;
float _e84 = filterShadow(spot_2.xyz, 0);
visibility = mix(_e81, _e84, shares.x);
}
float _e87 = visibility;
return _e87;
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location6);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_5 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_5);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
vec3 _e35 = point.normal;
float _e36 = side;
point.normal = (_e35 * _e36);
vec2 _e38 = uv;
float _e41 = _group_0_binding_1_fs.timeSeconds;
Surface _e43 = point;
Surface _e44 = surface(SurfaceInput(position_5, _e8, _e38, _e41), _e43);
point = _e44;
vec3 _e46 = point.baseColor;
light = _e46;
if ((input_.positionAndUnlit.w < 0.5)) {
Surface _e52 = point;
Shading _e53 = prepareShading(_e52, _e8);
vec3 skyOnNormal_1 = input_.skyOnNormal;
vec3 _e55 = ambientLight(_e53, skyOnNormal_1);
float _e57 = point.occlusion;
vec3 _e60 = point.emissive;
light = ((_e55 * _e57) + _e60);
vec3 _e63 = point.normal;
vec3 _e66 = _group_0_binding_1_fs.sunDirection;
if ((dot(_e63, _e66) > 0.0)) {
float _e70 = side;
float _e72 = sunVisibility(position_5, (_e20 * _e70), range_2);
if ((_e72 > 0.0)) {
vec3 _e75 = light;
vec3 _e78 = _group_0_binding_1_fs.sunDirection;
vec3 _e79 = reflectLight(_e53, _e78);
vec3 _e82 = _group_0_binding_1_fs.sunLight;
light = (_e75 + ((_e79 * _e82) * _e72));
}
}
float _e88 = _group_0_binding_1_fs.lightCount;
if ((_e88 > 0.0)) {
vec3 _e91 = light;
vec3 _e92 = localLight(_e53, position_5);
light = (_e91 + _e92);
}
}
vec3 _e94 = light;
vec3 _e101 = applyFog(mix(_e94, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e101;
vec3 _e102 = light;
vec3 _e103 = finishLight(_e102, _e12);
float _e105 = point.alpha;
_fs2p_location0 = vec4(_e103, clamp(_e105, 0.0, 1.0));
return;
}`,
},
plainSunOnly: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Frame_block_1Vertex":[0,1],"Frame_block_0Fragment":[0,1]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null},"_group_0_binding_5_vs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_5_fs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,4]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Frame_block_1Vertex { Frame _group_0_binding_1_vs; };
uniform highp samplerCube _group_0_binding_5_vs;
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
smooth out vec3 _vs2fs_location6;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
uvec4 columnTexel(uint firstLine, uint texel_1) {
uvec4 _e10 = texelFetch(_group_2_binding_1_vs, ivec2(uvec2((texel_1 & 2047u), (firstLine + (texel_1 >> 11u)))), 0);
return _e10;
}
vec3 columnVector(uint firstLine_1, uint row) {
uint word_1 = (row * 3u);
uvec4 _e6 = columnTexel(firstLine_1, (word_1 >> 2u));
vec4 first = uintBitsToFloat(_e6);
uvec4 _e12 = columnTexel(firstLine_1, ((word_1 + 2u) >> 2u));
vec4 last = uintBitsToFloat(_e12);
bool isOdd = ((word_1 & 1u) != 0u);
vec3 inOne = (isOdd ? first.yzw : first.xyz);
vec3 inTwo = (isOdd ? vec3(first.w, last.xy) : vec3(first.zw, last.x));
return (((word_1 & 2u) != 0u) ? inTwo : inOne);
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance placeEntity(uint row_1) {
vec3 position = vec3(0.0);
vec4 rotation = vec4(0.0);
uint _e3 = _group_2_binding_2_vs.looks;
uvec4 _e4 = columnTexel(_e3, row_1);
uint _e7 = _group_2_binding_2_vs.position;
vec3 _e8 = columnVector(_e7, row_1);
position = _e8;
uint _e12 = _group_2_binding_2_vs.rotation;
uvec4 _e13 = columnTexel(_e12, row_1);
rotation = uintBitsToFloat(_e13);
if (((_e4.w & JUMPED) == 0u)) {
float behind = _group_2_binding_2_vs.behind;
uint _e26 = _group_2_binding_2_vs.rotationBefore;
uvec4 _e27 = columnTexel(_e26, row_1);
vec4 before = uintBitsToFloat(_e27);
vec3 _e29 = position;
uint _e32 = _group_2_binding_2_vs.positionBefore;
vec3 _e33 = columnVector(_e32, row_1);
vec3 _e34 = position;
position = (_e29 + ((_e33 - _e34) * behind));
vec4 _e38 = rotation;
vec4 _e43 = rotation;
rotation = ((_e38 * (1.0 - behind)) + (before * ((dot(before, _e43) < 0.0) ? -(behind) : behind)));
}
vec3 _e50 = position;
vec4 _e51 = rotation;
vec4 _e56 = bytesOf(_e4.w);
return Instance(_e50, normalize(_e51), uintBitsToFloat(_e4.xyz), vec4(_e56.zyx, 1.0), vec4(0.0));
}
Instance findInstance(uint reference_2) {
if (((reference_2 & IS_RECORD) == 0u)) {
Instance _e5 = placeEntity(reference_2);
return _e5;
}
Instance _e6 = placeRecord(reference_2);
return _e6;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
Placed place(Vertex vertex_1) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_1.position, vertex_1.normal.xyz, vec4(0.0));
Instance _e9 = findInstance(vertex_1.instance);
vec3 scale = _e9.scale;
float handedness = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e23 = local.position;
vec3 _e25 = rotate(_e9.rotation, (_e23 * scale));
vec3 _e30 = local.normal;
vec3 _e35 = rotate(_e9.rotation, ((_e30 * scale.yzx) * scale.zxy));
vec3 _e36 = safeNormalize(_e35);
vec4 _e40 = local.tangent;
vec3 _e43 = rotate(_e9.rotation, (_e40.xyz * scale));
vec3 _e44 = safeNormalize(_e43);
float _e47 = local.tangent.w;
return Placed((_e25 + _e9.position), (_e36 * handedness), vec4(_e44, (_e47 * handedness)), _e9.tint, _e9.flash, handedness);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_vs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
vec3 _e64 = skyLight(_e1.normal, SKY_MAP_LAST_LEVEL);
output_.skyOnNormal = _e64;
Varyings _e65 = output_;
gl_Position = _e65.clip;
_vs2fs_location0 = _e65.positionAndUnlit;
_vs2fs_location1 = _e65.normalAndRoughness;
_vs2fs_location2 = _e65.color;
_vs2fs_location3 = _e65.emissiveAndMetallic;
_vs2fs_location4 = _e65.flash;
_vs2fs_location6 = _e65.skyOnNormal;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
uniform highp samplerCube _group_0_binding_5_fs;
uniform highp sampler2DArrayShadow _group_0_binding_3_fs;
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
smooth in vec3 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
Shading prepareShading(Surface point_1, vec3 view) {
float metallic = clamp(point_1.metallic, 0.0, 1.0);
return Shading(point_1.normal, view, (point_1.baseColor * (1.0 - metallic)), mix(vec3(0.04), point_1.baseColor, metallic), clamp(point_1.roughness, SMOOTHEST, 1.0), clamp(dot(point_1.normal, view), 0.001, 1.0));
}
vec3 reflectLight(Shading shading, vec3 toLight) {
vec3 _e4 = safeNormalize((toLight + shading.view));
float facingLight = clamp(dot(shading.normal, toLight), 0.0, 1.0);
float facingHalfway = clamp(dot(shading.normal, _e4), 0.0, 1.0);
float alpha = (shading.roughness * shading.roughness);
float spread = (alpha / (((1.0 - (facingHalfway * facingHalfway)) + (((facingHalfway * facingHalfway) * alpha) * alpha)) + 1e-7));
float visibility_1 = (0.5 / mix(((2.0 * facingLight) * shading.facingView), (facingLight + shading.facingView), alpha));
float grazing = (1.0 - clamp(dot(shading.view, _e4), 0.0, 1.0));
float grazing2_ = (grazing * grazing);
vec3 edge = max(vec3((1.0 - (0.85 * shading.roughness))), shading.specular);
vec3 fresnel = mix(shading.specular, edge, ((grazing2_ * grazing2_) * grazing));
return ((shading.diffuse + (fresnel * ((spread * spread) * visibility_1))) * facingLight);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_fs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 ambientLight(Shading shading_1, vec3 skyOnNormal) {
vec4 fit = ((shading_1.roughness * vec4(-1.0, -0.0275, -0.572, 0.022)) + vec4(1.0, 0.0425, 1.04, -0.04));
float edge_1 = ((min((fit.x * fit.x), exp2((-9.28 * shading_1.facingView))) * fit.x) + fit.y);
vec3 reflectance = max(((shading_1.specular * (fit.z - (1.04 * edge_1))) + vec3((fit.w + (1.04 * edge_1)))), vec3(0.0));
vec3 mirrored = mix(reflect(-(shading_1.view), shading_1.normal), shading_1.normal, (shading_1.roughness * shading_1.roughness));
vec3 _e54 = skyLight(mirrored, (shading_1.roughness * SKY_MAP_LAST_LEVEL));
vec3 reflected = (_e54 * reflectance);
float _e61 = _group_0_binding_1_fs.ambient;
return (((skyOnNormal * shading_1.diffuse) + reflected) * _e61);
}
float filterWidening() {
return 0.0;
}
float shadowSample(vec2 texel_2, int layer, float depth) {
float _e7 = _group_0_binding_1_fs.shadowTexelShare;
float _e9 = textureGrad(_group_0_binding_3_fs, vec4((texel_2 * _e7), layer, depth), vec2(0.0), vec2(0.0));
return _e9;
}
float filterShadow(vec3 spot, int layer_1) {
float sum_1 = 0.0;
float _e5 = _group_0_binding_1_fs.shadowMapSize;
vec2 shifted = ((spot.xy * _e5) + vec2(0.5));
vec2 base_1 = (floor(shifted) - vec2(0.5));
vec2 part = fract(shifted);
float _e15 = filterWidening();
vec2 lowWeight = (vec2((3.0 + _e15)) - ((2.0 + _e15) * part));
vec2 highWeight = (vec2(1.0) + ((2.0 + _e15) * part));
vec2 low = (((base_1 + ((vec2((2.0 + _e15)) - ((1.0 + _e15) * part)) / lowWeight)) - vec2(1.0)) - vec2(_e15));
vec2 high = (((base_1 + (part / highWeight)) + vec2(1.0)) + vec2(_e15));
float _e53 = shadowSample(low, layer_1, spot.z);
float _e60 = shadowSample(vec2(high.x, low.y), layer_1, spot.z);
sum_1 = (lowWeight.y * ((lowWeight.x * _e53) + (highWeight.x * _e60)));
float _e65 = sum_1;
float _e72 = shadowSample(vec2(low.x, high.y), layer_1, spot.z);
float _e76 = shadowSample(high, layer_1, spot.z);
sum_1 = (_e65 + (highWeight.y * ((lowWeight.x * _e72) + (highWeight.x * _e76))));
float _e81 = sum_1;
return (_e81 / 16.0);
}
float sunVisibility(vec3 position_3, vec3 normal, float range_1) {
float visibility = 1.0;
bool local_1 = false;
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float facing = dot(normal, _e5);
float _e7 = filterWidening();
float liftTexels = (0.25 + ((0.5 + _e7) * sqrt(clamp((1.0 - (facing * facing)), 0.0, 1.0))));
vec4 _e24 = _group_0_binding_1_fs.shadowEnds;
vec2 shares = (vec2(1.0) - smoothstep(vec2(0.84), vec2(0.98), (vec2(range_1) / max(_e24.xy, vec2(1e-9)))));
vec4 _e37 = _group_0_binding_1_fs.shadowTexelMetres;
vec2 lifts = (liftTexels * _e37.xy);
if ((shares.x < 1.0)) {
local_1 = (shares.y > 0.0);
} else {
local_1 = false;
}
bool _e51 = local_1;
if (_e51) {
mat4x4 _e55 = _group_0_binding_1_fs.shadowMatrices[1];
vec4 spot_1 = (_e55 * vec4((position_3 + (normal * lifts.y)), 1.0));
float _e62 = visibility;
float _e65 = filterShadow(spot_1.xyz, 1);
visibility = mix(_e62, _e65, shares.y);
}
if ((shares.x > 0.0)) {
mat4x4 _e74 = _group_0_binding_1_fs.shadowMatrices[0];
vec4 spot_2 = (_e74 * vec4((position_3 + (normal * lifts.x)), 1.0));
float _e81 = visibility;
float _e84 = filterShadow(spot_2.xyz, 0);
visibility = mix(_e81, _e84, shares.x);
}
float _e87 = visibility;
return _e87;
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location6);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_4 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_4);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
vec3 _e35 = point.normal;
float _e36 = side;
point.normal = (_e35 * _e36);
vec2 _e38 = uv;
float _e41 = _group_0_binding_1_fs.timeSeconds;
Surface _e43 = point;
Surface _e44 = surface(SurfaceInput(position_4, _e8, _e38, _e41), _e43);
point = _e44;
vec3 _e46 = point.baseColor;
light = _e46;
if ((input_.positionAndUnlit.w < 0.5)) {
Surface _e52 = point;
Shading _e53 = prepareShading(_e52, _e8);
vec3 skyOnNormal_1 = input_.skyOnNormal;
vec3 _e55 = ambientLight(_e53, skyOnNormal_1);
float _e57 = point.occlusion;
vec3 _e60 = point.emissive;
light = ((_e55 * _e57) + _e60);
vec3 _e63 = point.normal;
vec3 _e66 = _group_0_binding_1_fs.sunDirection;
if ((dot(_e63, _e66) > 0.0)) {
float _e70 = side;
float _e72 = sunVisibility(position_4, (_e20 * _e70), range_2);
if ((_e72 > 0.0)) {
vec3 _e75 = light;
vec3 _e78 = _group_0_binding_1_fs.sunDirection;
vec3 _e79 = reflectLight(_e53, _e78);
vec3 _e82 = _group_0_binding_1_fs.sunLight;
light = (_e75 + ((_e79 * _e82) * _e72));
}
}
}
vec3 _e86 = light;
vec3 _e93 = applyFog(mix(_e86, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e93;
vec3 _e94 = light;
vec3 _e95 = finishLight(_e94, _e12);
float _e97 = point.alpha;
_fs2p_location0 = vec4(_e95, clamp(_e97, 0.0, 1.0));
return;
}`,
},
texturedSunOnly: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Frame_block_1Vertex":[0,1],"Frame_block_0Fragment":[0,1],"Material_block_1Fragment":[1,0]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null},"_group_0_binding_5_vs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_5_fs":{"texture":[0,5],"sampler":[0,6]},"_group_0_binding_3_fs":{"texture":[0,3],"sampler":[0,4]},"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
vec4 uvs;
vec4 tangent;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct MapPlacement {
vec4 u;
vec4 v;
};
struct Material {
MapPlacement baseColor;
MapPlacement metallicRoughness;
MapPlacement normal;
MapPlacement occlusion;
MapPlacement emissive;
float normalScale;
float occlusionStrength;
float alphaCutoff;
float doubleSided;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec4 uvs;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Frame_block_1Vertex { Frame _group_0_binding_1_vs; };
uniform highp samplerCube _group_0_binding_5_vs;
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
smooth out vec4 _vs2fs_location5;
smooth out vec3 _vs2fs_location6;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
uvec4 columnTexel(uint firstLine, uint texel_1) {
uvec4 _e10 = texelFetch(_group_2_binding_1_vs, ivec2(uvec2((texel_1 & 2047u), (firstLine + (texel_1 >> 11u)))), 0);
return _e10;
}
vec3 columnVector(uint firstLine_1, uint row) {
uint word_1 = (row * 3u);
uvec4 _e6 = columnTexel(firstLine_1, (word_1 >> 2u));
vec4 first = uintBitsToFloat(_e6);
uvec4 _e12 = columnTexel(firstLine_1, ((word_1 + 2u) >> 2u));
vec4 last = uintBitsToFloat(_e12);
bool isOdd = ((word_1 & 1u) != 0u);
vec3 inOne = (isOdd ? first.yzw : first.xyz);
vec3 inTwo = (isOdd ? vec3(first.w, last.xy) : vec3(first.zw, last.x));
return (((word_1 & 2u) != 0u) ? inTwo : inOne);
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance placeEntity(uint row_1) {
vec3 position = vec3(0.0);
vec4 rotation = vec4(0.0);
uint _e3 = _group_2_binding_2_vs.looks;
uvec4 _e4 = columnTexel(_e3, row_1);
uint _e7 = _group_2_binding_2_vs.position;
vec3 _e8 = columnVector(_e7, row_1);
position = _e8;
uint _e12 = _group_2_binding_2_vs.rotation;
uvec4 _e13 = columnTexel(_e12, row_1);
rotation = uintBitsToFloat(_e13);
if (((_e4.w & JUMPED) == 0u)) {
float behind = _group_2_binding_2_vs.behind;
uint _e26 = _group_2_binding_2_vs.rotationBefore;
uvec4 _e27 = columnTexel(_e26, row_1);
vec4 before = uintBitsToFloat(_e27);
vec3 _e29 = position;
uint _e32 = _group_2_binding_2_vs.positionBefore;
vec3 _e33 = columnVector(_e32, row_1);
vec3 _e34 = position;
position = (_e29 + ((_e33 - _e34) * behind));
vec4 _e38 = rotation;
vec4 _e43 = rotation;
rotation = ((_e38 * (1.0 - behind)) + (before * ((dot(before, _e43) < 0.0) ? -(behind) : behind)));
}
vec3 _e50 = position;
vec4 _e51 = rotation;
vec4 _e56 = bytesOf(_e4.w);
return Instance(_e50, normalize(_e51), uintBitsToFloat(_e4.xyz), vec4(_e56.zyx, 1.0), vec4(0.0));
}
Instance findInstance(uint reference_2) {
if (((reference_2 & IS_RECORD) == 0u)) {
Instance _e5 = placeEntity(reference_2);
return _e5;
}
Instance _e6 = placeRecord(reference_2);
return _e6;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
Placed place(Vertex vertex_1) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_1.position, vertex_1.normal.xyz, vec4(0.0));
local.tangent = vertex_1.tangent;
Instance _e11 = findInstance(vertex_1.instance);
vec3 scale = _e11.scale;
float handedness = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e25 = local.position;
vec3 _e27 = rotate(_e11.rotation, (_e25 * scale));
vec3 _e32 = local.normal;
vec3 _e37 = rotate(_e11.rotation, ((_e32 * scale.yzx) * scale.zxy));
vec3 _e38 = safeNormalize(_e37);
vec4 _e42 = local.tangent;
vec3 _e45 = rotate(_e11.rotation, (_e42.xyz * scale));
vec3 _e46 = safeNormalize(_e45);
float _e49 = local.tangent.w;
return Placed((_e27 + _e11.position), (_e38 * handedness), vec4(_e46, (_e49 * handedness)), _e11.tint, _e11.flash, handedness);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_vs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
output_.uvs = vertex.uvs;
vec3 _e66 = skyLight(_e1.normal, SKY_MAP_LAST_LEVEL);
output_.skyOnNormal = _e66;
Varyings _e67 = output_;
gl_Position = _e67.clip;
_vs2fs_location0 = _e67.positionAndUnlit;
_vs2fs_location1 = _e67.normalAndRoughness;
_vs2fs_location2 = _e67.color;
_vs2fs_location3 = _e67.emissiveAndMetallic;
_vs2fs_location4 = _e67.flash;
_vs2fs_location5 = _e67.uvs;
_vs2fs_location6 = _e67.skyOnNormal;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
vec4 uvs;
vec4 tangent;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct MapPlacement {
vec4 u;
vec4 v;
};
struct Material {
MapPlacement baseColor;
MapPlacement metallicRoughness;
MapPlacement normal;
MapPlacement occlusion;
MapPlacement emissive;
float normalScale;
float occlusionStrength;
float alphaCutoff;
float doubleSided;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
vec4 uvs;
vec3 skyOnNormal;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
uniform highp samplerCube _group_0_binding_5_fs;
uniform highp sampler2DArrayShadow _group_0_binding_3_fs;
layout(std140) uniform Material_block_1Fragment { Material _group_1_binding_0_fs; };
uniform highp sampler2D _group_1_binding_2_fs;
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
smooth in vec4 _vs2fs_location5;
smooth in vec3 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
Shading prepareShading(Surface point_1, vec3 view) {
float metallic = clamp(point_1.metallic, 0.0, 1.0);
return Shading(point_1.normal, view, (point_1.baseColor * (1.0 - metallic)), mix(vec3(0.04), point_1.baseColor, metallic), clamp(point_1.roughness, SMOOTHEST, 1.0), clamp(dot(point_1.normal, view), 0.001, 1.0));
}
vec3 reflectLight(Shading shading, vec3 toLight) {
vec3 _e4 = safeNormalize((toLight + shading.view));
float facingLight = clamp(dot(shading.normal, toLight), 0.0, 1.0);
float facingHalfway = clamp(dot(shading.normal, _e4), 0.0, 1.0);
float alpha = (shading.roughness * shading.roughness);
float spread = (alpha / (((1.0 - (facingHalfway * facingHalfway)) + (((facingHalfway * facingHalfway) * alpha) * alpha)) + 1e-7));
float visibility_1 = (0.5 / mix(((2.0 * facingLight) * shading.facingView), (facingLight + shading.facingView), alpha));
float grazing = (1.0 - clamp(dot(shading.view, _e4), 0.0, 1.0));
float grazing2_ = (grazing * grazing);
vec3 edge = max(vec3((1.0 - (0.85 * shading.roughness))), shading.specular);
vec3 fresnel = mix(shading.specular, edge, ((grazing2_ * grazing2_) * grazing));
return ((shading.diffuse + (fresnel * ((spread * spread) * visibility_1))) * facingLight);
}
vec3 skyLight(vec3 direction_1, float level) {
vec4 _e9 = textureLod(_group_0_binding_5_fs, vec3((direction_1 + vec3(0.0, 1e-6, 0.0))), level);
vec3 stored = _e9.xyz;
return ((stored * stored) * SKY_MAP_RANGE);
}
vec3 ambientLight(Shading shading_1, vec3 skyOnNormal) {
vec4 fit = ((shading_1.roughness * vec4(-1.0, -0.0275, -0.572, 0.022)) + vec4(1.0, 0.0425, 1.04, -0.04));
float edge_1 = ((min((fit.x * fit.x), exp2((-9.28 * shading_1.facingView))) * fit.x) + fit.y);
vec3 reflectance = max(((shading_1.specular * (fit.z - (1.04 * edge_1))) + vec3((fit.w + (1.04 * edge_1)))), vec3(0.0));
vec3 mirrored = mix(reflect(-(shading_1.view), shading_1.normal), shading_1.normal, (shading_1.roughness * shading_1.roughness));
vec3 _e54 = skyLight(mirrored, (shading_1.roughness * SKY_MAP_LAST_LEVEL));
vec3 reflected = (_e54 * reflectance);
float _e61 = _group_0_binding_1_fs.ambient;
return (((skyOnNormal * shading_1.diffuse) + reflected) * _e61);
}
float filterWidening() {
return 0.0;
}
float shadowSample(vec2 texel_2, int layer, float depth) {
float _e7 = _group_0_binding_1_fs.shadowTexelShare;
float _e9 = textureGrad(_group_0_binding_3_fs, vec4((texel_2 * _e7), layer, depth), vec2(0.0), vec2(0.0));
return _e9;
}
float filterShadow(vec3 spot, int layer_1) {
float sum_1 = 0.0;
float _e5 = _group_0_binding_1_fs.shadowMapSize;
vec2 shifted = ((spot.xy * _e5) + vec2(0.5));
vec2 base_2 = (floor(shifted) - vec2(0.5));
vec2 part = fract(shifted);
float _e15 = filterWidening();
vec2 lowWeight = (vec2((3.0 + _e15)) - ((2.0 + _e15) * part));
vec2 highWeight = (vec2(1.0) + ((2.0 + _e15) * part));
vec2 low = (((base_2 + ((vec2((2.0 + _e15)) - ((1.0 + _e15) * part)) / lowWeight)) - vec2(1.0)) - vec2(_e15));
vec2 high = (((base_2 + (part / highWeight)) + vec2(1.0)) + vec2(_e15));
float _e53 = shadowSample(low, layer_1, spot.z);
float _e60 = shadowSample(vec2(high.x, low.y), layer_1, spot.z);
sum_1 = (lowWeight.y * ((lowWeight.x * _e53) + (highWeight.x * _e60)));
float _e65 = sum_1;
float _e72 = shadowSample(vec2(low.x, high.y), layer_1, spot.z);
float _e76 = shadowSample(high, layer_1, spot.z);
sum_1 = (_e65 + (highWeight.y * ((lowWeight.x * _e72) + (highWeight.x * _e76))));
float _e81 = sum_1;
return (_e81 / 16.0);
}
float sunVisibility(vec3 position_3, vec3 normal, float range_1) {
float visibility = 1.0;
bool local_1 = false;
vec3 _e5 = _group_0_binding_1_fs.sunDirection;
float facing = dot(normal, _e5);
float _e7 = filterWidening();
float liftTexels = (0.25 + ((0.5 + _e7) * sqrt(clamp((1.0 - (facing * facing)), 0.0, 1.0))));
vec4 _e24 = _group_0_binding_1_fs.shadowEnds;
vec2 shares = (vec2(1.0) - smoothstep(vec2(0.84), vec2(0.98), (vec2(range_1) / max(_e24.xy, vec2(1e-9)))));
vec4 _e37 = _group_0_binding_1_fs.shadowTexelMetres;
vec2 lifts = (liftTexels * _e37.xy);
if ((shares.x < 1.0)) {
local_1 = (shares.y > 0.0);
} else {
local_1 = false;
}
bool _e51 = local_1;
if (_e51) {
mat4x4 _e55 = _group_0_binding_1_fs.shadowMatrices[1];
vec4 spot_1 = (_e55 * vec4((position_3 + (normal * lifts.y)), 1.0));
float _e62 = visibility;
float _e65 = filterShadow(spot_1.xyz, 1);
visibility = mix(_e62, _e65, shares.y);
}
if ((shares.x > 0.0)) {
mat4x4 _e74 = _group_0_binding_1_fs.shadowMatrices[0];
vec4 spot_2 = (_e74 * vec4((position_3 + (normal * lifts.x)), 1.0));
float _e81 = visibility;
float _e84 = filterShadow(spot_2.xyz, 0);
visibility = mix(_e81, _e84, shares.x);
}
float _e87 = visibility;
return _e87;
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv_1 = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv_1), dot(placement.v.xyz, uv_1));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
Surface applyMaps(Surface base_1, Varyings input_2) {
Surface mapped = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec4 uvs_1 = input_2.uvs;
mapped = base_1;
MapPlacement _e8 = MapPlacement(_group_1_binding_0_fs.baseColor.u, _group_1_binding_0_fs.baseColor.v);
vec2 _e9 = mapUv(_e8, uvs_1);
vec4 color_3 = texture(_group_1_binding_2_fs, vec2(_e9));
vec3 _e12 = mapped.baseColor;
mapped.baseColor = (_e12 * color_3.xyz);
float _e16 = mapped.alpha;
mapped.alpha = (_e16 * color_3.w);
Surface _e19 = mapped;
return _e19;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location5, _vs2fs_location6);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_4 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_4);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
uv = input_.uvs.xy;
Surface _e36 = point;
Surface _e37 = applyMaps(_e36, input_);
point = _e37;
vec3 _e39 = point.normal;
float _e40 = side;
point.normal = (_e39 * _e40);
vec2 _e42 = uv;
float _e45 = _group_0_binding_1_fs.timeSeconds;
Surface _e47 = point;
Surface _e48 = surface(SurfaceInput(position_4, _e8, _e42, _e45), _e47);
point = _e48;
vec3 _e50 = point.baseColor;
light = _e50;
if ((input_.positionAndUnlit.w < 0.5)) {
Surface _e56 = point;
Shading _e57 = prepareShading(_e56, _e8);
vec3 skyOnNormal_1 = input_.skyOnNormal;
vec3 _e59 = ambientLight(_e57, skyOnNormal_1);
float _e61 = point.occlusion;
vec3 _e64 = point.emissive;
light = ((_e59 * _e61) + _e64);
vec3 _e67 = point.normal;
vec3 _e70 = _group_0_binding_1_fs.sunDirection;
if ((dot(_e67, _e70) > 0.0)) {
float _e74 = side;
float _e76 = sunVisibility(position_4, (_e20 * _e74), range_2);
if ((_e76 > 0.0)) {
vec3 _e79 = light;
vec3 _e82 = _group_0_binding_1_fs.sunDirection;
vec3 _e83 = reflectLight(_e57, _e82);
vec3 _e86 = _group_0_binding_1_fs.sunLight;
light = (_e79 + ((_e83 * _e86) * _e76));
}
}
}
vec3 _e90 = light;
vec3 _e97 = applyFog(mix(_e90, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e97;
vec3 _e98 = light;
vec3 _e99 = finishLight(_e98, _e12);
float _e101 = point.alpha;
_fs2p_location0 = vec4(_e99, clamp(_e101, 0.0, 1.0));
return;
}`,
},
unlit: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Frame_block_1Vertex":[0,1],"Frame_block_0Fragment":[0,1]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Frame_block_1Vertex { Frame _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
smooth out vec4 _vs2fs_location4;
uvec4 recordTexel(uint reference, uint texel) {
uint record = (reference & 3758096383u);
uvec4 _e14 = texelFetch(_group_2_binding_0_vs, ivec2(uvec2((((record & 511u) * 4u) + texel), (record >> 9u))), 0);
return _e14;
}
uvec4 columnTexel(uint firstLine, uint texel_1) {
uvec4 _e10 = texelFetch(_group_2_binding_1_vs, ivec2(uvec2((texel_1 & 2047u), (firstLine + (texel_1 >> 11u)))), 0);
return _e10;
}
vec3 columnVector(uint firstLine_1, uint row) {
uint word_1 = (row * 3u);
uvec4 _e6 = columnTexel(firstLine_1, (word_1 >> 2u));
vec4 first = uintBitsToFloat(_e6);
uvec4 _e12 = columnTexel(firstLine_1, ((word_1 + 2u) >> 2u));
vec4 last = uintBitsToFloat(_e12);
bool isOdd = ((word_1 & 1u) != 0u);
vec3 inOne = (isOdd ? first.yzw : first.xyz);
vec3 inTwo = (isOdd ? vec3(first.w, last.xy) : vec3(first.zw, last.x));
return (((word_1 & 2u) != 0u) ? inTwo : inOne);
}
vec4 bytesOf(uint word) {
return (vec4(((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u))) * 0.003921569);
}
Instance placeRecord(uint reference_1) {
uvec4 _e2 = recordTexel(reference_1, 0u);
uvec4 _e4 = recordTexel(reference_1, 2u);
uvec4 _e8 = recordTexel(reference_1, 1u);
vec4 _e13 = bytesOf(_e2.w);
vec4 _e15 = bytesOf(_e4.w);
return Instance(uintBitsToFloat(_e2.xyz), uintBitsToFloat(_e8), uintBitsToFloat(_e4.xyz), _e13, _e15);
}
Instance placeEntity(uint row_1) {
vec3 position = vec3(0.0);
vec4 rotation = vec4(0.0);
uint _e3 = _group_2_binding_2_vs.looks;
uvec4 _e4 = columnTexel(_e3, row_1);
uint _e7 = _group_2_binding_2_vs.position;
vec3 _e8 = columnVector(_e7, row_1);
position = _e8;
uint _e12 = _group_2_binding_2_vs.rotation;
uvec4 _e13 = columnTexel(_e12, row_1);
rotation = uintBitsToFloat(_e13);
if (((_e4.w & JUMPED) == 0u)) {
float behind = _group_2_binding_2_vs.behind;
uint _e26 = _group_2_binding_2_vs.rotationBefore;
uvec4 _e27 = columnTexel(_e26, row_1);
vec4 before = uintBitsToFloat(_e27);
vec3 _e29 = position;
uint _e32 = _group_2_binding_2_vs.positionBefore;
vec3 _e33 = columnVector(_e32, row_1);
vec3 _e34 = position;
position = (_e29 + ((_e33 - _e34) * behind));
vec4 _e38 = rotation;
vec4 _e43 = rotation;
rotation = ((_e38 * (1.0 - behind)) + (before * ((dot(before, _e43) < 0.0) ? -(behind) : behind)));
}
vec3 _e50 = position;
vec4 _e51 = rotation;
vec4 _e56 = bytesOf(_e4.w);
return Instance(_e50, normalize(_e51), uintBitsToFloat(_e4.xyz), vec4(_e56.zyx, 1.0), vec4(0.0));
}
Instance findInstance(uint reference_2) {
if (((reference_2 & IS_RECORD) == 0u)) {
Instance _e5 = placeEntity(reference_2);
return _e5;
}
Instance _e6 = placeRecord(reference_2);
return _e6;
}
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation_1, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation_1.xyz, (cross(rotation_1.xyz, vector_1) + (rotation_1.w * vector_1)))));
}
Placed place(Vertex vertex_1) {
Point local = Point(vec3(0.0), vec3(0.0), vec4(0.0));
local = Point(vertex_1.position, vertex_1.normal.xyz, vec4(0.0));
Instance _e9 = findInstance(vertex_1.instance);
vec3 scale = _e9.scale;
float handedness = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e23 = local.position;
vec3 _e25 = rotate(_e9.rotation, (_e23 * scale));
vec3 _e30 = local.normal;
vec3 _e35 = rotate(_e9.rotation, ((_e30 * scale.yzx) * scale.zxy));
vec3 _e36 = safeNormalize(_e35);
vec4 _e40 = local.tangent;
vec3 _e43 = rotate(_e9.rotation, (_e40.xyz * scale));
vec3 _e44 = safeNormalize(_e43);
float _e47 = local.tangent.w;
return Placed((_e25 + _e9.position), (_e36 * handedness), vec4(_e44, (_e47 * handedness)), _e9.tint, _e9.flash, handedness);
}
vec3 linearFromSrgb(vec3 color_1) {
return (color_1 * ((color_1 * ((color_1 * 0.30530602) + vec3(0.6821711))) + vec3(0.012522878)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5);
Varyings output_ = Varyings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
Placed _e1 = place(vertex);
vec3 _e4 = linearFromSrgb(_e1.tint.xyz);
vec3 emissive = ((vertex.emissive.xyz * vertex.emissive.xyz) * exp2((DIMMEST_EMISSIVE + (vertex.emissive.w * EMISSIVE_DOUBLINGS))));
mat4x4 _e22 = _group_0_binding_1_vs.viewProjection;
output_.clip = (_e22 * vec4(_e1.position, 1.0));
output_.positionAndUnlit = vec4(_e1.position, vertex.finish.z);
output_.normalAndRoughness = vec4(_e1.normal, vertex.finish.y);
output_.color = vec4(((vertex.color.xyz * vertex.color.xyz) * _e4), vertex.color.w);
output_.emissiveAndMetallic = vec4((emissive * _e4), vertex.finish.x);
vec3 _e55 = linearFromSrgb(_e1.flash.xyz);
output_.flash = vec4((_e55 * FLASH_BRIGHTNESS), _e1.flash.w);
Varyings _e61 = output_;
gl_Position = _e61.clip;
_vs2fs_location0 = _e61.positionAndUnlit;
_vs2fs_location1 = _e61.normalAndRoughness;
_vs2fs_location2 = _e61.color;
_vs2fs_location3 = _e61.emissiveAndMetallic;
_vs2fs_location4 = _e61.flash;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Instance {
vec3 position;
vec4 rotation;
vec3 scale;
vec4 tint;
vec4 flash;
};
struct Columns {
uint position;
uint positionBefore;
uint rotation;
uint rotationBefore;
uint looks;
float behind;
};
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
uint instance;
};
struct Point {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
vec4 tint;
vec4 flash;
float handedness;
};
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
struct SurfaceInput {
vec3 position;
vec3 view;
vec2 uv;
float timeSeconds;
};
struct Surface {
vec3 baseColor;
float alpha;
vec3 normal;
float metallic;
vec3 emissive;
float roughness;
float occlusion;
};
struct Light {
vec3 position;
float range;
vec3 color;
float coneScale;
vec3 direction;
float coneOffset;
};
struct LightGrid {
uvec4 columnsAndRows[32];
uvec4 slices[32];
Light lights[64];
};
struct Shading {
vec3 normal;
vec3 view;
vec3 diffuse;
vec3 specular;
float roughness;
float facingView;
};
struct Varyings {
vec4 clip;
vec4 positionAndUnlit;
vec4 normalAndRoughness;
vec4 color;
vec4 emissiveAndMetallic;
vec4 flash;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
const float SKY_MAP_RANGE = 4.0;
const float SKY_MAP_LAST_LEVEL = 4.0;
const float LOWEST_FOG = -4.0;
const float HIGHEST_FOG = 30.0;
const float SLICES_PER_DOUBLING = 4.0;
const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.07;
const float BULB_RADIUS_SQUARED = 0.01;
const float BLEND_START = 0.84;
const float BLEND_END = 0.98;
const float MIDDLE_WEIGHT = 7.0;
const float MAX_RADIANCE = 256.0;
const float DIMMEST_EMISSIVE = -6.0;
const float EMISSIVE_DOUBLINGS = 16.0;
const float FLASH_BRIGHTNESS = 2.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
smooth in vec4 _vs2fs_location4;
layout(location = 0) out vec4 _fs2p_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 skyGradient(vec3 direction) {
float height = max(direction.y, 0.0);
vec3 _e6 = _group_0_binding_1_fs.sunDirection;
float sunward = clamp(((dot(direction, _e6) * 0.5) + 0.5), 0.0, 1.0);
float sunward2_ = (sunward * sunward);
float sunward8_ = (((sunward2_ * sunward2_) * sunward2_) * sunward2_);
float haze = exp2((-5.5 * height));
vec3 _e22 = _group_0_binding_1_fs.zenith;
vec3 _e25 = _group_0_binding_1_fs.horizon;
vec3 sky = mix(_e22, _e25, haze);
float glow = (haze * ((0.16 * sunward2_) + ((0.84 * sunward8_) * haze)));
vec3 _e36 = _group_0_binding_1_fs.glow;
vec3 _e40 = _group_0_binding_1_fs.glow;
return (mix(sky, _e36, glow) + (_e40 * ((0.035 * haze) * haze)));
}
vec3 applyFog(vec3 light_1, vec3 ray, float range) {
float start = _group_0_binding_1_fs.fogHeightAtCamera;
float _e10 = _group_0_binding_1_fs.fogFalloff;
float end = clamp((start + ((ray.y * range) * _e10)), LOWEST_FOG, HIGHEST_FOG);
float climb = ((abs((end - start)) < 0.01) ? 0.01 : (end - start));
float _e25 = _group_0_binding_1_fs.fogDensityAtCamera;
float thickness = (((_e25 * range) * (1.0 - exp(-(climb)))) / climb);
float amount = (1.0 - exp(-(thickness)));
vec3 _e39 = _group_0_binding_1_fs.fogShade;
vec3 _e40 = skyGradient(ray);
return mix(light_1, mix(_e39, _e40, (0.4 + (0.6 * amount))), amount);
}
vec3 toneMap(vec3 light_2) {
vec3 bounded = (clamp(light_2, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
float pixelNoise(vec2 pixel) {
return fract((52.982918 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))));
}
vec3 finishLight(vec3 light_5, float noise_1) {
float _e4 = _group_0_binding_1_fs.exposure;
vec3 _e6 = toneMap((light_5 * _e4));
vec3 _e7 = encodeSrgb(_e6);
return (_e7 + vec3(((noise_1 - 0.5) / 255.0)));
}
Surface surface(SurfaceInput input_1, Surface base) {
return base;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4);
bool windsForward = gl_FrontFacing;
float side = 1.0;
vec2 uv = vec2(0.0);
Surface point = Surface(vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0);
vec3 light = vec3(0.0);
vec3 position_4 = input_.positionAndUnlit.xyz;
vec3 _e6 = _group_0_binding_1_fs.cameraPosition;
vec3 toCamera = (_e6 - position_4);
vec3 _e8 = safeNormalize(toCamera);
float range_2 = dot(toCamera, _e8);
float _e12 = pixelNoise(input_.clip.xy);
vec3 _e20 = safeNormalize(input_.normalAndRoughness.xyz);
point = Surface(input_.color.xyz, input_.color.w, _e20, input_.emissiveAndMetallic.w, input_.emissiveAndMetallic.xyz, input_.normalAndRoughness.w, 1.0);
vec3 _e35 = point.normal;
float _e36 = side;
point.normal = (_e35 * _e36);
vec2 _e38 = uv;
float _e41 = _group_0_binding_1_fs.timeSeconds;
Surface _e43 = point;
Surface _e44 = surface(SurfaceInput(position_4, _e8, _e38, _e41), _e43);
point = _e44;
vec3 _e46 = point.baseColor;
light = _e46;
vec3 _e48 = light;
vec3 _e55 = applyFog(mix(_e48, input_.flash.xyz, input_.flash.w), -(_e8), range_2);
light = _e55;
vec3 _e56 = light;
vec3 _e57 = finishLight(_e56, _e12);
float _e59 = point.alpha;
_fs2p_location0 = vec4(_e57, clamp(_e59, 0.0, 1.0));
return;
}`,
},
};
