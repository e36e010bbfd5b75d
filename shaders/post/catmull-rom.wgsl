// A Catmull-Rom filter, which enlarges more sharply than bilinear, in five bilinear taps.

#include "./frame.wgsl"

struct Filtered {
  color: vec3f,
  // The least and the greatest luminance among the taps.
  darkest: f32,
  brightest: f32,
}

fn catmullRom(uv: vec2f) -> Filtered {
  let size = sourceSize();
  let base = floor(uv * size - 0.5) + 0.5;
  let t = uv * size - base;

  let weightBefore = t * (-0.5 + t * (1.0 - 0.5 * t));
  let weightNext = t * (0.5 + t * (2.0 - 1.5 * t));
  let weightAfter = t * t * (-0.5 + 0.5 * t);
  let weightMiddle = 1.0 - weightBefore - weightAfter;

  let before = (base - 1.0) / size;
  let middle = (base + weightNext / weightMiddle) / size;
  let after = (base + 2.0) / size;

  let center = sourceAt(middle);
  let left = sourceAt(vec2f(before.x, middle.y));
  let right = sourceAt(vec2f(after.x, middle.y));
  let up = sourceAt(vec2f(middle.x, before.y));
  let down = sourceAt(vec2f(middle.x, after.y));

  let sum = vec4f(center, 1.0) * weightMiddle.x * weightMiddle.y
    + vec4f(left, 1.0) * weightBefore.x * weightMiddle.y
    + vec4f(right, 1.0) * weightAfter.x * weightMiddle.y
    + vec4f(up, 1.0) * weightMiddle.x * weightBefore.y
    + vec4f(down, 1.0) * weightMiddle.x * weightAfter.y;

  let around = vec4f(luminance(left), luminance(right), luminance(up), luminance(down));
  let least = min(min(around.xy, around.zw), vec2f(luminance(center)));
  let most = max(max(around.xy, around.zw), vec2f(luminance(center)));
  return Filtered(sum.rgb / sum.a, min(least.x, least.y), max(most.x, most.y));
}
