// The last step of every scene shader.

#include "./frame.wgsl"
#include "../post/tone-map.wgsl"

// Jimenez's interleaved gradient noise: from 0 to 1, and even over any small block of pixels.
fn pixelNoise(pixel: vec2f) -> f32 {
  return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

// An 8-bit target gets a step of noise, which hides the bands in the sky and the fog.
fn finishLight(light: vec3f, noise: f32) -> vec3f {
#if LOW
  return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
#else
  return sceneOutput(light * frame.exposure, frame.hdr > 0.5) + (1.0 - frame.hdr) * (noise - 0.5) / 255.0;
#endif
}
