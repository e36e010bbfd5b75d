// Enlarges the scene with a Catmull-Rom filter, which stays sharper than bilinear, in five bilinear taps.

#include "./frame.wgsl"

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  let size = sourceSize();
  let base = floor(pixel.uv * size - 0.5) + 0.5;
  let t = pixel.uv * size - base;

  let weightBefore = t * (-0.5 + t * (1.0 - 0.5 * t));
  let weightNext = t * (0.5 + t * (2.0 - 1.5 * t));
  let weightAfter = t * t * (-0.5 + 0.5 * t);
  let weightMiddle = 1.0 - weightBefore - weightAfter;

  let before = (base - 1.0) / size;
  let middle = (base + weightNext / weightMiddle) / size;
  let after = (base + 2.0) / size;

  let sum = vec4f(sourceAt(middle), 1.0) * weightMiddle.x * weightMiddle.y
    + vec4f(sourceAt(vec2f(before.x, middle.y)), 1.0) * weightBefore.x * weightMiddle.y
    + vec4f(sourceAt(vec2f(after.x, middle.y)), 1.0) * weightAfter.x * weightMiddle.y
    + vec4f(sourceAt(vec2f(middle.x, before.y)), 1.0) * weightMiddle.x * weightBefore.y
    + vec4f(sourceAt(vec2f(middle.x, after.y)), 1.0) * weightMiddle.x * weightAfter.y;
  return sum / sum.a;
}
