// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'rigid' | 'posed' | 'rigidMasked' | 'posedMasked', GlslProgram> = {
rigid: {
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Cascade_block_1Vertex":[0,1]},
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
struct Cascade {
mat4x4 viewProjection;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Cascade_block_1Vertex { Cascade _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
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
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5);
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
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_0_binding_0_vs":{"texture":[0,0],"sampler":null},"_group_1_binding_1_vs":{"texture":[1,1],"sampler":null}},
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
struct Cascade {
mat4x4 viewProjection;
};
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp sampler2D _group_0_binding_0_vs;
uniform highp sampler2D _group_1_binding_1_vs;
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 8) in uvec4 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in uint _p2vs_location10;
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
uvec2 texel_3 = uvec2(((_e20 & 1023u) * 2u), (_e25 >> 10u));
vec4 shift = texelFetch(_group_1_binding_1_vs, ivec2(texel_3), 0);
uint number = uint(shift.w);
vec4 _e43 = poseTexel((uint(links.w) + (number / 12u)), ((number % 12u) / 4u));
float weight = _e43[(number & 3u)];
vec3 _e47 = position_1;
position_1 = (_e47 + (shift.xyz * weight));
vec3 _e51 = normal;
vec4 _e58 = texelFetch(_group_1_binding_1_vs, ivec2((texel_3 + uvec2(1u, 0u))), 0);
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
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location8, _p2vs_location9, _p2vs_location10);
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
uniformBlocks: {"Columns_block_0Vertex":[2,2],"Cascade_block_1Vertex":[0,1],"Material_block_2Vertex":[1,0],"Material_block_0Fragment":[1,0]},
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_2_binding_1_vs":{"texture":[2,1],"sampler":null},"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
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
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp usampler2D _group_2_binding_1_vs;
layout(std140) uniform Columns_block_0Vertex { Columns _group_2_binding_2_vs; };
layout(std140) uniform Cascade_block_1Vertex { Cascade _group_0_binding_1_vs; };
layout(std140) uniform Material_block_2Vertex { Material _group_1_binding_0_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
smooth out vec3 _vs2fs_location0;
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
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7);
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
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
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
textures: {"_group_2_binding_0_vs":{"texture":[2,0],"sampler":null},"_group_0_binding_0_vs":{"texture":[0,0],"sampler":null},"_group_1_binding_1_vs":{"texture":[1,1],"sampler":null},"_group_1_binding_2_fs":{"texture":[1,2],"sampler":[1,3]}},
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
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
uniform highp usampler2D _group_2_binding_0_vs;
uniform highp sampler2D _group_0_binding_0_vs;
uniform highp sampler2D _group_1_binding_1_vs;
layout(std140) uniform Cascade_block_0Vertex { Cascade _group_0_binding_1_vs; };
layout(std140) uniform Material_block_1Vertex { Material _group_1_binding_0_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
layout(location = 4) in vec4 _p2vs_location4;
layout(location = 5) in uint _p2vs_location5;
layout(location = 6) in vec4 _p2vs_location6;
layout(location = 7) in vec4 _p2vs_location7;
layout(location = 8) in uvec4 _p2vs_location8;
layout(location = 9) in vec4 _p2vs_location9;
layout(location = 10) in uint _p2vs_location10;
smooth out vec3 _vs2fs_location0;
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
uvec2 texel_3 = uvec2(((_e20 & 1023u) * 2u), (_e25 >> 10u));
vec4 shift = texelFetch(_group_1_binding_1_vs, ivec2(texel_3), 0);
uint number = uint(shift.w);
vec4 _e43 = poseTexel((uint(links.w) + (number / 12u)), ((number % 12u) / 4u));
float weight = _e43[(number & 3u)];
vec3 _e47 = position_1;
position_1 = (_e47 + (shift.xyz * weight));
vec3 _e51 = normal;
vec4 _e58 = texelFetch(_group_1_binding_1_vs, ivec2((texel_3 + uvec2(1u, 0u))), 0);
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
local.tangent = vertex_2.tangent;
Point _e10 = local;
Point _e11 = applyPose(vertex_2, _e10);
local = _e11;
Instance _e13 = findInstance(vertex_2.instance);
vec3 scale = _e13.scale;
float handedness_1 = ((((scale.x * scale.y) * scale.z) < 0.0) ? -1.0 : 1.0);
vec3 _e27 = local.position;
vec3 _e29 = rotate(_e13.rotation, (_e27 * scale));
vec3 _e34 = local.normal;
vec3 _e39 = rotate(_e13.rotation, ((_e34 * scale.yzx) * scale.zxy));
vec3 _e40 = safeNormalize(_e39);
vec4 _e44 = local.tangent;
vec3 _e47 = rotate(_e13.rotation, (_e44.xyz * scale));
vec3 _e48 = safeNormalize(_e47);
float _e51 = local.tangent.w;
return Placed((_e29 + _e13.position), (_e40 * handedness_1), vec4(_e48, (_e51 * handedness_1)), _e13.tint, _e13.flash, handedness_1);
}
vec2 mapUv(MapPlacement placement, vec4 uvs) {
vec3 uv = vec3(((placement.u.w > 0.5) ? uvs.zw : uvs.xy), 1.0);
return vec2(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
void main() {
Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4, _p2vs_location5, _p2vs_location6, _p2vs_location7, _p2vs_location8, _p2vs_location9, _p2vs_location10);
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
const uint IS_RECORD = 536870912u;
const uint JUMPED = 16777216u;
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
