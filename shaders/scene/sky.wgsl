// The sky behind everything: one triangle at the far plane.

#variant clear
#variant withBeams BEAMS

#include "./clouds.wgsl"
#include "./output.wgsl"
#if BEAMS
#include "./beams.wgsl"
#endif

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

// A panorama is bound in place of the clouds. Its level follows from the direction, since its coordinates jump at the seam.
fn panorama(direction: vec3f) -> vec3f {
  let turned = inSky(direction);
  let spot = vec2f(atan2(turned.x, 1e-9 - turned.z) * 0.1591549 + 0.5, atan2(length(turned.xz), turned.y) * 0.3183099);
  let level = log2(max(length(dpdx(direction)) * frame.panoramaTexels, 1.0));
  return textureSampleLevel(cloudNoise, cloudSampler, spot, level).rgb * frame.skyRange;
}

fn paintedSky(direction: vec3f) -> vec3f {
  // For small angles the chord is the angle.
  let fromSun = length(direction - frame.sunDirection);
  let disc = (1.0 - smoothstep(0.017, 0.021, fromSun)) * 6.0;
  let halo = 0.4 * exp2(-fromSun * 26.0) + 0.07 * exp2(-fromSun * 6.0);
  let sun = frame.sunLight * (disc + halo) * smoothstep(0.0, 0.03, direction.y);

  let sky = addClouds(skyGradient(direction) + sun, direction);
  return mix(sky, frame.ground, smoothstep(0.02, 0.6, -direction.y));
}

@fragment
fn fragmentMain(input: Varyings) -> @location(0) vec4f {
  let direction = normalize(input.ray);

  var light: vec3f;
  if (frame.panoramaTexels > 0.0) {
    light = panorama(direction);
  } else {
    light = paintedSky(direction);
  }
#if BEAMS
  light += beamLight(frame.cameraPosition, direction, 1e6, input.clip.xy);
#endif
  return vec4f(finishLight(light, pixelNoise(input.clip.xy)), 1.0);
}
