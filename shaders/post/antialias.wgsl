// Smooths stair-stepped edges, with either of two filters.
// Below full render scale the same pass enlarges the picture, which saves writing it out and reading it again.

#variant sameSize
#variant enlarging ENLARGE
#variant quick QUICK
#variant quickEnlarging QUICK ENLARGE

#include "./grade.wgsl"
#if QUICK
#include "./edge-blur.wgsl"
#else
#include "./edge-search.wgsl"
#endif
#if ENLARGE
#include "./catmull-rom.wgsl"
#endif

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
#if ENLARGE
  let enlarged = catmullRom(pixel.uv);
  if (isFlat(enlarged.darkest, enlarged.brightest)) {
    return filterOutput(enlarged.color);
  }

  // Edges are found on the scene's own grid. What smoothing changes in the nearest texel is added to the sharp picture.
  let nearest = (floor(pixel.uv * sourceSize()) + 0.5) / sourceSize();
  let color = sourceAt(nearest);
  return filterOutput(enlarged.color + smoothed(nearest, color) - color);
#else
  return filterOutput(smoothed(pixel.uv, sourceAt(pixel.uv)));
#endif
}
