// The bindings of every post pass, and what they say about the frame.

#include "./fullscreen.wgsl"

struct PostFrame {
  // Entries 0, 5, 10 and 14 of the projection matrix.
  projection: vec4f,
  // Four numbers for the game's own passes.
  parameters: vec4f,
  timeSeconds: f32,
  bloomStrength: f32,
  // The power that takes a linear factor to the encoding of the scene target.
  sceneGamma: f32,
  // Metres from an orthographic camera to what it looks at. 0 for a perspective one.
  focusDistance: f32,
  // 1 where a view is copied to the screen with left and right swapped.
  mirror: f32,
  // 1 for the pass that applies the grade below. Both are 0 with no grade.
  gradesInToneMap: f32,
  gradesInFilter: f32,
  balance: vec3f,
  saturation: f32,
  shadows: vec3f,
  contrast: f32,
  highlights: vec3f,
  gamma: f32,
}

@group(0) @binding(0) var<uniform> frame: PostFrame;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

fn sourceAt(uv: vec2f) -> vec3f {
  return textureSampleLevel(source, bilinear, uv, 0.0).rgb;
}

fn sourceSize() -> vec2f {
  return vec2f(textureDimensions(source));
}

fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}
