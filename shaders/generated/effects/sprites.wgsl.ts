// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

export const programs = {
default: `diagnostic(off, derivative_uniformity);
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
@group(0) @binding(1) var billows: texture_2d<f32>;
@group(0) @binding(2) var repeating: sampler;
const GLOW: i32 = 0;
const STREAK: i32 = 1;
const PUFF: i32 = 2;
const FLAME: i32 = 3;
const STAR: i32 = 4;
const RING: i32 = 5;
const CHIP: i32 = 6;
const HOLE: i32 = 7;
const SCORCH: i32 = 8;
fn billow(at: vec2f) -> f32 {
return textureSampleLevel(billows, repeating, at, 0.0).r;
}
fn shapeAt(shape: i32, at: vec2f, up: vec2f, variation: f32, progress: f32) -> vec4f {
let reach = length(at);
let inside = saturate(1.0 - reach);
let place = vec2f(variation * 7.0, variation * 23.0);
if (shape == GLOW) {
return vec4f(vec3f(1.0), inside * inside * inside * (4.0 - 3.0 * inside) / (1.0 + 6.0 * reach * reach));
}
if (shape == STREAK) {
let across = saturate(1.0 - at.y * at.y);
let towardHead = 0.5 - 0.5 * at.x;
return vec4f(vec3f(1.0), across * across * towardHead * (0.4 + 0.6 * towardHead) * saturate((at.x + 1.0) * 10.0));
}
if (shape == PUFF || shape == FLAME) {
let lumpAt = at * (0.3 - 0.08 * progress) + place;
let lump = billow(lumpAt);
let body = saturate(1.0 - reach * reach);
if (shape == PUFF) {
let slope = lump - billow(lumpAt + up * 0.035);
let light = clamp(0.85 + 1.5 * slope + 0.45 * dot(at, up), 0.3, 1.8);
return vec4f(vec3f(light), smoothstep(0.0, 0.7, body * (0.25 + lump * 1.15) - 0.12 - 0.35 * progress));
}
let heat = saturate(body * (0.15 + lump * 1.25) - 0.08 - 0.5 * progress * progress);
let squared = heat * heat;
return vec4f(0.06 + squared, 0.012 + squared * heat, squared * squared, smoothstep(0.0, 0.4, heat));
}
let outward = at / max(reach, 0.001);
let ragged = billow(outward * 0.3 + place);
if (shape == STAR) {
let points = 1.0 - abs(sin(atan2(outward.y, outward.x + 1e-6) * 3.5 + ragged * 2.0));
let tongues = billow(outward * 0.8 + place);
let spike = saturate(1.0 - reach / (0.25 + 0.25 * tongues + 0.5 * points * points * (0.3 + 0.7 * ragged)));
return vec4f(1.0, 0.6 + 0.4 * spike, 0.3 + 0.7 * spike, spike * spike * spike + 0.015 * inside * inside);
}
if (shape == RING) {
let swell = smoothstep(0.55, 0.97, reach);
return vec4f(vec3f(1.0), swell * swell * swell * saturate(inside * 20.0) * (0.2 + 0.8 * ragged));
}
if (shape == CHIP) {
let corner = max(abs(at.x * 1.1 + at.y * 0.4), abs(at.y * 1.3 - at.x * (variation - 0.3)));
return vec4f(vec3f(1.0 + 0.5 * sign(dot(at, up))), saturate((0.8 - corner) * 6.0) * saturate(inside * 8.0));
}
if (shape == HOLE) {
let pit = smoothstep(0.2, 0.32, reach);
let crater = 1.0 - smoothstep(0.0, 0.12, reach - 0.25 - 0.35 * ragged);
return vec4f(vec3f(pit * crater * (0.75 - 0.45 * dot(outward, up))), max(crater, smoothstep(0.0, 0.8, inside) * 0.75));
}
let grain = billow(at * 0.7 + place);
if (shape == SCORCH) {
let rays = billow(outward * 0.9 + place);
return vec4f(vec3f(1.0), smoothstep(0.0, 0.75, inside * (0.55 + 0.3 * rays + 0.6 * grain)));
}
let blot = inside * 1.1 + grain * 0.75 + ragged * 0.25;
return vec4f(vec3f(0.6 + 0.6 * grain), smoothstep(1.02, 1.1, blot) * saturate(inside * 8.0));
}
struct SpriteFrame {
view: mat4x4f,
projection: mat4x4f,
ambient: vec3f,
fogDensity: f32,
exposure: f32,
hdr: f32,
pixelAngle: f32,
groundHeight: f32,
}
@group(0) @binding(0) var<uniform> frame: SpriteFrame;
struct Sprite {
@location(0) positionAndRadius: vec4f,
@location(1) axisAndAngle: vec4f,
@location(2) colorAndOpacity: vec4f,
@location(3) details: vec4f,
}
struct Corner {
@builtin(position) clip: vec4f,
@location(0) atAndUp: vec4f,
@location(1) colorAndOpacity: vec4f,
@location(2) @interpolate(flat) details: vec4f,
@location(3) clearance: f32,
}
const STRETCHED: f32 = 1.0;
const FLAT: f32 = 2.0;
const SHAPES_PER_BLEND: f32 = 16.0;
const LIT: f32 = 1.0;
const MIN_RADIUS_PIXELS: f32 = 1.3;
const FLAT_PULL: f32 = 0.002;
const FLAT_LIFT: f32 = 0.004;
fn unitOr(vector: vec3f, fallback: vec3f) -> vec3f {
let squared = dot(vector, vector);
return select(fallback, vector * inverseSqrt(max(squared, 1e-12)), squared > 1e-12);
}
@vertex
fn vertexMain(@builtin(vertex_index) index: u32, sprite: Sprite) -> Corner {
let at = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
let orientation = sprite.details.y;
let axis = (frame.view * vec4f(sprite.axisAndAngle.xyz, 0.0)).xyz;
let skyward = frame.view[1].xyz;
let head = (frame.view * vec4f(sprite.positionAndRadius.xyz, 1.0)).xyz;
let center = head + select(vec3f(0.0), axis, orientation == STRETCHED && at.x > 0.0);
let range = max(length(center), 0.001);
let radius = max(sprite.positionAndRadius.w, max(range * frame.pixelAngle * MIN_RADIUS_PIXELS, 1e-6));
var opacity = sprite.colorAndOpacity.a * exp(-frame.fogDensity * range) * sprite.positionAndRadius.w / radius;
let turn = vec2f(cos(sprite.axisAndAngle.w), sin(sprite.axisAndAngle.w));
var right = vec3f(turn, 0.0);
var up = vec3f(-turn.y, turn.x, 0.0);
var lift = vec3f(0.0);
var pull = 0.0;
if (orientation == STRETCHED) {
up = unitOr(cross(axis, head), vec3f(0.0, 1.0, 0.0));
right = cross(center / range, up);
} else if (orientation == FLAT) {
let reference = select(skyward, frame.view[0].xyz, abs(sprite.axisAndAngle.y) > 0.9);
let tangent = unitOr(cross(reference, axis), vec3f(1.0, 0.0, 0.0));
right = tangent * turn.x + cross(axis, tangent) * turn.y;
up = cross(axis, right);
lift = axis * FLAT_LIFT;
pull = FLAT_PULL;
} else {
pull = min(0.7 * radius / range, 0.5);
opacity *= smoothstep(0.6, 1.8, range / radius);
}
let offset = (right * at.x + up * at.y) * select(0.0, radius, opacity > 0.0 || orientation == STRETCHED);
let position = (center + offset + lift) * (1.0 - pull);
let height = dot(position - frame.view[3].xyz, skyward) - frame.groundHeight;
let fadesIntoGround = orientation < STRETCHED && sprite.positionAndRadius.y >= frame.groundHeight - radius;
let blend = floor(sprite.details.x / SHAPES_PER_BLEND);
let light = sprite.colorAndOpacity.rgb * select(vec3f(1.0), frame.ambient, blend == LIT) * frame.exposure;
return Corner(
frame.projection * vec4f(position, 1.0),
vec4f(at, dot(right, skyward), dot(up, skyward)),
vec4f(light, opacity),
vec4f(sprite.details.x - blend * SHAPES_PER_BLEND, min(blend, 1.0), sprite.details.zw),
select(1.0, min(height / (0.5 * radius), 100.0), fadesIntoGround),
);
}
@fragment
fn fragmentMain(corner: Corner) -> @location(0) vec4f {
let details = corner.details;
let shape = shapeAt(i32(details.x), corner.atAndUp.xy, corner.atAndUp.zw, details.z, details.w);
let light = corner.colorAndOpacity.rgb * shape.rgb;
let coverage = saturate(shape.a * corner.colorAndOpacity.a * saturate(corner.clearance));
let hdr = frame.hdr > 0.5;
if (details.y > 0.5) {
return vec4f(sceneOutput(light, hdr), 1.0) * coverage;
}
return vec4f(select(1.0 - exp(-0.75 * light * coverage), sceneOutput(light * coverage, true), hdr), 0.0);
}`,
};
