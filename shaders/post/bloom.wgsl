// Bloom: the bright part of the scene is halved again and again, then blended back up through the same levels.

#variant extract EXTRACT
#variant down DOWN
#variant up UP

#include "./frame.wgsl"

#if EXTRACT
#include "./finite.wgsl"

const THRESHOLD: f32 = 1.0;
const KNEE: f32 = 0.6;
// Lone pixels far brighter than this are weighted down, since they flicker as the camera moves.
const FIREFLY_LUMINANCE: f32 = 12.0;

// The colour times its weight, and the weight.
fn brightPart(uv: vec2f) -> vec4f {
  let light = finiteLight(sourceAt(uv));
  let peak = max(light.r, max(light.g, light.b));
  let soft = clamp(peak - THRESHOLD + KNEE, 0.0, 2.0 * KNEE);
  let excess = max(soft * soft / (4.0 * KNEE), peak - THRESHOLD);
  let weight = 1.0 / (1.0 + luminance(light) / FIREFLY_LUMINANCE);
  return vec4f(light * excess / max(peak, 0.001), 1.0) * weight;
}
#endif

// How much of each level comes from the wider ones below it.
const SCATTER: f32 = 0.66;

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  let uv = pixel.uv;
  let diagonal = 1.0 / sourceSize();
  let other = vec2f(diagonal.x, -diagonal.y);

#if EXTRACT
  let sum = brightPart(uv - diagonal) + brightPart(uv + diagonal) + brightPart(uv - other) + brightPart(uv + other);
  return vec4f(sum.rgb / sum.a, 1.0);
#else
  let corners = sourceAt(uv - diagonal) + sourceAt(uv + diagonal) + sourceAt(uv - other) + sourceAt(uv + other);
#endif

#if DOWN
  return vec4f((corners + sourceAt(uv)) / 5.0, 1.0);
#endif

#if UP
  let across = vec2f(diagonal.x, 0.0);
  let down = vec2f(0.0, diagonal.y);
  let sides = sourceAt(uv - across) + sourceAt(uv + across) + sourceAt(uv - down) + sourceAt(uv + down);
  return vec4f((corners + 2.0 * sides + 4.0 * sourceAt(uv)) / 16.0, SCATTER);
#endif
}
