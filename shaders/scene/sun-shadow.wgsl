// How much of the sun reaches a point.

#include "./frame.wgsl"

@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;

// The share of a cascade's range over which it gives way to the next, and over which the last one fades out.
const CASCADE_OVERLAP: f32 = 0.12;
const SHADOW_FADE: f32 = 0.2;

fn shadowSample(texel: vec2f, cascade: i32, depth: f32) -> f32 {
  return textureSampleCompareLevel(shadowMap, shadowSampler, texel / frame.shadowMapSize, cascade, depth);
}

// Tent filters made of bilinear comparisons, placed and weighted as Castaño describes for The Witness.
fn filterShadow(spot: vec3f, cascade: i32) -> f32 {
  let shifted = spot.xy * frame.shadowMapSize + 0.5;
  let base = floor(shifted) - 0.5;
  let part = fract(shifted);

  if (frame.wideShadowFilter < 0.5) {
    let lowWeight = 3.0 - 2.0 * part;
    let highWeight = 1.0 + 2.0 * part;
    let low = base + (2.0 - part) / lowWeight - 1.0;
    let high = base + part / highWeight + 1.0;

    let top = lowWeight.x * shadowSample(low, cascade, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), cascade, spot.z);
    let bottom = lowWeight.x * shadowSample(vec2f(low.x, high.y), cascade, spot.z) + highWeight.x * shadowSample(high, cascade, spot.z);
    return (lowWeight.y * top + highWeight.y * bottom) / 16.0;
  }

  let weightsX = vec3f(4.0 - 3.0 * part.x, 7.0, 1.0 + 3.0 * part.x);
  let weightsY = vec3f(4.0 - 3.0 * part.y, 7.0, 1.0 + 3.0 * part.y);
  let xs = base.x + vec3f(3.0 - 2.0 * part.x, 3.0 + part.x, part.x) / weightsX + vec3f(-2.0, 0.0, 2.0);
  let ys = base.y + vec3f(3.0 - 2.0 * part.y, 3.0 + part.y, part.y) / weightsY + vec3f(-2.0, 0.0, 2.0);

  var sum = 0.0;
  for (var row = 0; row < 3; row++) {
    let samples = vec3f(
      shadowSample(vec2f(xs.x, ys[row]), cascade, spot.z),
      shadowSample(vec2f(xs.y, ys[row]), cascade, spot.z),
      shadowSample(vec2f(xs.z, ys[row]), cascade, spot.z),
    );
    sum += weightsY[row] * dot(weightsX, samples);
  }
  return sum / 144.0;
}

// `normal` is the geometry's own, and `range` the distance from the camera.
fn sunVisibility(position: vec3f, normal: vec3f, range: f32, noise: f32) -> f32 {
  let reach = frame.cascadeEnds.z;
  if (range >= reach) {
    return 1.0;
  }

  let jittered = range * (1.0 + CASCADE_OVERLAP * noise);
  let cascade = min(i32(jittered > frame.cascadeEnds.x) + i32(jittered > frame.cascadeEnds.y), i32(frame.cascadeCount) - 1);

  // Stepping off the surface by the filter's width keeps it from shadowing itself.
  let texelMetres = 2.0 * frame.cascadeEnds[cascade] / frame.shadowMapSize;
  let facing = dot(normal, frame.sunDirection);
  let lift = texelMetres * (0.4 + (1.0 + frame.wideShadowFilter) * sqrt(saturate(1.0 - facing * facing)));
  let spot = frame.shadowMatrices[cascade] * vec4f(position + normal * lift, 1.0);

  return mix(filterShadow(spot.xyz, cascade), 1.0, smoothstep(1.0 - SHADOW_FADE, 0.99, range / reach));
}
