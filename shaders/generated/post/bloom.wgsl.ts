// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

export const programs = {
extract: `diagnostic(off, derivative_uniformity);
struct Fullscreen {
@builtin(position) position: vec4f,
@location(0) uv: vec2f,
}
@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Fullscreen {
let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
return Fullscreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
struct PostFrame {
projection: vec4f,
parameters: vec4f,
timeSeconds: f32,
bloomStrength: f32,
sceneGamma: f32,
}
@group(0) @binding(0) var<uniform> frame: PostFrame;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
fn sourceAt(uv: vec2f) -> vec3f {
return textureSampleLevel(source, bilinear, uv, 0.0).rgb;
}
fn sourceSize() -> vec2f {
return vec2f(textureDimensions(source));
}
fn luminance(color: vec3f) -> f32 {
return dot(color, vec3f(0.2126, 0.7152, 0.0722));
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
const OVERFLOW_BITS: u32 = 0x477c0000u;
fn finiteLight(light: vec3f) -> vec3f {
let size = bitcast<vec3u>(light) & vec3u(0x7fffffffu);
if (max(size.r, max(size.g, size.b)) >= OVERFLOW_BITS) {
return vec3f(0.0);
}
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
const THRESHOLD: f32 = 1.0;
const KNEE: f32 = 0.6;
const FIREFLY_LUMINANCE: f32 = 12.0;
fn brightPart(uv: vec2f) -> vec4f {
let light = finiteLight(sourceAt(uv));
let peak = max(light.r, max(light.g, light.b));
let soft = clamp(peak - THRESHOLD + KNEE, 0.0, 2.0 * KNEE);
let excess = max(soft * soft / (4.0 * KNEE), peak - THRESHOLD);
let weight = 1.0 / (1.0 + luminance(light) / FIREFLY_LUMINANCE);
return vec4f(light * excess / max(peak, 0.001), 1.0) * weight;
}
fn brightRow(uv: vec2f, spacing: f32) -> vec4f {
return brightPart(uv - vec2f(spacing, 0.0)) + 2.0 * brightPart(uv) + brightPart(uv + vec2f(spacing, 0.0));
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let spacing = 0.5 * uv / pixel.position.xy;
let down = vec2f(0.0, spacing.y);
let sum = brightRow(uv - down, spacing.x) + 2.0 * brightRow(uv, spacing.x) + brightRow(uv + down, spacing.x);
let glow = sum.rgb / sum.a;
return vec4f(roundToPackedFloat(glow, 0.5), 1.0);
}`,
down: `diagnostic(off, derivative_uniformity);
struct Fullscreen {
@builtin(position) position: vec4f,
@location(0) uv: vec2f,
}
@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Fullscreen {
let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
return Fullscreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
struct PostFrame {
projection: vec4f,
parameters: vec4f,
timeSeconds: f32,
bloomStrength: f32,
sceneGamma: f32,
}
@group(0) @binding(0) var<uniform> frame: PostFrame;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
fn sourceAt(uv: vec2f) -> vec3f {
return textureSampleLevel(source, bilinear, uv, 0.0).rgb;
}
fn sourceSize() -> vec2f {
return vec2f(textureDimensions(source));
}
fn luminance(color: vec3f) -> f32 {
return dot(color, vec3f(0.2126, 0.7152, 0.0722));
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
const OVERFLOW_BITS: u32 = 0x477c0000u;
fn finiteLight(light: vec3f) -> vec3f {
let size = bitcast<vec3u>(light) & vec3u(0x7fffffffu);
if (max(size.r, max(size.g, size.b)) >= OVERFLOW_BITS) {
return vec3f(0.0);
}
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
fn blurred(picture: texture_2d<f32>, filtering: sampler, uv: vec2f, spacing: vec2f) -> vec3f {
var sum = vec3f(0.0);
for (var tap = 0; tap < 16; tap++) {
let offset = vec2f(f32(tap & 3), f32(tap >> 2u)) - 1.5;
let weight = 4.0 - 2.0 * abs(offset);
sum += textureSampleLevel(picture, filtering, uv + offset * spacing, 0.0).rgb * weight.x * weight.y;
}
return sum / 64.0;
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let spacing = 0.5 * uv / pixel.position.xy;
let glow = blurred(source, bilinear, uv, spacing);
return vec4f(roundToPackedFloat(glow, 0.5), 1.0);
}`,
up: `diagnostic(off, derivative_uniformity);
struct Fullscreen {
@builtin(position) position: vec4f,
@location(0) uv: vec2f,
}
@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Fullscreen {
let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
return Fullscreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
struct PostFrame {
projection: vec4f,
parameters: vec4f,
timeSeconds: f32,
bloomStrength: f32,
sceneGamma: f32,
}
@group(0) @binding(0) var<uniform> frame: PostFrame;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
fn sourceAt(uv: vec2f) -> vec3f {
return textureSampleLevel(source, bilinear, uv, 0.0).rgb;
}
fn sourceSize() -> vec2f {
return vec2f(textureDimensions(source));
}
fn luminance(color: vec3f) -> f32 {
return dot(color, vec3f(0.2126, 0.7152, 0.0722));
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
const OVERFLOW_BITS: u32 = 0x477c0000u;
fn finiteLight(light: vec3f) -> vec3f {
let size = bitcast<vec3u>(light) & vec3u(0x7fffffffu);
if (max(size.r, max(size.g, size.b)) >= OVERFLOW_BITS) {
return vec3f(0.0);
}
return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
fn blurred(picture: texture_2d<f32>, filtering: sampler, uv: vec2f, spacing: vec2f) -> vec3f {
var sum = vec3f(0.0);
for (var tap = 0; tap < 16; tap++) {
let offset = vec2f(f32(tap & 3), f32(tap >> 2u)) - 1.5;
let weight = 4.0 - 2.0 * abs(offset);
sum += textureSampleLevel(picture, filtering, uv + offset * spacing, 0.0).rgb * weight.x * weight.y;
}
return sum / 64.0;
}
@group(0) @binding(3) var wider: texture_2d<f32>;
const SHARP: f32 = 0.36;
const SOFT: f32 = 0.28;
const WIDE: f32 = 0.36;
const SOFT_SPACING: f32 = 1.5;
const WIDE_SPACING: f32 = 0.8;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let spacing = 0.5 * uv / pixel.position.xy;
let soft = blurred(source, bilinear, uv, SOFT_SPACING / sourceSize());
let wide = blurred(wider, bilinear, uv, WIDE_SPACING / vec2f(textureDimensions(wider)));
let glow = SHARP * sourceAt(uv) + SOFT * soft + WIDE * wide;
return vec4f(roundToPackedFloat(glow, 0.5), 1.0);
}`,
};
