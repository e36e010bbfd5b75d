// How much of the sun reaches a point.

#include "./frame.wgsl"

@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;

// Over these shares of its range a layer gives way to the next, and the last one to full sun.
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;

fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
  return textureSampleCompareLevel(shadowMap, shadowSampler, texel / frame.shadowMapSize, layer, depth);
}

// Tent filters made of bilinear comparisons, placed and weighted as Castaño describes for The Witness.
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
  let shifted = spot.xy * frame.shadowMapSize + 0.5;
  let base = floor(shifted) - 0.5;
  let part = fract(shifted);

  if (frame.wideShadowFilter < 0.5) {
    let lowWeight = 3.0 - 2.0 * part;
    let highWeight = 1.0 + 2.0 * part;
    let low = base + (2.0 - part) / lowWeight - 1.0;
    let high = base + part / highWeight + 1.0;

    let top = lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z);
    let bottom = lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z);
    return (lowWeight.y * top + highWeight.y * bottom) / 16.0;
  }

  let weightsX = vec3f(4.0 - 3.0 * part.x, 7.0, 1.0 + 3.0 * part.x);
  let weightsY = vec3f(4.0 - 3.0 * part.y, 7.0, 1.0 + 3.0 * part.y);
  let xs = base.x + vec3f(3.0 - 2.0 * part.x, 3.0 + part.x, part.x) / weightsX + vec3f(-2.0, 0.0, 2.0);
  let ys = base.y + vec3f(3.0 - 2.0 * part.y, 3.0 + part.y, part.y) / weightsY + vec3f(-2.0, 0.0, 2.0);

  var sum = 0.0;
  for (var row = 0; row < 3; row++) {
    let samples = vec3f(
      shadowSample(vec2f(xs.x, ys[row]), layer, spot.z),
      shadowSample(vec2f(xs.y, ys[row]), layer, spot.z),
      shadowSample(vec2f(xs.z, ys[row]), layer, spot.z),
    );
    sum += weightsY[row] * dot(weightsX, samples);
  }
  return sum / 144.0;
}

// `normal` is the geometry's own, and `range` the distance from the camera.
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
  // Stepping off the surface by the filter's width keeps it from shadowing itself.
  let facing = dot(normal, frame.sunDirection);
  let liftTexels = 0.25 + (0.5 + frame.wideShadowFilter) * sqrt(saturate(1.0 - facing * facing));

  var visibility = 0.0;
  var undecided = 1.0;
  for (var layer = 0; layer <= i32(frame.cascadeCount) && undecided > 0.0; layer++) {
    let end = frame.shadowEnds[layer];
    if (range < end * BLEND_END) {
      let share = undecided * (1.0 - smoothstep(BLEND_START, BLEND_END, range / end));
      let lift = liftTexels * 2.0 * frame.shadowRadii[layer] / frame.shadowMapSize;
      let spot = frame.shadowMatrices[layer] * vec4f(position + normal * lift, 1.0);

      visibility += share * filterShadow(spot.xyz, layer);
      undecided -= share;
    }
  }
  return visibility + undecided;
}
