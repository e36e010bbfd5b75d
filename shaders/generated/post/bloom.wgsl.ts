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
fn finiteLight(light: vec3f) -> vec3f {
let exponent = bitcast<vec3u>(light) & vec3u(0x7f800000u);
if (max(exponent.r, max(exponent.g, exponent.b)) == 0x7f800000u) {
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
const SCATTER: f32 = 0.66;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let diagonal = 1.0 / sourceSize();
let other = vec2f(diagonal.x, -diagonal.y);
let sum = brightPart(uv - diagonal) + brightPart(uv + diagonal) + brightPart(uv - other) + brightPart(uv + other);
return vec4f(sum.rgb / sum.a, 1.0);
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
const SCATTER: f32 = 0.66;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let diagonal = 1.0 / sourceSize();
let other = vec2f(diagonal.x, -diagonal.y);
let corners = sourceAt(uv - diagonal) + sourceAt(uv + diagonal) + sourceAt(uv - other) + sourceAt(uv + other);
return vec4f((corners + sourceAt(uv)) / 5.0, 1.0);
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
const SCATTER: f32 = 0.66;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let uv = pixel.uv;
let diagonal = 1.0 / sourceSize();
let other = vec2f(diagonal.x, -diagonal.y);
let corners = sourceAt(uv - diagonal) + sourceAt(uv + diagonal) + sourceAt(uv - other) + sourceAt(uv + other);
let across = vec2f(diagonal.x, 0.0);
let down = vec2f(0.0, diagonal.y);
let sides = sourceAt(uv - across) + sourceAt(uv + across) + sourceAt(uv - down) + sourceAt(uv + down);
return vec4f((corners + 2.0 * sides + 4.0 * sourceAt(uv)) / 16.0, SCATTER);
}`,
};
