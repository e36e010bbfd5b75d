// Generated from shaders/scene/sky.wgsl by `npm run shaders`. Do not edit.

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
@group(1) @binding(0) var cloudNoise: texture_2d<f32>;
@group(1) @binding(1) var cloudSampler: sampler;
const CLOUD_DRIFT = vec2f(0.0011, 0.0004);
fn addClouds(sky: vec3f, direction: vec3f) -> vec3f {
if (direction.y <= 0.0 || frame.cloudCover <= 0.0) {
return sky;
}
let spot = direction.xz / (direction.y + 0.16) * vec2f(0.11, 0.17) + CLOUD_DRIFT * frame.timeSeconds;
let wisps = textureSampleLevel(cloudNoise, cloudSampler, spot * 4.3, 0.0).g - 0.5;
let here = textureSampleLevel(cloudNoise, cloudSampler, spot, 0.0).r + wisps * 0.2;
let sunwards = textureSampleLevel(cloudNoise, cloudSampler, spot + frame.sunDirection.xz * 0.022, 0.0).r + wisps * 0.1;
let depth = here - mix(0.8, 0.2, frame.cloudCover);
let cover = smoothstep(0.0, 0.16, depth) * smoothstep(0.0, 0.14, direction.y);
let nearSun = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
let lit = saturate(0.5 + (here - sunwards) * 5.0 - depth * 1.8);
let shade = mix(frame.zenith, frame.horizon, 0.4) * 0.7 + frame.glow * 0.04 * nearSun;
let bright = frame.horizon * 0.55 + frame.glow * (0.26 + 1.1 * pow(nearSun, 6.0));
return mix(sky, mix(shade, bright, lit * lit), cover * 0.92);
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
if (frame.hdr > 0.5) {
return roundToPackedFloat(sceneOutput(light * frame.exposure, true), noise);
}
return sceneOutput(light * frame.exposure, false) + (noise - 0.5) / 255.0;
}
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) ray: vec3f,
}
@vertex
fn vertexMain(@builtin(vertex_index) corner: u32) -> Varyings {
let spot = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0;
let across = frame.cameraRight * spot.x * frame.tanHalfWidth + frame.cameraUp * spot.y * frame.tanHalfHeight;
return Varyings(vec4f(spot, 1.0, 1.0), frame.cameraForward + across);
}
@fragment
fn fragmentMain(input: Varyings) -> @location(0) vec4f {
let direction = normalize(input.ray);
let fromSun = length(direction - frame.sunDirection);
let disc = (1.0 - smoothstep(0.017, 0.021, fromSun)) * 6.0;
let halo = 0.4 * exp2(-fromSun * 26.0) + 0.07 * exp2(-fromSun * 6.0);
let sun = frame.sunLight * (disc + halo) * smoothstep(0.0, 0.03, direction.y);
let sky = addClouds(skyGradient(direction) + sun, direction);
let light = mix(sky, frame.ground, smoothstep(0.02, 0.6, -direction.y));
return vec4f(finishLight(light, pixelNoise(input.clip.xy)), 1.0);
}`,
};
