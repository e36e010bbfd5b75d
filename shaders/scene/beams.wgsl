// The light that dust in the air sends to the camera, from lamps that have a beam and from the sun.

#include "./lamp-shadow.wgsl"
#include "./output.wgsl"

// The share of the light that a metre of air scatters to the camera, at a strength of 1.
const DUST: f32 = 0.012;
// Square metres. It keeps a beam from glaring at its source, where a torch's would hide what it shines on.
const BEAM_SOURCE_SQUARED: f32 = 1.0;
// Metres from the camera.
const SUN_BEAM_RANGE: f32 = 24.0;

// Dust shows more against the light than with it. `cosine` is between the light's way and the way to the camera.
fn scattering(cosine: f32) -> f32 {
  let ahead = 0.5 + 0.5 * cosine;
  return 0.5 + 1.5 * ahead * ahead;
}

// Slow drifts of thicker and thinner dust, about 1 on average.
fn dustAt(position: vec3f) -> f32 {
  let drift = frame.timeSeconds * 0.3;
  return 1.0 + 0.3 * sin(dot(position, vec3f(1.1, 1.7, 0.6)) + drift + 1.5 * sin(dot(position, vec3f(-0.9, 0.7, 1.4)) - drift));
}

// The part of `span` along the ray that lies in a cone. The ray starts at `start` from the cone's tip.
fn clipToCone(span: vec2f, start: vec3f, ray: vec3f, axis: vec3f, cosine: f32) -> vec2f {
  let rayAlong = dot(ray, axis);
  let startAlong = dot(start, axis);
  let cosine2 = cosine * cosine;
  let square = rayAlong * rayAlong - cosine2;
  let linear = rayAlong * startAlong - cosine2 * dot(ray, start);
  let discriminant = linear * linear - square * (startAlong * startAlong - cosine2 * dot(start, start));
  let roots = (vec2f(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) - linear) / select(square, 1e-6, abs(square) < 1e-6);
  let first = min(roots.x, roots.y);
  let last = max(roots.x, roots.y);

  // A ray that is steeper than the cone's side meets the cone once, and once its mirror image behind the tip.
  var inside = vec2f(first, last);
  if (square > -1e-6) {
    inside = select(vec2f(span.x, first), vec2f(last, span.y), rayAlong > 0.0);
  } else if (startAlong + rayAlong * 0.5 * (first + last) < 0.0) {
    inside = vec2f(0.0);
  }
  return vec2f(max(span.x, inside.x), min(span.y, inside.y));
}

// `sums` has the light's share with shadows and without. Gives the beam's colour, and its brightness without shadows.
fn colorBeam(color: vec3f, sums: vec2f) -> vec4f {
  return vec4f(color * sums.x, (color.r + color.g + color.b) * sums.y);
}

// Samples are evenly spaced in their angle at the lamp, which makes up exactly for its falloff with distance.
fn lampBeam(beam: vec4f, origin: vec3f, ray: vec3f, range: f32, noise: f32) -> vec4f {
  let number = u32(beam.x);
  let light = lightGrid.lights[number];
  let start = origin - light.position;
  let nearest = -dot(start, ray);
  let miss2 = max(dot(start, start) - nearest * nearest, 0.0);
  let halfChord = sqrt(max(light.range * light.range - miss2, 0.0));

  var span = vec2f(max(nearest - halfChord, 0.0), min(nearest + halfChord, range));
  if (beam.z > 0.0) {
    span = clipToCone(span, start, ray, light.direction, beam.z);
  }
  if (span.y <= span.x) {
    return vec4f(0.0);
  }

  let hasMap = beam.x < lightGrid.lampMapCount;
  let lamp = lightGrid.lampMaps[select(0u, number, hasMap)];
  let miss = sqrt(miss2 + BEAM_SOURCE_SQUARED);
  let angles = atan((span - nearest) / miss);
  let stride = (angles.y - angles.x) / lightGrid.beamSamples;
  var sums = vec2f(0.0);

  for (var taken = noise; taken < lightGrid.beamSamples; taken += 1.0) {
    let offset = start + ray * (nearest + miss * tan(angles.x + stride * taken));
    let distance2 = max(dot(offset, offset), 1e-8);
    let toLight = -offset * inverseSqrt(distance2);
    let share = lightShare(light, toLight, distance2) * scattering(dot(toLight, ray)) * dustAt(light.position + offset);
    var visibility = 1.0;

    if (hasMap) {
      let spot = lampSpot(lamp, light.position - lamp.origin + offset);
      visibility = textureSampleCompareLevel(shadowMap, shadowSampler, spot.xy, i32(lamp.layer), spot.z);
    }
    sums += share * vec2f(visibility, 1.0);
  }
  return colorBeam(light.color, sums * (stride / miss * beam.y));
}

// It reads the last cascade, and fades out before that ends.
fn sunBeam(origin: vec3f, ray: vec3f, range: f32, noise: f32) -> vec4f {
  let layer = i32(frame.cascadeCount) - 1;
  let farthest = min(frame.shadowEnds[layer] * BLEND_END, SUN_BEAM_RANGE);
  let samples = 2.0 * lightGrid.beamSamples;
  let stride = min(range, farthest) / samples;
  let start = (frame.shadowMatrices[layer] * vec4f(origin, 1.0)).xyz;
  let heading = (frame.shadowMatrices[layer] * vec4f(ray, 0.0)).xyz;
  var sums = vec2f(0.0);

  for (var taken = noise; taken < samples; taken += 1.0) {
    let along = stride * taken;
    let spot = start + heading * along;
    let share = saturate(3.0 - 3.0 * along / farthest) * dustAt(origin + ray * along);
    sums += share * vec2f(textureSampleCompareLevel(shadowMap, shadowSampler, spot.xy, layer, spot.z), 1.0);
  }
  return colorBeam(frame.sunLight, sums * (stride * scattering(dot(frame.sunDirection, ray)) * lightGrid.sunBeam));
}

// The mean over the 2×2 pixels that are shaded together. `corner` is 0 or 1 for each axis, in whichever order.
// Where WebGL2 has only coarse derivatives, it is the mean of one row.
fn quadMean(value: vec4f, corner: vec2f) -> vec4f {
  let side = corner - 0.5;
  let ofRow = dpdxFine(value * side.x) * dpdxFine(side.x);
  return dpdyFine(ofRow * side.y) * dpdyFine(side.y);
}

// Along the `range` metres from `origin`. Four neighbouring pixels take their samples in turns, and share what they
// find of shadows. A neighbour that has been discarded finds nothing, so surfaces that cut out do without.
fn beamLight(origin: vec3f, ray: vec3f, range: f32, pixel: vec2f) -> vec3f {
  let quad = floor(pixel * 0.5);
  let corner = floor(pixel) - 2.0 * quad;
  // A row's two pixels are half a stride apart, and the rows change places from one quad to the next.
  let noise = 0.5 * (corner.x + fract(0.5 * (corner.y + quad.x + quad.y))) + 0.25 * pixelNoise(quad);
  var sum = vec4f(0.0);

  for (var beam = 0; beam < i32(lightGrid.beamCount); beam++) {
    sum += lampBeam(lightGrid.beams[beam], origin, ray, range, noise);
  }
  if (lightGrid.sunBeam > 0.0) {
    sum += sunBeam(origin, ray, range, noise);
  }

#if CUTOUT
  return sum.rgb * DUST;
#else
  let mean = quadMean(sum, corner);
  // A pixel that differs by more than its samples would explain is at an edge, and keeps its own brightness.
  let own = sum.a / max(mean.a, 1e-9);
  return mean.rgb * (mix(1.0, own, saturate(4.0 * abs(own - 1.0) - 1.0)) * DUST);
#endif
}
