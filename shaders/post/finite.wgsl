// Keeps NaN and infinity from spreading.

#include "./tone-map.wgsl"

// The bits of 64512, the most that every channel of `rg11b10ufloat` holds. Some GPUs store that in place of infinity.
const OVERFLOW_BITS: u32 = 0x477c0000u;

// A compiler may assume that floats are finite and drop any comparison or clamp that says otherwise, so the bits
// are tested instead.
fn finiteLight(light: vec3f) -> vec3f {
  let size = bitcast<vec3u>(light) & vec3u(0x7fffffffu);
  if (max(size.r, max(size.g, size.b)) >= OVERFLOW_BITS) {
    return vec3f(0.0);
  }
  return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
