// Enlarges the scene where there is no anti-aliasing pass to do it. At the same size it copies.

#include "./catmull-rom.wgsl"
#include "./grade.wgsl"

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  return filterOutput(catmullRom(vec2f(abs(frame.mirror - pixel.uv.x), pixel.uv.y)).color);
}
