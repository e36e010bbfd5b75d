// The last step of every scene shader.

#include "./frame.wgsl"
#include "../post/tone-map.wgsl"

// Jimenez's interleaved gradient noise: from 0 to 1, and even over any small block of pixels.
fn pixelNoise(pixel: vec2f) -> f32 {
  return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

// Either target gets a step of noise, which hides the bands in the sky and the fog.
fn finishLight(light: vec3f, noise: f32) -> vec3f {
#if LOW
  return encodeSrgb(toneMap(light * frame.exposure)) + (noise - 0.5) / 255.0;
#else
  if (frame.hdr > 0.5) {
    return roundToPackedFloat(sceneOutput(light * frame.exposure, true), noise);
  }
  return sceneOutput(light * frame.exposure, false) + (noise - 0.5) / 255.0;
#endif
}
