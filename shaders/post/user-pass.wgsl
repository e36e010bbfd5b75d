// The frame around a user's post pass. It runs on the finished picture, at the size of the canvas.

#include "./scene-depth.wgsl"

struct PostPixel {
  // Tone-mapped and sRGB-encoded, from 0 to 1.
  color: vec3f,
  // (0, 0) is the top left.
  uv: vec2f,
  // In pixels.
  position: vec2f,
  size: vec2f,
  timeSeconds: f32,
  parameters: vec4f,
}

fn sceneColor(uv: vec2f) -> vec3f {
  return sourceAt(uv);
}

// Metres along the view direction.
fn sceneDistance(uv: vec2f) -> f32 {
  return distanceAtTexel(vec2i(uv * vec2f(textureDimensions(sceneDepth))));
}

@fragment
fn fragmentMain(at: Fullscreen) -> @location(0) vec4f {
  let pixel = PostPixel(sourceAt(at.uv), at.uv, at.position.xy, sourceSize(), frame.timeSeconds, frame.parameters);
  let color: vec3f = post(pixel);
  return vec4f(color, 1.0);
}

#hook post "./unchanged.wgsl"
