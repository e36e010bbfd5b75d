// A layer of clouds, lit from the side by the sun.

#include "./atmosphere.wgsl"

@group(1) @binding(0) var cloudNoise: texture_2d<f32>;
@group(1) @binding(1) var cloudSampler: sampler;

const CLOUD_DRIFT = vec2f(0.0011, 0.0004);

fn addClouds(sky: vec3f, direction: vec3f) -> vec3f {
  if (direction.y <= 0.0 || frame.cloudCover <= 0.0) {
    return sky;
  }

  // The offset bends the layer down to the horizon, as the curve of the earth does.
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
