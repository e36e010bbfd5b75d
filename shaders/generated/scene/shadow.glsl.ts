// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', GlslProgram> = {
rigid: {
uniformBlocks: {"Cascade_block_0Vertex":[0,1]},
textures: {},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
};
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in vec4 _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
layout(location = 8) in vec2 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in vec4 _p2vs_location10;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation.xyz, (cross(rotation.xyz, vector_1) + (rotation.w * vector_1)))));
}
float instanceHandedness(Vertex vertex_1) {
vec4 scale = vertex_1.scaleAndSecondPose;
return ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
}
Placed place(Vertex vertex_2) {
Placed local = Placed(vec3(0.0), vec3(0.0), vec4(0.0));
local = Placed(vertex_2.position, vertex_2.normal.xyz, vec4(0.0));
vec3 scale_1 = vertex_2.scaleAndSecondPose.xyz;
float _e10 = instanceHandedness(vertex_2);
vec3 _e13 = local.position;
vec3 _e15 = rotate(vertex_2.rotation, (_e13 * scale_1));
vec3 _e21 = local.normal;
vec3 _e26 = rotate(vertex_2.rotation, ((_e21 * scale_1.yzx) * scale_1.zxy));
vec3 _e27 = safeNormalize(_e26);
vec4 _e31 = local.tangent;
vec3 _e34 = rotate(vertex_2.rotation, (_e31.xyz * scale_1));
vec3 _e35 = safeNormalize(_e34);
float _e38 = local.tangent.w;
return Placed((_e15 + vertex_2.originAndPose.xyz), (_e27 * _e10), vec4(_e35, (_e38 * _e10)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7, _p2vs_location8, _p2vs_location9, _p2vs_location10);
mat4x4 _e3 = _group_0_binding_1_vs.viewProjection;
Placed _e4 = place(vertex);
gl_Position = (_e3 * vec4(_e4.position, 1.0));
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
void main() {}`,
},
posed: {
uniformBlocks: {"Cascade_block_0Vertex":[0,1]},
textures: {"_group_0_binding_0_vs":{"texture":[0,0],"sampler":null},"_group_1_binding_1_vs":{"texture":[1,1],"sampler":null}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
uvec4 joints;
vec4 weights;
uint morphs;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
};
uniform highp sampler2D _group_0_binding_0_vs;
uniform highp sampler2D _group_1_binding_1_vs;
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in vec4 _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
layout(location = 8) in vec2 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in vec4 _p2vs_location10;
layout(location = 13) in uvec4 _p2vs_location13;
layout(location = 14) in vec4 _p2vs_location14;
layout(location = 15) in uint _p2vs_location15;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation.xyz, (cross(rotation.xyz, vector_1) + (rotation.w * vector_1)))));
}
vec4 poseTexel(uint slot, uint texel) {
vec4 _e12 = texelFetch(_group_0_binding_0_vs, ivec2(uvec2((((slot & 511u) * 3u) + texel), (slot >> 9u))), 0);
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
Placed applyPose(Vertex vertex_1, Placed rest) {
vec3 position = vec3(0.0);
vec3 normal = vec3(0.0);
uint offset = 0u;
mat3x4 rows = mat3x4(0.0);
position = rest.position;
normal = rest.normal;
uint firstOffset = (vertex_1.morphs >> 8u);
offset = firstOffset;
bool loop_init = true;
while(true) {
if (!loop_init) {
uint _e60 = offset;
offset = (_e60 + 1u);
}
loop_init = false;
uint _e10 = offset;
if ((_e10 < (firstOffset + (vertex_1.morphs & 255u)))) {
} else {
break;
}
{
uint _e16 = offset;
uint _e21 = offset;
uvec2 texel_1 = uvec2(((_e16 & 1023u) * 2u), (_e21 >> 10u));
vec4 shift = texelFetch(_group_1_binding_1_vs, ivec2(texel_1), 0);
uint number = uint(shift.w);
vec4 _e40 = poseTexel((uint(vertex_1.secondWeightAndMorphWeights.y) + (number / 12u)), ((number % 12u) / 4u));
float weight = _e40[(number & 3u)];
vec3 _e44 = position;
position = (_e44 + (shift.xyz * weight));
vec3 _e48 = normal;
vec4 _e55 = texelFetch(_group_1_binding_1_vs, ivec2((texel_1 + uvec2(1u, 0u))), 0);
normal = (_e48 + (_e55.xyz * weight));
}
}
mat3x4 _e67 = blendJoints(uint(vertex_1.originAndPose.w), vertex_1.joints, vertex_1.weights);
rows = _e67;
float secondWeight = vertex_1.secondWeightAndMorphWeights.x;
if ((secondWeight > 0.0)) {
mat3x4 _e78 = blendJoints(uint(vertex_1.scaleAndSecondPose.w), vertex_1.joints, vertex_1.weights);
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
vec3 _e117 = position;
mat3x4 _e120 = rows;
vec3 _e122 = normal;
vec3 _e124 = safeNormalize((_e122 * cofactors));
mat3x4 _e130 = rows;
return Placed((vec4(_e117, 1.0) * _e120), (_e124 * handedness), vec4((vec4(rest.tangent.xyz, 0.0) * _e130), (rest.tangent.w * handedness)));
}
float instanceHandedness(Vertex vertex_2) {
vec4 scale = vertex_2.scaleAndSecondPose;
return ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
}
Placed place(Vertex vertex_3) {
Placed local = Placed(vec3(0.0), vec3(0.0), vec4(0.0));
local = Placed(vertex_3.position, vertex_3.normal.xyz, vec4(0.0));
Placed _e8 = local;
Placed _e9 = applyPose(vertex_3, _e8);
local = _e9;
vec3 scale_1 = vertex_3.scaleAndSecondPose.xyz;
float _e12 = instanceHandedness(vertex_3);
vec3 _e15 = local.position;
vec3 _e17 = rotate(vertex_3.rotation, (_e15 * scale_1));
vec3 _e23 = local.normal;
vec3 _e28 = rotate(vertex_3.rotation, ((_e23 * scale_1.yzx) * scale_1.zxy));
vec3 _e29 = safeNormalize(_e28);
vec4 _e33 = local.tangent;
vec3 _e36 = rotate(vertex_3.rotation, (_e33.xyz * scale_1));
vec3 _e37 = safeNormalize(_e36);
float _e40 = local.tangent.w;
return Placed((_e17 + vertex_3.originAndPose.xyz), (_e29 * _e12), vec4(_e37, (_e40 * _e12)));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7, _p2vs_location8, _p2vs_location9, _p2vs_location10, _p2vs_location13, _p2vs_location14, _p2vs_location15);
mat4x4 _e3 = _group_0_binding_1_vs.viewProjection;
Placed _e4 = place(vertex);
gl_Position = (_e3 * vec4(_e4.position, 1.0));
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
void main() {}`,
},
rigidMasked: {
uniformBlocks: {"Cascade_block_0Vertex":[0,1],"Material_block_1Vertex":[1,0],"Material_block_0Fragment":[1,0]},
textures: {"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
vec4 uvs;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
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
vec3 uvAndAlpha;
};
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(std140) uniform Material_block_1Vertex { Material _group_1_binding_0_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in vec4 _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
layout(location = 8) in vec2 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in vec4 _p2vs_location10;
layout(location = 11) in vec4 _p2vs_location11;
layout(location = 12) in vec4 _p2vs_location12;
smooth out vec3 _vs2fs_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation.xyz, (cross(rotation.xyz, vector_1) + (rotation.w * vector_1)))));
}
float instanceHandedness(Vertex vertex_1) {
vec4 scale = vertex_1.scaleAndSecondPose;
return ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
}
Placed place(Vertex vertex_2) {
Placed local = Placed(vec3(0.0), vec3(0.0), vec4(0.0));
local = Placed(vertex_2.position, vertex_2.normal.xyz, vec4(0.0));
local.tangent = vertex_2.tangent;
vec3 scale_1 = vertex_2.scaleAndSecondPose.xyz;
float _e12 = instanceHandedness(vertex_2);
vec3 _e15 = local.position;
vec3 _e17 = rotate(vertex_2.rotation, (_e15 * scale_1));
vec3 _e23 = local.normal;
vec3 _e28 = rotate(vertex_2.rotation, ((_e23 * scale_1.yzx) * scale_1.zxy));
vec3 _e29 = safeNormalize(_e28);
vec4 _e33 = local.tangent;
vec3 _e36 = rotate(vertex_2.rotation, (_e33.xyz * scale_1));
vec3 _e37 = safeNormalize(_e36);
float _e40 = local.tangent.w;
return Placed((_e17 + vertex_2.originAndPose.xyz), (_e29 * _e12), vec4(_e37, (_e40 * _e12)));
}
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7, _p2vs_location8, _p2vs_location9, _p2vs_location10, _p2vs_location11, _p2vs_location12);
mat4x4 _e3 = _group_0_binding_1_vs.viewProjection;
Placed _e4 = place(vertex);
vec4 clip = (_e3 * vec4(_e4.position, 1.0));
MapPlacement _e11 = MapPlacement(_group_1_binding_0_vs.baseColor.u, _group_1_binding_0_vs.baseColor.v);
vec2 _e13 = mapUv(_e11, vertex.uvs);
Varyings _tmp_return = Varyings(clip, vec3(_e13, vertex.color.w));
gl_Position = _tmp_return.clip;
_vs2fs_location0 = _tmp_return.uvAndAlpha;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
vec4 uvs;
vec4 tangent;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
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
vec3 uvAndAlpha;
};
layout(std140) uniform Material_block_0Fragment { Material _group_1_binding_0_fs; };
uniform highp sampler2D _group_1_binding_2_fs;
smooth in vec3 _vs2fs_location0;
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0);
vec4 _e5 = texture(_group_1_binding_2_fs, vec2(input_.uvAndAlpha.xy));
float _e12 = _group_1_binding_0_fs.alphaCutoff;
if (((_e5.w * input_.uvAndAlpha.z) < _e12)) {
discard;
} else {
return;
}
}`,
},
posedMasked: {
uniformBlocks: {"Cascade_block_0Vertex":[0,1],"Material_block_1Vertex":[1,0],"Material_block_0Fragment":[1,0]},
textures: {"_group_0_binding_0_vs":{"texture":[0,0],"sampler":null},"_group_1_binding_1_vs":{"texture":[1,1],"sampler":null},"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
vec4 uvs;
vec4 tangent;
uvec4 joints;
vec4 weights;
uint morphs;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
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
vec3 uvAndAlpha;
};
uniform highp sampler2D _group_0_binding_0_vs;
uniform highp sampler2D _group_1_binding_1_vs;
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(std140) uniform Material_block_1Vertex { Material _group_1_binding_0_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in vec4 _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
layout(location = 8) in vec2 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in vec4 _p2vs_location10;
layout(location = 11) in vec4 _p2vs_location11;
layout(location = 12) in vec4 _p2vs_location12;
layout(location = 13) in uvec4 _p2vs_location13;
layout(location = 14) in vec4 _p2vs_location14;
layout(location = 15) in uint _p2vs_location15;
smooth out vec3 _vs2fs_location0;
vec3 safeNormalize(vec3 vector) {
return (vector * inversesqrt(max(dot(vector, vector), 1e-30)));
}
vec3 rotate(vec4 rotation, vec3 vector_1) {
return (vector_1 + (2.0 * cross(rotation.xyz, (cross(rotation.xyz, vector_1) + (rotation.w * vector_1)))));
}
vec4 poseTexel(uint slot, uint texel) {
vec4 _e12 = texelFetch(_group_0_binding_0_vs, ivec2(uvec2((((slot & 511u) * 3u) + texel), (slot >> 9u))), 0);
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
Placed applyPose(Vertex vertex_1, Placed rest) {
vec3 position = vec3(0.0);
vec3 normal = vec3(0.0);
uint offset = 0u;
mat3x4 rows = mat3x4(0.0);
position = rest.position;
normal = rest.normal;
uint firstOffset = (vertex_1.morphs >> 8u);
offset = firstOffset;
bool loop_init = true;
while(true) {
if (!loop_init) {
uint _e60 = offset;
offset = (_e60 + 1u);
}
loop_init = false;
uint _e10 = offset;
if ((_e10 < (firstOffset + (vertex_1.morphs & 255u)))) {
} else {
break;
}
{
uint _e16 = offset;
uint _e21 = offset;
uvec2 texel_1 = uvec2(((_e16 & 1023u) * 2u), (_e21 >> 10u));
vec4 shift = texelFetch(_group_1_binding_1_vs, ivec2(texel_1), 0);
uint number = uint(shift.w);
vec4 _e40 = poseTexel((uint(vertex_1.secondWeightAndMorphWeights.y) + (number / 12u)), ((number % 12u) / 4u));
float weight = _e40[(number & 3u)];
vec3 _e44 = position;
position = (_e44 + (shift.xyz * weight));
vec3 _e48 = normal;
vec4 _e55 = texelFetch(_group_1_binding_1_vs, ivec2((texel_1 + uvec2(1u, 0u))), 0);
normal = (_e48 + (_e55.xyz * weight));
}
}
mat3x4 _e67 = blendJoints(uint(vertex_1.originAndPose.w), vertex_1.joints, vertex_1.weights);
rows = _e67;
float secondWeight = vertex_1.secondWeightAndMorphWeights.x;
if ((secondWeight > 0.0)) {
mat3x4 _e78 = blendJoints(uint(vertex_1.scaleAndSecondPose.w), vertex_1.joints, vertex_1.weights);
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
vec3 _e117 = position;
mat3x4 _e120 = rows;
vec3 _e122 = normal;
vec3 _e124 = safeNormalize((_e122 * cofactors));
mat3x4 _e130 = rows;
return Placed((vec4(_e117, 1.0) * _e120), (_e124 * handedness), vec4((vec4(rest.tangent.xyz, 0.0) * _e130), (rest.tangent.w * handedness)));
}
float instanceHandedness(Vertex vertex_2) {
vec4 scale = vertex_2.scaleAndSecondPose;
return ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
}
Placed place(Vertex vertex_3) {
Placed local = Placed(vec3(0.0), vec3(0.0), vec4(0.0));
local = Placed(vertex_3.position, vertex_3.normal.xyz, vec4(0.0));
local.tangent = vertex_3.tangent;
Placed _e10 = local;
Placed _e11 = applyPose(vertex_3, _e10);
local = _e11;
vec3 scale_1 = vertex_3.scaleAndSecondPose.xyz;
float _e14 = instanceHandedness(vertex_3);
vec3 _e17 = local.position;
vec3 _e19 = rotate(vertex_3.rotation, (_e17 * scale_1));
vec3 _e25 = local.normal;
vec3 _e30 = rotate(vertex_3.rotation, ((_e25 * scale_1.yzx) * scale_1.zxy));
vec3 _e31 = safeNormalize(_e30);
vec4 _e35 = local.tangent;
vec3 _e38 = rotate(vertex_3.rotation, (_e35.xyz * scale_1));
vec3 _e39 = safeNormalize(_e38);
float _e42 = local.tangent.w;
return Placed((_e19 + vertex_3.originAndPose.xyz), (_e31 * _e14), vec4(_e39, (_e42 * _e14)));
}
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7, _p2vs_location8, _p2vs_location9, _p2vs_location10, _p2vs_location11, _p2vs_location12, _p2vs_location13, _p2vs_location14, _p2vs_location15);
mat4x4 _e3 = _group_0_binding_1_vs.viewProjection;
Placed _e4 = place(vertex);
vec4 clip = (_e3 * vec4(_e4.position, 1.0));
MapPlacement _e11 = MapPlacement(_group_1_binding_0_vs.baseColor.u, _group_1_binding_0_vs.baseColor.v);
vec2 _e13 = mapUv(_e11, vertex.uvs);
Varyings _tmp_return = Varyings(clip, vec3(_e13, vertex.color.w));
gl_Position = _tmp_return.clip;
_vs2fs_location0 = _tmp_return.uvAndAlpha;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Vertex {
vec3 position;
vec4 normal;
vec4 color;
vec4 emissive;
vec4 finish;
vec4 originAndPose;
vec4 rotation;
vec4 scaleAndSecondPose;
vec2 secondWeightAndMorphWeights;
vec4 tint;
vec4 flash;
vec4 uvs;
vec4 tangent;
uvec4 joints;
vec4 weights;
uint morphs;
};
struct Placed {
vec3 position;
vec3 normal;
vec4 tangent;
};
struct Cascade {
mat4x4 viewProjection;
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
vec3 uvAndAlpha;
};
layout(std140) uniform Material_block_0Fragment { Material _group_1_binding_0_fs; };
uniform highp sampler2D _group_1_binding_2_fs;
smooth in vec3 _vs2fs_location0;
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0);
vec4 _e5 = texture(_group_1_binding_2_fs, vec2(input_.uvAndAlpha.xy));
float _e12 = _group_1_binding_0_fs.alphaCutoff;
if (((_e5.w * input_.uvAndAlpha.z) < _e12)) {
discard;
} else {
return;
}
}`,
},
};
