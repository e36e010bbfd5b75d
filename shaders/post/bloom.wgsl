// Bloom: the bright part of the scene is shrunk to three levels, which are then blended back up.

#variant extract EXTRACT
#variant down DOWN
#variant up UP

#include "./frame.wgsl"
#include "./finite.wgsl"

#if EXTRACT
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

fn brightRow(uv: vec2f, spacing: f32) -> vec4f {
  return brightPart(uv - vec2f(spacing, 0.0)) + 2.0 * brightPart(uv) + brightPart(uv + vec2f(spacing, 0.0));
}
#else

// Four by four bilinear taps, weighted 1, 3, 3, 1 each way.
fn blurred(picture: texture_2d<f32>, filtering: sampler, uv: vec2f, spacing: vec2f) -> vec3f {
  var sum = vec3f(0.0);

  for (var tap = 0; tap < 16; tap++) {
    let offset = vec2f(f32(tap & 3), f32(tap >> 2u)) - 1.5;
    let weight = 4.0 - 2.0 * abs(offset);
    sum += textureSampleLevel(picture, filtering, uv + offset * spacing, 0.0).rgb * weight.x * weight.y;
  }
  return sum / 64.0;
}
#endif

#if UP
@group(0) @binding(3) var wider: texture_2d<f32>;

// The shares of a level as it is, of the level blurred, and of the wider levels below it.
const SHARP: f32 = 0.36;
const SOFT: f32 = 0.28;
const WIDE: f32 = 0.36;
// Between taps, in texels of the level that is read.
const SOFT_SPACING: f32 = 1.5;
const WIDE_SPACING: f32 = 0.8;
#endif

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  let uv = pixel.uv;
  // Half a texel of the target: taps this far apart overlap the next texel's, so that moving lights do not pulse.
  let spacing = 0.5 * uv / pixel.position.xy;

#if EXTRACT
  let down = vec2f(0.0, spacing.y);
  let sum = brightRow(uv - down, spacing.x) + 2.0 * brightRow(uv, spacing.x) + brightRow(uv + down, spacing.x);
  let glow = sum.rgb / sum.a;
#endif

#if DOWN
  let glow = blurred(source, bilinear, uv, spacing);
#endif

#if UP
  let soft = blurred(source, bilinear, uv, SOFT_SPACING / sourceSize());
  let wide = blurred(wider, bilinear, uv, WIDE_SPACING / vec2f(textureDimensions(wider)));
  let glow = SHARP * sourceAt(uv) + SOFT * soft + WIDE * wide;
#endif

  return vec4f(roundToPackedFloat(glow, 0.5), 1.0);
}
