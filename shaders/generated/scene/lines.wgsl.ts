// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

export const programs = {
default: `diagnostic(off, derivative_uniformity);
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
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) color: vec3f,
}
@vertex
fn vertexMain(@location(0) position: vec3f, @location(1) color: vec4f) -> Varyings {
let lifted = mix(position, frame.cameraPosition, 0.005);
return Varyings(frame.viewProjection * vec4f(lifted, 1.0), color.rgb * color.rgb * 2.0);
}
@fragment
fn fragmentMain(input: Varyings) -> @location(0) vec4f {
return vec4f(sceneOutput(input.color, frame.hdr > 0.5), 1.0);
}`,
};
