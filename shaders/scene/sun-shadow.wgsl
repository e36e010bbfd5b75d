// How much of the sun reaches a point.

#include "./frame.wgsl"

@group(0) @binding(3) var shadowMap: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;

// Over these shares of its range a layer gives way to the next, and the last one to full sun.
const BLEND_START: f32 = 0.84;
const BLEND_END: f32 = 0.98;
const MIDDLE_WEIGHT: f32 = 7.0;

// 1 for the wide filter, and 0 for the narrow one.
fn filterWidening() -> f32 {
#if LOW
  return 0.0;
#else
  return frame.wideShadowFilter;
#endif
}

fn shadowSample(texel: vec2f, layer: i32, depth: f32) -> f32 {
  return textureSampleCompareLevel(shadowMap, shadowSampler, texel * frame.shadowTexelShare, layer, depth);
}

// Tent filters made of bilinear comparisons, placed and weighted as Castaño describes for The Witness.
fn filterShadow(spot: vec3f, layer: i32) -> f32 {
  let shifted = spot.xy * frame.shadowMapSize + 0.5;
  let base = floor(shifted) - 0.5;
  let part = fract(shifted);

  // Each axis has two samples, or three in the wide filter.
  let wide = filterWidening();
  let lowWeight = 3.0 + wide - (2.0 + wide) * part;
  let highWeight = 1.0 + (2.0 + wide) * part;
  let low = base + (2.0 + wide - (1.0 + wide) * part) / lowWeight - 1.0 - wide;
  let high = base + part / highWeight + 1.0 + wide;

  var sum = lowWeight.y * (lowWeight.x * shadowSample(low, layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, low.y), layer, spot.z));
  sum += highWeight.y * (lowWeight.x * shadowSample(vec2f(low.x, high.y), layer, spot.z) + highWeight.x * shadowSample(high, layer, spot.z));

#if !LOW
  if (wide > 0.5) {
    let middle = base + (3.0 + part) / MIDDLE_WEIGHT;
    var middles = MIDDLE_WEIGHT * shadowSample(middle, layer, spot.z);
    middles += lowWeight.x * shadowSample(vec2f(low.x, middle.y), layer, spot.z) + highWeight.x * shadowSample(vec2f(high.x, middle.y), layer, spot.z);
    middles += lowWeight.y * shadowSample(vec2f(middle.x, low.y), layer, spot.z) + highWeight.y * shadowSample(vec2f(middle.x, high.y), layer, spot.z);
    return (sum + MIDDLE_WEIGHT * middles) / 144.0;
  }
#endif
  return sum / 16.0;
}

// `normal` is the geometry's own, and `range` the distance from the camera.
fn sunVisibility(position: vec3f, normal: vec3f, range: f32) -> f32 {
  // Stepping off the surface by the filter's width keeps it from shadowing itself.
  let facing = dot(normal, frame.sunDirection);
  let liftTexels = 0.25 + (0.5 + filterWidening()) * sqrt(saturate(1.0 - facing * facing));

#if LOW
  // One cascade and the scenery's layer, so nothing is indexed by a variable.
  let shares = 1.0 - smoothstep(vec2f(BLEND_START), vec2f(BLEND_END), range / max(frame.shadowEnds.xy, vec2f(1e-9)));
  let lifts = liftTexels * frame.shadowTexelMetres.xy;
  var visibility = 1.0;

  if (shares.x < 1.0 && shares.y > 0.0) {
    let spot = frame.shadowMatrices[1] * vec4f(position + normal * lifts.y, 1.0);
    visibility = mix(visibility, filterShadow(spot.xyz, 1), shares.y);
  }
  if (shares.x > 0.0) {
    let spot = frame.shadowMatrices[0] * vec4f(position + normal * lifts.x, 1.0);
    visibility = mix(visibility, filterShadow(spot.xyz, 0), shares.x);
  }
  return visibility;
#else
  // The first layer that reaches this far. Those that are not in use end at 0.
  let ends = frame.shadowEnds;
  var layer = i32(dot(step(ends * BLEND_END, vec4f(range)), sign(ends)));
  let layerCount = select(i32(frame.cascadeCount) + 1, 0, ends.x == 0.0);

  // It runs once, or twice where two layers blend.
  var visibility = 0.0;
  var undecided = 1.0;
  for (; undecided > 0.0 && layer < layerCount; layer++) {
    let share = undecided * (1.0 - smoothstep(BLEND_START, BLEND_END, range / frame.shadowEnds[layer]));
    let lift = liftTexels * frame.shadowTexelMetres[layer];
    let spot = frame.shadowMatrices[layer] * vec4f(position + normal * lift, 1.0);

    visibility += share * filterShadow(spot.xyz, layer);
    undecided -= share;
  }
  return visibility + undecided;
#endif
}
