// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

export const programs = {
sameSize: `diagnostic(off, derivative_uniformity);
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
const MIN_CONTRAST: f32 = 0.04;
const RELATIVE_CONTRAST: f32 = 0.125;
const SEARCH_STEPS: i32 = 7;
const SPECKLE_BLEND: f32 = 0.5;
fn lumaAt(uv: vec2f) -> f32 {
return luminance(sourceAt(uv));
}
fn walk(start: vec2f, along: vec2f, edgeLuma: f32, contrast: f32) -> vec2f {
var walked = 0.0;
var change = 0.0;
for (var index = 0; index < SEARCH_STEPS; index++) {
walked += max(1.0, f32(index) - 1.0);
change = lumaAt(start + along * walked) - edgeLuma;
if (abs(change) > contrast * 0.25) {
break;
}
}
return vec2f(walked, change);
}
fn isFlat(darkest: f32, brightest: f32) -> bool {
return brightest - darkest < max(MIN_CONTRAST, brightest * RELATIVE_CONTRAST);
}
fn smoothed(uv: vec2f, color: vec3f) -> vec3f {
let texel = 1.0 / sourceSize();
let center = luminance(color);
let up = lumaAt(uv - vec2f(0.0, texel.y));
let down = lumaAt(uv + vec2f(0.0, texel.y));
let left = lumaAt(uv - vec2f(texel.x, 0.0));
let right = lumaAt(uv + vec2f(texel.x, 0.0));
let brightest = max(center, max(max(up, down), max(left, right)));
let darkest = min(center, min(min(up, down), min(left, right)));
if (isFlat(darkest, brightest)) {
return color;
}
let upLeft = lumaAt(uv - texel);
let downRight = lumaAt(uv + texel);
let upRight = lumaAt(uv + vec2f(texel.x, -texel.y));
let downLeft = lumaAt(uv + vec2f(-texel.x, texel.y));
let bendDown = abs(upLeft + downLeft - 2.0 * left) + 2.0 * abs(up + down - 2.0 * center) + abs(upRight + downRight - 2.0 * right);
let bendAcross = abs(upLeft + upRight - 2.0 * up) + 2.0 * abs(left + right - 2.0 * center) + abs(downLeft + downRight - 2.0 * down);
let horizontal = bendDown >= bendAcross;
let before = select(left, up, horizontal);
let after = select(right, down, horizontal);
let edgeIsBefore = abs(before - center) >= abs(after - center);
let neighbour = select(after, before, edgeIsBefore);
let along = select(vec2f(0.0, texel.y), vec2f(texel.x, 0.0), horizontal);
let across = (texel - along) * select(1.0, -1.0, edgeIsBefore);
let edgeLuma = 0.5 * (center + neighbour);
let back = walk(uv + 0.5 * across, -along, edgeLuma, abs(neighbour - center));
let forth = walk(uv + 0.5 * across, along, edgeLuma, abs(neighbour - center));
let nearest = select(forth, back, back.x < forth.x);
let stepCrossesHere = (nearest.y < 0.0) != (center < edgeLuma);
let edgeBlend = select(0.0, 0.5 - nearest.x / (back.x + forth.x), stepCrossesHere);
let around = (2.0 * (up + down + left + right) + upLeft + upRight + downLeft + downRight) / 12.0;
let speckle = smoothstep(0.0, 1.0, abs(around - center) / (brightest - darkest));
return sourceAt(uv + across * max(edgeBlend, speckle * speckle * SPECKLE_BLEND));
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
return vec4f(smoothed(pixel.uv, sourceAt(pixel.uv)), 1.0);
}`,
enlarging: `diagnostic(off, derivative_uniformity);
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
const MIN_CONTRAST: f32 = 0.04;
const RELATIVE_CONTRAST: f32 = 0.125;
const SEARCH_STEPS: i32 = 7;
const SPECKLE_BLEND: f32 = 0.5;
fn lumaAt(uv: vec2f) -> f32 {
return luminance(sourceAt(uv));
}
fn walk(start: vec2f, along: vec2f, edgeLuma: f32, contrast: f32) -> vec2f {
var walked = 0.0;
var change = 0.0;
for (var index = 0; index < SEARCH_STEPS; index++) {
walked += max(1.0, f32(index) - 1.0);
change = lumaAt(start + along * walked) - edgeLuma;
if (abs(change) > contrast * 0.25) {
break;
}
}
return vec2f(walked, change);
}
fn isFlat(darkest: f32, brightest: f32) -> bool {
return brightest - darkest < max(MIN_CONTRAST, brightest * RELATIVE_CONTRAST);
}
fn smoothed(uv: vec2f, color: vec3f) -> vec3f {
let texel = 1.0 / sourceSize();
let center = luminance(color);
let up = lumaAt(uv - vec2f(0.0, texel.y));
let down = lumaAt(uv + vec2f(0.0, texel.y));
let left = lumaAt(uv - vec2f(texel.x, 0.0));
let right = lumaAt(uv + vec2f(texel.x, 0.0));
let brightest = max(center, max(max(up, down), max(left, right)));
let darkest = min(center, min(min(up, down), min(left, right)));
if (isFlat(darkest, brightest)) {
return color;
}
let upLeft = lumaAt(uv - texel);
let downRight = lumaAt(uv + texel);
let upRight = lumaAt(uv + vec2f(texel.x, -texel.y));
let downLeft = lumaAt(uv + vec2f(-texel.x, texel.y));
let bendDown = abs(upLeft + downLeft - 2.0 * left) + 2.0 * abs(up + down - 2.0 * center) + abs(upRight + downRight - 2.0 * right);
let bendAcross = abs(upLeft + upRight - 2.0 * up) + 2.0 * abs(left + right - 2.0 * center) + abs(downLeft + downRight - 2.0 * down);
let horizontal = bendDown >= bendAcross;
let before = select(left, up, horizontal);
let after = select(right, down, horizontal);
let edgeIsBefore = abs(before - center) >= abs(after - center);
let neighbour = select(after, before, edgeIsBefore);
let along = select(vec2f(0.0, texel.y), vec2f(texel.x, 0.0), horizontal);
let across = (texel - along) * select(1.0, -1.0, edgeIsBefore);
let edgeLuma = 0.5 * (center + neighbour);
let back = walk(uv + 0.5 * across, -along, edgeLuma, abs(neighbour - center));
let forth = walk(uv + 0.5 * across, along, edgeLuma, abs(neighbour - center));
let nearest = select(forth, back, back.x < forth.x);
let stepCrossesHere = (nearest.y < 0.0) != (center < edgeLuma);
let edgeBlend = select(0.0, 0.5 - nearest.x / (back.x + forth.x), stepCrossesHere);
let around = (2.0 * (up + down + left + right) + upLeft + upRight + downLeft + downRight) / 12.0;
let speckle = smoothstep(0.0, 1.0, abs(around - center) / (brightest - darkest));
return sourceAt(uv + across * max(edgeBlend, speckle * speckle * SPECKLE_BLEND));
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let enlarged = catmullRom(pixel.uv);
if (isFlat(enlarged.darkest, enlarged.brightest)) {
return vec4f(enlarged.color, 1.0);
}
let nearest = (floor(pixel.uv * sourceSize()) + 0.5) / sourceSize();
let color = sourceAt(nearest);
return vec4f(enlarged.color + smoothed(nearest, color) - color, 1.0);
}`,
};
