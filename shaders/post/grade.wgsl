// Colour grading, on display values. `engine/render/post/grade.ts` works out its numbers.

#include "./frame.wgsl"

fn graded(color: vec3f) -> vec3f {
  let balanced = color * frame.balance;
  let vivid = clamp(mix(vec3f(luminance(balanced)), balanced, frame.saturation), vec3f(1e-5), vec3f(0.99999));

  // A curve through black, middle grey and white, so that contrast clips neither end.
  let contrasted = 1.0 / (1.0 + pow((1.0 - vivid) / vivid, vec3f(frame.contrast)));
  return pow(mix(frame.shadows, frame.highlights, contrasted) + 1e-12, vec3f(frame.gamma));
}

// What a filter writes. An HDR scene was graded as it was tone-mapped, before it was cut to 8 bits.
fn filterOutput(color: vec3f) -> vec4f {
  if (frame.gradesInFilter > 0.5) {
    return vec4f(graded(color), 1.0);
  }
  return vec4f(color, 1.0);
}
