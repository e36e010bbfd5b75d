// Generated from shaders/scene/sky-map.wgsl by `npm run shaders`. Do not edit.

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
struct Face {
right: vec3f,
roughness: f32,
up: vec3f,
forward: vec3f,
}
@group(2) @binding(0) var<uniform> face: Face;
const SAMPLES: i32 = 96;
const GOLDEN_ANGLE: f32 = 2.39996323;
struct Varyings {
@builtin(position) clip: vec4f,
@location(0) ray: vec3f,
}
@vertex
fn vertexMain(@builtin(vertex_index) corner: u32) -> Varyings {
let spot = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0;
return Varyings(vec4f(spot, 0.0, 1.0), face.forward + face.right * spot.x + face.up * spot.y);
}
fn withGround(sky: vec3f, direction: vec3f) -> vec3f {
return mix(sky, frame.ground, smoothstep(0.0, 0.12, -direction.y));
}
fn blurredSky(normal: vec3f) -> vec3f {
let tangent = normalize(cross(normal, select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), abs(normal.y) > 0.99)));
let bitangent = cross(normal, tangent);
let alpha = face.roughness * face.roughness;
var sum = vec4f(0.0);
for (var index = 0; index < SAMPLES; index++) {
let share = (f32(index) + 0.5) / f32(SAMPLES);
let cosine2 = (1.0 - share) / (1.0 + (alpha * alpha - 1.0) * share);
let turn = f32(index) * GOLDEN_ANGLE;
let halfway = normal * sqrt(cosine2) + (tangent * cos(turn) + bitangent * sin(turn)) * sqrt(saturate(1.0 - cosine2));
let direction = reflect(-normal, halfway);
sum += vec4f(withGround(skyGradient(direction), direction), 1.0) * saturate(dot(direction, normal));
}
return sum.rgb / sum.a;
}
@fragment
fn fragmentMain(input: Varyings) -> @location(0) vec4f {
let direction = normalize(input.ray);
var light: vec3f;
if (face.roughness > 0.0) {
light = blurredSky(direction);
} else {
light = withGround(addClouds(skyGradient(direction), direction), direction);
}
return vec4f(sqrt(saturate(light / SKY_MAP_RANGE)), 1.0);
}`,
};
