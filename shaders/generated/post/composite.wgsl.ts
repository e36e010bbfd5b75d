// Generated from shaders/post/composite.wgsl by `npm run shaders`. Do not edit.

export const programs = {
plain: `diagnostic(off, derivative_uniformity);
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
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
var light = finiteLight(textureLoad(source, vec2i(pixel.position.xy), 0).rgb);
let noise = fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
return vec4f(sceneOutput(light, false) + noise * (0.98 / 255.0), 1.0);
}`,
withBloom: `diagnostic(off, derivative_uniformity);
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
@group(0) @binding(3) var glow: texture_2d<f32>;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
var light = finiteLight(textureLoad(source, vec2i(pixel.position.xy), 0).rgb);
light += textureSampleLevel(glow, bilinear, pixel.uv, 0.0).rgb * frame.bloomStrength;
let noise = fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
return vec4f(sceneOutput(light, false) + noise * (0.98 / 255.0), 1.0);
}`,
};
