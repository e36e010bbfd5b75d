// Enlarges the scene where there is no anti-aliasing pass to do it.

#include "./catmull-rom.wgsl"

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  return vec4f(catmullRom(pixel.uv).color, 1.0);
}
