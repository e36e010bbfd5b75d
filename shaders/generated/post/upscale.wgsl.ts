// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

export const programs = {
default: `diagnostic(off, derivative_uniformity);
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
struct Filtered {
color: vec3f,
darkest: f32,
brightest: f32,
}
fn catmullRom(uv: vec2f) -> Filtered {
let size = sourceSize();
let base = floor(uv * size - 0.5) + 0.5;
let t = uv * size - base;
let weightBefore = t * (-0.5 + t * (1.0 - 0.5 * t));
let weightNext = t * (0.5 + t * (2.0 - 1.5 * t));
let weightAfter = t * t * (-0.5 + 0.5 * t);
let weightMiddle = 1.0 - weightBefore - weightAfter;
let before = (base - 1.0) / size;
let middle = (base + weightNext / weightMiddle) / size;
let after = (base + 2.0) / size;
let center = sourceAt(middle);
let left = sourceAt(vec2f(before.x, middle.y));
let right = sourceAt(vec2f(after.x, middle.y));
let up = sourceAt(vec2f(middle.x, before.y));
let down = sourceAt(vec2f(middle.x, after.y));
let sum = vec4f(center, 1.0) * weightMiddle.x * weightMiddle.y
+ vec4f(left, 1.0) * weightBefore.x * weightMiddle.y
+ vec4f(right, 1.0) * weightAfter.x * weightMiddle.y
+ vec4f(up, 1.0) * weightMiddle.x * weightBefore.y
+ vec4f(down, 1.0) * weightMiddle.x * weightAfter.y;
let around = vec4f(luminance(left), luminance(right), luminance(up), luminance(down));
let least = min(min(around.xy, around.zw), vec2f(luminance(center)));
let most = max(max(around.xy, around.zw), vec2f(luminance(center)));
return Filtered(sum.rgb / sum.a, min(least.x, least.y), max(most.x, most.y));
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
return vec4f(catmullRom(pixel.uv).color, 1.0);
}`,
};
