// Generated from shaders/post/occlusion.wgsl by `npm run shaders`. Do not edit.

export const programs = {
measure: `diagnostic(off, derivative_uniformity);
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
@group(0) @binding(3) var sceneDepth: texture_2d<f32>;
fn distanceAtTexel(texel: vec2i) -> f32 {
let inside = clamp(texel, vec2i(0), vec2i(textureDimensions(sceneDepth)) - 1);
let depth = textureLoad(sceneDepth, inside, 0).r;
return frame.projection.w / min(depth + frame.projection.z, -1e-7);
}
const FADE_END: f32 = 70.0;
const FADE_START: f32 = 30.0;
fn packDistance(metres: f32) -> vec2f {
let steps = saturate(metres / FADE_END) * 255.0;
return vec2f(floor(steps) / 255.0, fract(steps));
}
const RADIUS: f32 = 1.4;
const MAX_SCREEN_RADIUS: f32 = 0.18;
const TAPS: i32 = 12;
const ANGLE_BIAS: f32 = 0.12;
const INTENSITY: f32 = 5.0;
const DARKEST: f32 = 0.22;
const GOLDEN_ANGLE: f32 = 2.39996323;
fn positionAt(texel: vec2i) -> vec3f {
let clip = (vec2f(texel) + 0.5) / vec2f(textureDimensions(sceneDepth)) * 2.0 - 1.0;
return vec3f(clip / frame.projection.xy, 1.0) * distanceAtTexel(texel);
}
fn tangentAt(texel: vec2i, center: vec3f, offset: vec2i) -> vec3f {
let ahead = positionAt(texel + offset) - center;
let behind = center - positionAt(texel - offset);
let last = vec2i(textureDimensions(sceneDepth)) - 1;
let takeAhead = any(texel - offset < vec2i(0)) || (all(texel + offset <= last) && abs(ahead.z) < abs(behind.z));
return select(behind, ahead, takeAhead);
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let cell = vec2i(pixel.position.xy);
let texel = cell * 2;
let center = positionAt(texel);
if (center.z > FADE_END) {
return vec4f(1.0, packDistance(FADE_END), 1.0);
}
let size = vec2i(textureDimensions(sceneDepth));
let normal = normalize(cross(tangentAt(texel, center, vec2i(0, 1)), tangentAt(texel, center, vec2i(1, 0))));
let screenPerMetre = 0.5 * frame.projection.y / center.z;
let radius = min(RADIUS, MAX_SCREEN_RADIUS / screenPerMetre);
let radiusTexels = radius * screenPerMetre * f32(size.y);
let tile = (cell.x & 3) + 4 * (cell.y & 3);
let turn = f32((tile * 7) & 15) / 16.0 * 6.2831853;
let jitter = (f32((tile * 11 + 3) & 15) + 0.5) / 16.0;
var occlusion = 0.0;
for (var tap = 0; tap < TAPS; tap++) {
let angle = turn + f32(tap) * GOLDEN_ANGLE;
let reach = 1.5 + (f32(tap) + jitter) / f32(TAPS) * radiusTexels;
let other = clamp(texel + vec2i(round(vec2f(cos(angle), sin(angle)) * reach)), vec2i(0), size - 1);
let toward = positionAt(other) - center;
let squared = dot(toward, toward) + 1e-5;
let rise = dot(toward, normal) * inverseSqrt(squared);
occlusion += saturate(rise - ANGLE_BIAS) * saturate(1.0 - squared / (2.0 * radius * radius));
}
let strength = INTENSITY * (1.0 - smoothstep(FADE_START, FADE_END, center.z));
let visibility = mix(DARKEST, 1.0, exp(-strength * occlusion / f32(TAPS)));
return vec4f(visibility, packDistance(center.z), 1.0);
}`,
blur: `diagnostic(off, derivative_uniformity);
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
@group(0) @binding(3) var sceneDepth: texture_2d<f32>;
fn distanceAtTexel(texel: vec2i) -> f32 {
let inside = clamp(texel, vec2i(0), vec2i(textureDimensions(sceneDepth)) - 1);
let depth = textureLoad(sceneDepth, inside, 0).r;
return frame.projection.w / min(depth + frame.projection.z, -1e-7);
}
const FADE_END: f32 = 70.0;
const FADE_START: f32 = 30.0;
fn packDistance(metres: f32) -> vec2f {
let steps = saturate(metres / FADE_END) * 255.0;
return vec2f(floor(steps) / 255.0, fract(steps));
}
fn measuredAt(cell: vec2i) -> vec2f {
let stored = textureLoad(source, clamp(cell, vec2i(0), vec2i(textureDimensions(source)) - 1), 0);
return vec2f(stored.r, (stored.g + stored.b / 255.0) * FADE_END);
}
fn weighed(cell: vec2i, metres: f32) -> vec2f {
let measured = measuredAt(cell);
let gap = abs(measured.y - metres) / (0.05 + 0.04 * metres);
return vec2f(measured.x, 1.0) / (1.0 + gap * gap * gap * gap);
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let cell = vec2i(pixel.position.xy);
let metres = measuredAt(cell).y;
var sum = vec2f(0.0);
for (var tap = 0; tap < 16; tap++) {
sum += weighed(cell + vec2i(tap & 3, tap >> 2u) - 2, metres);
}
return vec4f(sum.x / sum.y, textureLoad(source, cell, 0).gba);
}`,
apply: `diagnostic(off, derivative_uniformity);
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
@group(0) @binding(3) var sceneDepth: texture_2d<f32>;
fn distanceAtTexel(texel: vec2i) -> f32 {
let inside = clamp(texel, vec2i(0), vec2i(textureDimensions(sceneDepth)) - 1);
let depth = textureLoad(sceneDepth, inside, 0).r;
return frame.projection.w / min(depth + frame.projection.z, -1e-7);
}
const FADE_END: f32 = 70.0;
const FADE_START: f32 = 30.0;
fn packDistance(metres: f32) -> vec2f {
let steps = saturate(metres / FADE_END) * 255.0;
return vec2f(floor(steps) / 255.0, fract(steps));
}
fn measuredAt(cell: vec2i) -> vec2f {
let stored = textureLoad(source, clamp(cell, vec2i(0), vec2i(textureDimensions(source)) - 1), 0);
return vec2f(stored.r, (stored.g + stored.b / 255.0) * FADE_END);
}
fn weighed(cell: vec2i, metres: f32) -> vec2f {
let measured = measuredAt(cell);
let gap = abs(measured.y - metres) / (0.05 + 0.04 * metres);
return vec2f(measured.x, 1.0) / (1.0 + gap * gap * gap * gap);
}
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
let texel = vec2i(pixel.position.xy);
let metres = distanceAtTexel(texel);
if (metres > FADE_END) {
return vec4f(1.0);
}
let place = vec2f(texel) * 0.5 + 0.5;
let cell = vec2i(place);
let share = clamp(fract(place), vec2f(0.05), vec2f(0.95));
let top = mix(weighed(cell, metres), weighed(cell + vec2i(1, 0), metres), share.x);
let bottom = mix(weighed(cell + vec2i(0, 1), metres), weighed(cell + vec2i(1, 1), metres), share.x);
let sum = mix(top, bottom, share.y) + 0.001;
return vec4f(vec3f(pow(sum.x / sum.y, frame.sceneGamma)), 1.0);
}`,
};
