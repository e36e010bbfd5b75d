// Generated from shaders/scene/shadow.wgsl by `npm run shaders`. Do not edit.

export const programs = {
rigid: `diagnostic(off, derivative_uniformity);
struct Instance {
position: vec3f,
rotation: vec4f,
scale: vec3f,
tint: vec4f,
flash: vec4f,
}
struct Columns {
position: u32,
positionBefore: u32,
rotation: u32,
rotationBefore: u32,
looks: u32,
behind: f32,
}
const IS_RECORD: u32 = 0x20000000u;
const JUMPED: u32 = 0x1000000u;
@group(2) @binding(0) var records: texture_2d<u32>;
@group(2) @binding(1) var columnTexels: texture_2d<u32>;
@group(2) @binding(2) var<uniform> columns: Columns;
fn recordTexel(reference: u32, texel: u32) -> vec4u {
let record = reference & ~IS_RECORD;
return textureLoad(records, vec2u((record & 511u) * 4u + texel, record >> 9u), 0);
}
fn columnTexel(firstLine: u32, texel: u32) -> vec4u {
return textureLoad(columnTexels, vec2u(texel & 2047u, firstLine + (texel >> 11u)), 0);
}
fn columnVector(firstLine: u32, row: u32) -> vec3f {
let word = row * 3u;
let first = bitcast<vec4f>(columnTexel(firstLine, word >> 2u));
let last = bitcast<vec4f>(columnTexel(firstLine, (word + 2u) >> 2u));
let isOdd = (word & 1u) != 0u;
let inOne = select(first.xyz, first.yzw, isOdd);
let inTwo = select(vec3f(first.zw, last.x), vec3f(first.w, last.xy), isOdd);
return select(inOne, inTwo, (word & 2u) != 0u);
}
fn bytesOf(word: u32) -> vec4f {
return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) * (1.0 / 255.0);
}
fn placeRecord(reference: u32) -> Instance {
let positionAndTint = recordTexel(reference, 0u);
let scaleAndFlash = recordTexel(reference, 2u);
return Instance(
bitcast<vec3f>(positionAndTint.xyz),
bitcast<vec4f>(recordTexel(reference, 1u)),
bitcast<vec3f>(scaleAndFlash.xyz),
bytesOf(positionAndTint.w),
bytesOf(scaleAndFlash.w),
);
}
fn placeEntity(row: u32) -> Instance {
let look = columnTexel(columns.looks, row);
var position = columnVector(columns.position, row);
var rotation = bitcast<vec4f>(columnTexel(columns.rotation, row));
if ((look.w & JUMPED) == 0u) {
let behind = columns.behind;
let before = bitcast<vec4f>(columnTexel(columns.rotationBefore, row));
position += (columnVector(columns.positionBefore, row) - position) * behind;
rotation = rotation * (1.0 - behind) + before * select(behind, -behind, dot(before, rotation) < 0.0);
}
return Instance(position, normalize(rotation), bitcast<vec3f>(look.xyz), vec4f(bytesOf(look.w).bgr, 1.0), vec4f(0.0));
}
fn findInstance(reference: u32) -> Instance {
if ((reference & IS_RECORD) == 0u) {
return placeEntity(reference);
}
return placeRecord(reference);
}
fn safeNormalize(vector: vec3f) -> vec3f {
return vector * inverseSqrt(max(dot(vector, vector), 1e-30));
}
fn rotate(rotation: vec4f, vector: vec3f) -> vec3f {
return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}
struct Vertex {
@location(0) position: vec3f,
@location(1) normal: vec4f,
@location(2) color: vec4f,
@location(3) emissive: vec4f,
@location(4) finish: vec4f,
@location(5) instance: u32,
}
struct Point {
position: vec3f,
normal: vec3f,
tangent: vec4f,
}
struct Placed {
position: vec3f,
normal: vec3f,
tangent: vec4f,
tint: vec4f,
flash: vec4f,
handedness: f32,
}
fn place(vertex: Vertex) -> Placed {
var local = Point(vertex.position, vertex.normal.xyz, vec4f(0.0));
let instance = findInstance(vertex.instance);
let scale = instance.scale;
let handedness = select(1.0, -1.0, scale.x * scale.y * scale.z < 0.0);
return Placed(
rotate(instance.rotation, local.position * scale) + instance.position,
safeNormalize(rotate(instance.rotation, local.normal * scale.yzx * scale.zxy)) * handedness,
vec4f(safeNormalize(rotate(instance.rotation, local.tangent.xyz * scale)), local.tangent.w * handedness),
instance.tint,
instance.flash,
handedness,
);
}
struct Cascade {
viewProjection: mat4x4f,
}
@group(0) @binding(1) var<uniform> cascade: Cascade;
@vertex
fn vertexMain(vertex: Vertex) -> @builtin(position) vec4f {
return cascade.viewProjection * vec4f(place(vertex).position, 1.0);
}`,
posed: `diagnostic(off, derivative_uniformity);
struct Instance {
position: vec3f,
rotation: vec4f,
scale: vec3f,
tint: vec4f,
flash: vec4f,
}
struct Columns {
position: u32,
positionBefore: u32,
rotation: u32,
rotationBefore: u32,
looks: u32,
behind: f32,
}
const IS_RECORD: u32 = 0x20000000u;
const JUMPED: u32 = 0x1000000u;
@group(2) @binding(0) var records: texture_2d<u32>;
@group(2) @binding(1) var columnTexels: texture_2d<u32>;
@group(2) @binding(2) var<uniform> columns: Columns;
fn recordTexel(reference: u32, texel: u32) -> vec4u {
let record = reference & ~IS_RECORD;
return textureLoad(records, vec2u((record & 511u) * 4u + texel, record >> 9u), 0);
}
fn columnTexel(firstLine: u32, texel: u32) -> vec4u {
return textureLoad(columnTexels, vec2u(texel & 2047u, firstLine + (texel >> 11u)), 0);
}
fn columnVector(firstLine: u32, row: u32) -> vec3f {
let word = row * 3u;
let first = bitcast<vec4f>(columnTexel(firstLine, word >> 2u));
let last = bitcast<vec4f>(columnTexel(firstLine, (word + 2u) >> 2u));
let isOdd = (word & 1u) != 0u;
let inOne = select(first.xyz, first.yzw, isOdd);
let inTwo = select(vec3f(first.zw, last.x), vec3f(first.w, last.xy), isOdd);
return select(inOne, inTwo, (word & 2u) != 0u);
}
fn bytesOf(word: u32) -> vec4f {
return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) * (1.0 / 255.0);
}
fn placeRecord(reference: u32) -> Instance {
let positionAndTint = recordTexel(reference, 0u);
let scaleAndFlash = recordTexel(reference, 2u);
return Instance(
bitcast<vec3f>(positionAndTint.xyz),
bitcast<vec4f>(recordTexel(reference, 1u)),
bitcast<vec3f>(scaleAndFlash.xyz),
bytesOf(positionAndTint.w),
bytesOf(scaleAndFlash.w),
);
}
fn placeEntity(row: u32) -> Instance {
let look = columnTexel(columns.looks, row);
var position = columnVector(columns.position, row);
var rotation = bitcast<vec4f>(columnTexel(columns.rotation, row));
if ((look.w & JUMPED) == 0u) {
let behind = columns.behind;
let before = bitcast<vec4f>(columnTexel(columns.rotationBefore, row));
position += (columnVector(columns.positionBefore, row) - position) * behind;
rotation = rotation * (1.0 - behind) + before * select(behind, -behind, dot(before, rotation) < 0.0);
}
return Instance(position, normalize(rotation), bitcast<vec3f>(look.xyz), vec4f(bytesOf(look.w).bgr, 1.0), vec4f(0.0));
}
fn findInstance(reference: u32) -> Instance {
return placeRecord(reference);
}
fn safeNormalize(vector: vec3f) -> vec3f {
return vector * inverseSqrt(max(dot(vector, vector), 1e-30));
}
fn rotate(rotation: vec4f, vector: vec3f) -> vec3f {
return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}
struct Vertex {
@location(0) position: vec3f,
@location(1) normal: vec4f,
@location(2) color: vec4f,
@location(3) emissive: vec4f,
@location(4) finish: vec4f,
@location(5) instance: u32,
@location(8) joints: vec4u,
@location(9) weights: vec4f,
@location(10) morphs: u32,
}
struct Point {
position: vec3f,
normal: vec3f,
tangent: vec4f,
}
struct Placed {
position: vec3f,
normal: vec3f,
tangent: vec4f,
tint: vec4f,
flash: vec4f,
handedness: f32,
}
@group(0) @binding(0) var poses: texture_2d<f32>;
@group(1) @binding(1) var morphOffsets: texture_2d<f32>;
fn poseTexel(slot: u32, texel: u32) -> vec4f {
return textureLoad(poses, vec2u((slot & 511u) * 3u + texel, slot >> 9u), 0);
}
fn poseMatrix(slot: u32) -> mat3x4f {
return mat3x4f(poseTexel(slot, 0u), poseTexel(slot, 1u), poseTexel(slot, 2u));
}
fn blendJoints(pose: u32, joints: vec4u, weights: vec4f) -> mat3x4f {
var sum = poseMatrix(pose + joints.x) * weights.x;
if (weights.y > 0.0) {
sum += poseMatrix(pose + joints.y) * weights.y;
}
if (weights.z + weights.w > 0.0) {
sum += poseMatrix(pose + joints.z) * weights.z + poseMatrix(pose + joints.w) * weights.w;
}
return sum;
}
fn applyPose(vertex: Vertex, rest: Point) -> Point {
let links = bitcast<vec4f>(recordTexel(vertex.instance, 3u));
var position = rest.position;
var normal = rest.normal;
let firstOffset = vertex.morphs >> 8u;
for (var offset = firstOffset; offset < firstOffset + (vertex.morphs & 255u); offset++) {
let texel = vec2u((offset & 1023u) * 2u, offset >> 10u);
let shift = textureLoad(morphOffsets, texel, 0);
let number = u32(shift.w);
let four = poseTexel(u32(links.w) + number / 12u, (number % 12u) / 4u);
let weight = four[number & 3u];
position += shift.xyz * weight;
normal += textureLoad(morphOffsets, texel + vec2u(1u, 0u), 0).xyz * weight;
}
var rows = blendJoints(u32(links.x), vertex.joints, vertex.weights);
let secondWeight = links.z;
if (secondWeight > 0.0) {
let second = blendJoints(u32(links.y), vertex.joints, vertex.weights);
rows = rows * (1.0 - secondWeight) + second * secondWeight;
}
let cofactors = mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
let handedness = select(1.0, -1.0, dot(rows[0].xyz, cofactors[0]) < 0.0);
return Point(
vec4f(position, 1.0) * rows,
safeNormalize(normal * cofactors) * handedness,
vec4f(vec4f(rest.tangent.xyz, 0.0) * rows, rest.tangent.w * handedness),
);
}
fn place(vertex: Vertex) -> Placed {
var local = Point(vertex.position, vertex.normal.xyz, vec4f(0.0));
local = applyPose(vertex, local);
let instance = findInstance(vertex.instance);
let scale = instance.scale;
let handedness = select(1.0, -1.0, scale.x * scale.y * scale.z < 0.0);
return Placed(
rotate(instance.rotation, local.position * scale) + instance.position,
safeNormalize(rotate(instance.rotation, local.normal * scale.yzx * scale.zxy)) * handedness,
vec4f(safeNormalize(rotate(instance.rotation, local.tangent.xyz * scale)), local.tangent.w * handedness),
instance.tint,
instance.flash,
handedness,
);
}
struct Cascade {
viewProjection: mat4x4f,
}
@group(0) @binding(1) var<uniform> cascade: Cascade;
@vertex
fn vertexMain(vertex: Vertex) -> @builtin(position) vec4f {
return cascade.viewProjection * vec4f(place(vertex).position, 1.0);
}`,
rigidMasked: `diagnostic(off, derivative_uniformity);
struct Instance {
position: vec3f,
rotation: vec4f,
scale: vec3f,
tint: vec4f,
flash: vec4f,
}
struct Columns {
position: u32,
positionBefore: u32,
rotation: u32,
rotationBefore: u32,
looks: u32,
behind: f32,
}
const IS_RECORD: u32 = 0x20000000u;
const JUMPED: u32 = 0x1000000u;
@group(2) @binding(0) var records: texture_2d<u32>;
@group(2) @binding(1) var columnTexels: texture_2d<u32>;
@group(2) @binding(2) var<uniform> columns: Columns;
fn recordTexel(reference: u32, texel: u32) -> vec4u {
let record = reference & ~IS_RECORD;
return textureLoad(records, vec2u((record & 511u) * 4u + texel, record >> 9u), 0);
}
fn columnTexel(firstLine: u32, texel: u32) -> vec4u {
return textureLoad(columnTexels, vec2u(texel & 2047u, firstLine + (texel >> 11u)), 0);
}
fn columnVector(firstLine: u32, row: u32) -> vec3f {
let word = row * 3u;
let first = bitcast<vec4f>(columnTexel(firstLine, word >> 2u));
let last = bitcast<vec4f>(columnTexel(firstLine, (word + 2u) >> 2u));
let isOdd = (word & 1u) != 0u;
let inOne = select(first.xyz, first.yzw, isOdd);
let inTwo = select(vec3f(first.zw, last.x), vec3f(first.w, last.xy), isOdd);
return select(inOne, inTwo, (word & 2u) != 0u);
}
fn bytesOf(word: u32) -> vec4f {
return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) * (1.0 / 255.0);
}
fn placeRecord(reference: u32) -> Instance {
let positionAndTint = recordTexel(reference, 0u);
let scaleAndFlash = recordTexel(reference, 2u);
return Instance(
bitcast<vec3f>(positionAndTint.xyz),
bitcast<vec4f>(recordTexel(reference, 1u)),
bitcast<vec3f>(scaleAndFlash.xyz),
bytesOf(positionAndTint.w),
bytesOf(scaleAndFlash.w),
);
}
fn placeEntity(row: u32) -> Instance {
let look = columnTexel(columns.looks, row);
var position = columnVector(columns.position, row);
var rotation = bitcast<vec4f>(columnTexel(columns.rotation, row));
if ((look.w & JUMPED) == 0u) {
let behind = columns.behind;
let before = bitcast<vec4f>(columnTexel(columns.rotationBefore, row));
position += (columnVector(columns.positionBefore, row) - position) * behind;
rotation = rotation * (1.0 - behind) + before * select(behind, -behind, dot(before, rotation) < 0.0);
}
return Instance(position, normalize(rotation), bitcast<vec3f>(look.xyz), vec4f(bytesOf(look.w).bgr, 1.0), vec4f(0.0));
}
fn findInstance(reference: u32) -> Instance {
if ((reference & IS_RECORD) == 0u) {
return placeEntity(reference);
}
return placeRecord(reference);
}
fn safeNormalize(vector: vec3f) -> vec3f {
return vector * inverseSqrt(max(dot(vector, vector), 1e-30));
}
fn rotate(rotation: vec4f, vector: vec3f) -> vec3f {
return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}
struct Vertex {
@location(0) position: vec3f,
@location(1) normal: vec4f,
@location(2) color: vec4f,
@location(3) emissive: vec4f,
@location(4) finish: vec4f,
@location(5) instance: u32,
@location(6) uvs: vec4f,
@location(7) tangent: vec4f,
}
struct Point {
position: vec3f,
normal: vec3f,
tangent: vec4f,
}
struct Placed {
position: vec3f,
normal: vec3f,
tangent: vec4f,
tint: vec4f,
flash: vec4f,
handedness: f32,
}
fn place(vertex: Vertex) -> Placed {
var local = Point(vertex.position, vertex.normal.xyz, vec4f(0.0));
local.tangent = vertex.tangent;
let instance = findInstance(vertex.instance);
let scale = instance.scale;
let handedness = select(1.0, -1.0, scale.x * scale.y * scale.z < 0.0);
return Placed(
rotate(instance.rotation, local.position * scale) + instance.position,
safeNormalize(rotate(instance.rotation, local.normal * scale.yzx * scale.zxy)) * handedness,
vec4f(safeNormalize(rotate(instance.rotation, local.tangent.xyz * scale)), local.tangent.w * handedness),
instance.tint,
instance.flash,
handedness,
);
}
struct Cascade {
viewProjection: mat4x4f,
}
@group(0) @binding(1) var<uniform> cascade: Cascade;
struct MapPlacement {
u: vec4f,
v: vec4f,
}
struct Material {
baseColor: MapPlacement,
metallicRoughness: MapPlacement,
normal: MapPlacement,
occlusion: MapPlacement,
emissive: MapPlacement,
normalScale: f32,
occlusionStrength: f32,
alphaCutoff: f32,
doubleSided: f32,
}
@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(2) var baseColorMap: texture_2d<f32>;
@group(1) @binding(3) var baseColorSampler: sampler;
@group(1) @binding(4) var metallicRoughnessMap: texture_2d<f32>;
@group(1) @binding(5) var metallicRoughnessSampler: sampler;
@group(1) @binding(6) var normalMap: texture_2d<f32>;
@group(1) @binding(7) var normalSampler: sampler;
@group(1) @binding(8) var occlusionMap: texture_2d<f32>;
@group(1) @binding(9) var occlusionSampler: sampler;
@group(1) @binding(10) var emissiveMap: texture_2d<f32>;
@group(1) @binding(11) var emissiveSampler: sampler;
fn mapUv(placement: MapPlacement, uvs: vec4f) -> vec2f {
let uv = vec3f(select(uvs.xy, uvs.zw, placement.u.w > 0.5), 1.0);
return vec2f(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) uvAndAlpha: vec3f,
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let clip = cascade.viewProjection * vec4f(place(vertex).position, 1.0);
return Varyings(clip, vec3f(mapUv(material.baseColor, vertex.uvs), vertex.color.a));
}
@fragment
fn fragmentMain(input: Varyings) {
if (textureSample(baseColorMap, baseColorSampler, input.uvAndAlpha.xy).a * input.uvAndAlpha.z < material.alphaCutoff) {
discard;
}
}`,
posedMasked: `diagnostic(off, derivative_uniformity);
struct Instance {
position: vec3f,
rotation: vec4f,
scale: vec3f,
tint: vec4f,
flash: vec4f,
}
struct Columns {
position: u32,
positionBefore: u32,
rotation: u32,
rotationBefore: u32,
looks: u32,
behind: f32,
}
const IS_RECORD: u32 = 0x20000000u;
const JUMPED: u32 = 0x1000000u;
@group(2) @binding(0) var records: texture_2d<u32>;
@group(2) @binding(1) var columnTexels: texture_2d<u32>;
@group(2) @binding(2) var<uniform> columns: Columns;
fn recordTexel(reference: u32, texel: u32) -> vec4u {
let record = reference & ~IS_RECORD;
return textureLoad(records, vec2u((record & 511u) * 4u + texel, record >> 9u), 0);
}
fn columnTexel(firstLine: u32, texel: u32) -> vec4u {
return textureLoad(columnTexels, vec2u(texel & 2047u, firstLine + (texel >> 11u)), 0);
}
fn columnVector(firstLine: u32, row: u32) -> vec3f {
let word = row * 3u;
let first = bitcast<vec4f>(columnTexel(firstLine, word >> 2u));
let last = bitcast<vec4f>(columnTexel(firstLine, (word + 2u) >> 2u));
let isOdd = (word & 1u) != 0u;
let inOne = select(first.xyz, first.yzw, isOdd);
let inTwo = select(vec3f(first.zw, last.x), vec3f(first.w, last.xy), isOdd);
return select(inOne, inTwo, (word & 2u) != 0u);
}
fn bytesOf(word: u32) -> vec4f {
return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) * (1.0 / 255.0);
}
fn placeRecord(reference: u32) -> Instance {
let positionAndTint = recordTexel(reference, 0u);
let scaleAndFlash = recordTexel(reference, 2u);
return Instance(
bitcast<vec3f>(positionAndTint.xyz),
bitcast<vec4f>(recordTexel(reference, 1u)),
bitcast<vec3f>(scaleAndFlash.xyz),
bytesOf(positionAndTint.w),
bytesOf(scaleAndFlash.w),
);
}
fn placeEntity(row: u32) -> Instance {
let look = columnTexel(columns.looks, row);
var position = columnVector(columns.position, row);
var rotation = bitcast<vec4f>(columnTexel(columns.rotation, row));
if ((look.w & JUMPED) == 0u) {
let behind = columns.behind;
let before = bitcast<vec4f>(columnTexel(columns.rotationBefore, row));
position += (columnVector(columns.positionBefore, row) - position) * behind;
rotation = rotation * (1.0 - behind) + before * select(behind, -behind, dot(before, rotation) < 0.0);
}
return Instance(position, normalize(rotation), bitcast<vec3f>(look.xyz), vec4f(bytesOf(look.w).bgr, 1.0), vec4f(0.0));
}
fn findInstance(reference: u32) -> Instance {
return placeRecord(reference);
}
fn safeNormalize(vector: vec3f) -> vec3f {
return vector * inverseSqrt(max(dot(vector, vector), 1e-30));
}
fn rotate(rotation: vec4f, vector: vec3f) -> vec3f {
return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}
struct Vertex {
@location(0) position: vec3f,
@location(1) normal: vec4f,
@location(2) color: vec4f,
@location(3) emissive: vec4f,
@location(4) finish: vec4f,
@location(5) instance: u32,
@location(6) uvs: vec4f,
@location(7) tangent: vec4f,
@location(8) joints: vec4u,
@location(9) weights: vec4f,
@location(10) morphs: u32,
}
struct Point {
position: vec3f,
normal: vec3f,
tangent: vec4f,
}
struct Placed {
position: vec3f,
normal: vec3f,
tangent: vec4f,
tint: vec4f,
flash: vec4f,
handedness: f32,
}
@group(0) @binding(0) var poses: texture_2d<f32>;
@group(1) @binding(1) var morphOffsets: texture_2d<f32>;
fn poseTexel(slot: u32, texel: u32) -> vec4f {
return textureLoad(poses, vec2u((slot & 511u) * 3u + texel, slot >> 9u), 0);
}
fn poseMatrix(slot: u32) -> mat3x4f {
return mat3x4f(poseTexel(slot, 0u), poseTexel(slot, 1u), poseTexel(slot, 2u));
}
fn blendJoints(pose: u32, joints: vec4u, weights: vec4f) -> mat3x4f {
var sum = poseMatrix(pose + joints.x) * weights.x;
if (weights.y > 0.0) {
sum += poseMatrix(pose + joints.y) * weights.y;
}
if (weights.z + weights.w > 0.0) {
sum += poseMatrix(pose + joints.z) * weights.z + poseMatrix(pose + joints.w) * weights.w;
}
return sum;
}
fn applyPose(vertex: Vertex, rest: Point) -> Point {
let links = bitcast<vec4f>(recordTexel(vertex.instance, 3u));
var position = rest.position;
var normal = rest.normal;
let firstOffset = vertex.morphs >> 8u;
for (var offset = firstOffset; offset < firstOffset + (vertex.morphs & 255u); offset++) {
let texel = vec2u((offset & 1023u) * 2u, offset >> 10u);
let shift = textureLoad(morphOffsets, texel, 0);
let number = u32(shift.w);
let four = poseTexel(u32(links.w) + number / 12u, (number % 12u) / 4u);
let weight = four[number & 3u];
position += shift.xyz * weight;
normal += textureLoad(morphOffsets, texel + vec2u(1u, 0u), 0).xyz * weight;
}
var rows = blendJoints(u32(links.x), vertex.joints, vertex.weights);
let secondWeight = links.z;
if (secondWeight > 0.0) {
let second = blendJoints(u32(links.y), vertex.joints, vertex.weights);
rows = rows * (1.0 - secondWeight) + second * secondWeight;
}
let cofactors = mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
let handedness = select(1.0, -1.0, dot(rows[0].xyz, cofactors[0]) < 0.0);
return Point(
vec4f(position, 1.0) * rows,
safeNormalize(normal * cofactors) * handedness,
vec4f(vec4f(rest.tangent.xyz, 0.0) * rows, rest.tangent.w * handedness),
);
}
fn place(vertex: Vertex) -> Placed {
var local = Point(vertex.position, vertex.normal.xyz, vec4f(0.0));
local.tangent = vertex.tangent;
local = applyPose(vertex, local);
let instance = findInstance(vertex.instance);
let scale = instance.scale;
let handedness = select(1.0, -1.0, scale.x * scale.y * scale.z < 0.0);
return Placed(
rotate(instance.rotation, local.position * scale) + instance.position,
safeNormalize(rotate(instance.rotation, local.normal * scale.yzx * scale.zxy)) * handedness,
vec4f(safeNormalize(rotate(instance.rotation, local.tangent.xyz * scale)), local.tangent.w * handedness),
instance.tint,
instance.flash,
handedness,
);
}
struct Cascade {
viewProjection: mat4x4f,
}
@group(0) @binding(1) var<uniform> cascade: Cascade;
struct MapPlacement {
u: vec4f,
v: vec4f,
}
struct Material {
baseColor: MapPlacement,
metallicRoughness: MapPlacement,
normal: MapPlacement,
occlusion: MapPlacement,
emissive: MapPlacement,
normalScale: f32,
occlusionStrength: f32,
alphaCutoff: f32,
doubleSided: f32,
}
@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(2) var baseColorMap: texture_2d<f32>;
@group(1) @binding(3) var baseColorSampler: sampler;
@group(1) @binding(4) var metallicRoughnessMap: texture_2d<f32>;
@group(1) @binding(5) var metallicRoughnessSampler: sampler;
@group(1) @binding(6) var normalMap: texture_2d<f32>;
@group(1) @binding(7) var normalSampler: sampler;
@group(1) @binding(8) var occlusionMap: texture_2d<f32>;
@group(1) @binding(9) var occlusionSampler: sampler;
@group(1) @binding(10) var emissiveMap: texture_2d<f32>;
@group(1) @binding(11) var emissiveSampler: sampler;
fn mapUv(placement: MapPlacement, uvs: vec4f) -> vec2f {
let uv = vec3f(select(uvs.xy, uvs.zw, placement.u.w > 0.5), 1.0);
return vec2f(dot(placement.u.xyz, uv), dot(placement.v.xyz, uv));
}
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) uvAndAlpha: vec3f,
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let clip = cascade.viewProjection * vec4f(place(vertex).position, 1.0);
return Varyings(clip, vec3f(mapUv(material.baseColor, vertex.uvs), vertex.color.a));
}
@fragment
fn fragmentMain(input: Varyings) {
if (textureSample(baseColorMap, baseColorSampler, input.uvAndAlpha.xy).a * input.uvAndAlpha.z < material.alphaCutoff) {
discard;
}
}`,
};
