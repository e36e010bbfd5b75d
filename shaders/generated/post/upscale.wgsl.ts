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
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let size = sourceSize();
let base = floor(pixel.uv * size - 0.5) + 0.5;
let t = pixel.uv * size - base;
let weightBefore = t * (-0.5 + t * (1.0 - 0.5 * t));
let weightNext = t * (0.5 + t * (2.0 - 1.5 * t));
let weightAfter = t * t * (-0.5 + 0.5 * t);
let weightMiddle = 1.0 - weightBefore - weightAfter;
let before = (base - 1.0) / size;
let middle = (base + weightNext / weightMiddle) / size;
let after = (base + 2.0) / size;
let sum = vec4f(sourceAt(middle), 1.0) * weightMiddle.x * weightMiddle.y
+ vec4f(sourceAt(vec2f(before.x, middle.y)), 1.0) * weightBefore.x * weightMiddle.y
+ vec4f(sourceAt(vec2f(after.x, middle.y)), 1.0) * weightAfter.x * weightMiddle.y
+ vec4f(sourceAt(vec2f(middle.x, before.y)), 1.0) * weightMiddle.x * weightBefore.y
+ vec4f(sourceAt(vec2f(middle.x, after.y)), 1.0) * weightMiddle.x * weightAfter.y;
return sum / sum.a;
}`,
};
