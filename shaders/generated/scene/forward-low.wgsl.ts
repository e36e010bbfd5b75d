// Generated from shaders/scene/forward-low.wgsl by `npm run shaders`. Do not edit.

export const programs = {
plain: `diagnostic(off, derivative_uniformity);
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
@location(6) skyOnNormal: vec3f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
output.skyOnNormal = skyLight(placed.normal, SKY_MAP_LAST_LEVEL);
return output;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
if (input.positionAndUnlit.w < 0.5) {
let shading = prepareShading(point, view);
let skyOnNormal = input.skyOnNormal;
light = ambientLight(shading, skyOnNormal) * point.occlusion + point.emissive;
if (dot(point.normal, frame.sunDirection) > 0.0) {
let visibility = sunVisibility(position, normal * side, range);
if (visibility > 0.0) {
light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
}
}
if (frame.lightCount > 0.0) {
light += localLight(shading, position);
}
}
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
}`,
textured: `diagnostic(off, derivative_uniformity);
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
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
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
@location(5) uvs: vec4f,
@location(6) skyOnNormal: vec3f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
output.uvs = vertex.uvs;
output.skyOnNormal = skyLight(placed.normal, SKY_MAP_LAST_LEVEL);
return output;
}
fn applyMaps(base: Surface, input: Varyings) -> Surface {
let uvs = input.uvs;
var mapped = base;
let color = textureSample(baseColorMap, baseColorSampler, mapUv(material.baseColor, uvs));
mapped.baseColor *= color.rgb;
mapped.alpha *= color.a;
return mapped;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
uv = input.uvs.xy;
point = applyMaps(point, input);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
if (input.positionAndUnlit.w < 0.5) {
let shading = prepareShading(point, view);
let skyOnNormal = input.skyOnNormal;
light = ambientLight(shading, skyOnNormal) * point.occlusion + point.emissive;
if (dot(point.normal, frame.sunDirection) > 0.0) {
let visibility = sunVisibility(position, normal * side, range);
if (visibility > 0.0) {
light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
}
}
if (frame.lightCount > 0.0) {
light += localLight(shading, position);
}
}
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
@location(6) skyOnNormal: vec3f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
output.skyOnNormal = skyLight(placed.normal, SKY_MAP_LAST_LEVEL);
return output;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
if (input.positionAndUnlit.w < 0.5) {
let shading = prepareShading(point, view);
let skyOnNormal = input.skyOnNormal;
light = ambientLight(shading, skyOnNormal) * point.occlusion + point.emissive;
if (dot(point.normal, frame.sunDirection) > 0.0) {
let visibility = sunVisibility(position, normal * side, range);
if (visibility > 0.0) {
light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
}
}
if (frame.lightCount > 0.0) {
light += localLight(shading, position);
}
}
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
}`,
plainSunOnly: `diagnostic(off, derivative_uniformity);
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
@location(6) skyOnNormal: vec3f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
output.skyOnNormal = skyLight(placed.normal, SKY_MAP_LAST_LEVEL);
return output;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
if (input.positionAndUnlit.w < 0.5) {
let shading = prepareShading(point, view);
let skyOnNormal = input.skyOnNormal;
light = ambientLight(shading, skyOnNormal) * point.occlusion + point.emissive;
if (dot(point.normal, frame.sunDirection) > 0.0) {
let visibility = sunVisibility(position, normal * side, range);
if (visibility > 0.0) {
light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
}
}
}
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
}`,
texturedSunOnly: `diagnostic(off, derivative_uniformity);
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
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
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
@location(5) uvs: vec4f,
@location(6) skyOnNormal: vec3f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
output.uvs = vertex.uvs;
output.skyOnNormal = skyLight(placed.normal, SKY_MAP_LAST_LEVEL);
return output;
}
fn applyMaps(base: Surface, input: Varyings) -> Surface {
let uvs = input.uvs;
var mapped = base;
let color = textureSample(baseColorMap, baseColorSampler, mapUv(material.baseColor, uvs));
mapped.baseColor *= color.rgb;
mapped.alpha *= color.a;
return mapped;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
uv = input.uvs.xy;
point = applyMaps(point, input);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
if (input.positionAndUnlit.w < 0.5) {
let shading = prepareShading(point, view);
let skyOnNormal = input.skyOnNormal;
light = ambientLight(shading, skyOnNormal) * point.occlusion + point.emissive;
if (dot(point.normal, frame.sunDirection) > 0.0) {
let visibility = sunVisibility(position, normal * side, range);
if (visibility > 0.0) {
light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
}
}
}
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
}`,
unlit: `diagnostic(off, derivative_uniformity);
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
struct Frame {
viewProjection: mat4x4f,
shadowMatrices: array<mat4x4f, 4>,
cameraPosition: vec3f,
timeSeconds: f32,
cameraRight: vec3f,
tanHalfWidth: f32,
cameraUp: vec3f,
tanHalfHeight: f32,
cameraForward: vec3f,
exposure: f32,
sunDirection: vec3f,
hdr: f32,
sunLight: vec3f,
lightCount: f32,
zenith: vec3f,
cloudCover: f32,
horizon: vec3f,
ambient: f32,
glow: vec3f,
shadowMapSize: f32,
ground: vec3f,
wideShadowFilter: f32,
shadowEnds: vec4f,
shadowRadii: vec4f,
fogDensity: f32,
fogBaseHeight: f32,
fogFalloff: f32,
cascadeCount: f32,
shadowTexelMetres: vec4f,
fogShade: vec3f,
shadowTexelShare: f32,
fogHeightAtCamera: f32,
fogDensityAtCamera: f32,
}
@group(0) @binding(1) var<uniform> frame: Frame;
const SKY_MAP_RANGE: f32 = 4.0;
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;
fn skyGradient(direction: vec3f) -> vec3f {
let height = max(direction.y, 0.0);
let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let sunward2 = sunward * sunward;
let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
let haze = exp2(-5.5 * height);
let sky = mix(frame.zenith, frame.horizon, haze);
let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}
fn applyFog(light: vec3f, ray: vec3f, range: f32) -> vec3f {
let start = frame.fogHeightAtCamera;
let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
let climb = select(end - start, 0.01, abs(end - start) < 0.01);
let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
let amount = 1.0 - exp(-thickness);
return mix(light, mix(frame.fogShade, skyGradient(ray), 0.4 + 0.6 * amount), amount);
}
struct SurfaceInput {
position: vec3f,
view: vec3f,
uv: vec2f,
timeSeconds: f32,
}
struct Surface {
baseColor: vec3f,
alpha: f32,
normal: vec3f,
metallic: f32,
emissive: vec3f,
roughness: f32,
occlusion: f32,
}
struct Light {
position: vec3f,
range: f32,
color: vec3f,
coneScale: f32,
direction: vec3f,
coneOffset: f32,
}
struct LightGrid {
columnsAndRows: array<vec4u, 32>,
slices: array<vec4u, 32>,
lights: array<Light, 64>,
}
@group(0) @binding(2) var<uniform> lightGrid: LightGrid;
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;
const SLICES_PER_DOUBLING: f32 = 4.0;
const DIELECTRIC_REFLECTANCE: f32 = 0.04;
const SMOOTHEST: f32 = 0.07;
const BULB_RADIUS_SQUARED: f32 = 0.01;
struct Shading {
normal: vec3f,
view: vec3f,
diffuse: vec3f,
specular: vec3f,
roughness: f32,
facingView: f32,
}
fn prepareShading(point: Surface, view: vec3f) -> Shading {
let metallic = saturate(point.metallic);
return Shading(
point.normal,
view,
point.baseColor * (1.0 - metallic),
mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
clamp(point.roughness, SMOOTHEST, 1.0),
clamp(dot(point.normal, view), 0.001, 1.0),
);
}
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
let halfway = safeNormalize(toLight + shading.view);
let facingLight = saturate(dot(shading.normal, toLight));
let facingHalfway = saturate(dot(shading.normal, halfway));
let alpha = shading.roughness * shading.roughness;
let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);
let grazing = 1.0 - saturate(dot(shading.view, halfway));
let grazing2 = grazing * grazing;
let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);
return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}
fn skyLight(direction: vec3f, level: f32) -> vec3f {
let stored = textureSampleLevel(skyMap, skySampler, direction + vec3f(0.0, 1e-6, 0.0), level).rgb;
return stored * stored * SKY_MAP_RANGE;
}
fn ambientLight(shading: Shading, skyOnNormal: vec3f) -> vec3f {
let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));
let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
}
fn lightsNear(position: vec3f) -> vec2u {
let offset = position - frame.cameraPosition;
let depth = max(dot(offset, frame.cameraForward), 1e-4);
let across = vec2f(dot(offset, frame.cameraRight) / frame.tanHalfWidth, dot(offset, frame.cameraUp) / frame.tanHalfHeight);
let cell = vec3u(clamp(vec3f(across / depth * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
return lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;
}
fn localLight(shading: Shading, position: vec3f) -> vec3f {
var sum = vec3f(0.0);
var remaining = lightsNear(position);
while ((remaining.x | remaining.y) != 0u) {
let upper = remaining.x == 0u;
let word = select(remaining.x, remaining.y, upper);
let lowest = word & (~word + 1u);
let number = (bitcast<u32>(f32(lowest)) >> 23u) - select(127u, 95u, upper);
let light = lightGrid.lights[number];
remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);
let offset = light.position - position;
let distance2 = dot(offset, offset);
let share2 = distance2 / (light.range * light.range);
if (share2 < 1.0) {
let toLight = safeNormalize(offset);
let reach = (1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
sum += reflectLight(shading, toLight) * light.color * (reach * reach / (distance2 + BULB_RADIUS_SQUARED));
}
}
return sum;
}
@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;
fn filterWidening() -> f32 {
return 0.0;
}
fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
let shifted = spot.xy * frame.shadowMapSize + 0.5;
let base = floor(shifted) - 0.5;
let part = fract(shifted);
let wide = filterWidening();
let lowWeight = 3.0 + wide - (2.0 + wide) * part;
let highWeight = 1.0 + (2.0 + wide) * part;
let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
let high = base + part / highWeight + 1.0 + wide;
var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));
return sum / 16.0;
}
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
let facing = dot(normal, frame.sunDirection);
let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));
let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
let lifts = liftTexels * frame.shadowTexelMetres.xy;
var visibility = 1.0;
if (shares.x < 1.0 && shares.y > 0.0) {
let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
}
if (shares.x > 0.0) {
let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
}
return visibility;
}
const MAX_RADIANCE: f32 = 256.0;
fn toneMap(light: vec3f) -> vec3f {
let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}
fn encodeSrgb(color: vec3f) -> vec3f {
let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
return select(curve, color * 12.92, color < vec3f(0.0031308));
}
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
if (hdr) {
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
return encodeSrgb(toneMap(light));
}
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
fn pixelNoise(pixel: vec2f) -> f32 {
return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
fn finishLight(light: vec3f, noise: f32) -> vec3f {
return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
}
fn surface(input: SurfaceInput, base: Surface) -> Surface {
return base;
}
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) positionAndUnlit: vec4f,
@location(1) normalAndRoughness: vec4f,
@location(2) color: vec4f,
@location(3) emissiveAndMetallic: vec4f,
@location(4) flash: vec4f,
}
fn linearFromSrgb(color: vec3f) -> vec3f {
return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}
@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
let placed = place(vertex);
let tint = linearFromSrgb(placed.tint.rgb);
let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);
var output: Varyings;
output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
return output;
}
@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
let position = input.positionAndUnlit.xyz;
let toCamera = frame.cameraPosition - position;
let view = safeNormalize(toCamera);
let range = dot(toCamera, view);
let noise = pixelNoise(input.clip.xy);
var side = 1.0;
var uv = vec2f(0.0);
let normal = safeNormalize(input.normalAndRoughness.xyz);
var point = Surface(
input.color.rgb,
input.color.a,
normal,
input.emissiveAndMetallic.w,
input.emissiveAndMetallic.rgb,
input.normalAndRoughness.w,
1.0,
);
point.normal *= side;
point = surface(SurfaceInput(position, view, uv, frame.timeSeconds), point);
var light = point.baseColor;
light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range);
return vec4f(finishLight(light, noise), saturate(point.alpha));
}`,
};
