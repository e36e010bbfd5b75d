// Turns scene light into display values. Shared by the post chain and by shaders that draw straight to 8 bits.

// The largest value that a shader may write to an HDR target: far enough below the half-float limit (65504) that
// blending many layers cannot reach infinity.
const MAX_RADIANCE: f32 = 256.0;

// Narkowicz's fit of the ACES filmic curve, after a little crosstalk between channels, so that very bright colours
// burn towards white instead of clipping to a primary.
fn toneMap(light: vec3f) -> vec3f {
  let bounded = clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE)) * 0.7;
  let color = mix(bounded, vec3f(dot(bounded, vec3f(0.2126, 0.7152, 0.0722))), 0.06);
  return saturate((color * (2.51 * color + 0.03)) / (color * (2.43 * color + 0.59) + 0.14));
}

fn encodeSrgb(color: vec3f) -> vec3f {
  let curve = 1.055 * pow(max(color, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055;
  return select(curve, color * 12.92, color < vec3f(0.0031308));
}

// What a scene shader writes, given light that is already multiplied by the exposure.
fn sceneOutput(light: vec3f, hdr: bool) -> vec3f {
  if (hdr) {
    return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
  }
  return encodeSrgb(toneMap(light));
}

// `rg11b10ufloat` keeps 6, 6 and 5 bits of each fraction, and many GPUs cut off the rest, which would leave bands and a
// yellow cast. This rounds to those bits first: up or down by `noise`, from 0 to 1, so that the mean stays true.
fn roundToPackedFloat(light: vec3f, noise: f32) -> vec3f {
  let dropped = vec3u(0x1ffffu, 0x1ffffu, 0x3ffffu);
  return bitcast<vec3f>((bitcast<vec3u>(light) + vec3u(vec3f(dropped) * noise)) & ~dropped);
}
