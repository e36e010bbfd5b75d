// Copies a texture to the target with bilinear filtering.

#include "./fullscreen.wgsl"

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  return textureSampleLevel(source, bilinear, pixel.uv, 0.0);
}
