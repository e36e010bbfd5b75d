// Keeps NaN and infinity from spreading.

#include "./tone-map.wgsl"

// A compiler may assume that floats are finite and drop any comparison or clamp that says otherwise, so the exponent
// bits are tested instead.
fn finiteLight(light: vec3f) -> vec3f {
  let exponent = bitcast<vec3u>(light) & vec3u(0x7f800000u);
  if (max(exponent.r, max(exponent.g, exponent.b)) == 0x7f800000u) {
    return vec3f(0.0);
  }
  return clamp(light, vec3f(0.0), vec3f(MAX_RADIANCE));
}
