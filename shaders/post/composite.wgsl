// Adds bloom to the HDR scene, tone-maps it to display values, and grades those.

#variant plain
#variant withBloom BLOOM

#include "./grade.wgsl"
#include "./finite.wgsl"

#if BLOOM
@group(0) @binding(3) var glow: texture_2d<f32>;
#endif

@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
  var light = finiteLight(textureLoad(source, vec2i(pixel.position.xy), 0).rgb);
#if BLOOM
  light += textureSampleLevel(glow, bilinear, pixel.uv, 0.0).rgb * frame.bloomStrength;
#endif

  var color = sceneOutput(light, false);
  if (frame.gradesInToneMap > 0.5) {
    color = graded(color);
  }

  // Under one step of noise hides the bands that 8 bits leave in skies and glows.
  let noise = fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
  return vec4f(color + noise * (0.98 / 255.0), 1.0);
}
