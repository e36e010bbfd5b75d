// The shader of tests/browser/pages/street.ts.

import { inlineShader } from './inline-shader.ts';

/** Draws boxes from vertex numbers. A colour past 1 glows; one past 1,000, or NaN, is written as it is. */
export const streetShader = inlineShader(`
  #include "shaders/post/tone-map.wgsl"

  struct Camera { viewProjection: mat4x4f, hdr: f32 }
  @group(0) @binding(0) var<uniform> camera: Camera;
  struct Corner { @builtin(position) clip: vec4f, @location(0) @interpolate(flat) light: vec3f }

  @vertex
  fn vertexMain(@builtin(vertex_index) index: u32, @location(0) centre: vec3f, @location(1) reach: vec3f, @location(2) color: vec3f) -> Corner {
    let corner = index % 6u % 3u + index % 6u / 3u;
    let side = f32(index / 6u % 2u) * 2.0 - 1.0;
    var at = vec3f(side, f32(corner & 1u) * 2.0 - 1.0, f32(corner & 2u) - 1.0);
    var normal = vec3f(side, 0.0, 0.0);
    for (var turn = 0u; turn < index / 12u; turn++) {
      at = at.zxy;
      normal = normal.zxy;
    }

    let shade = vec3f(0.35, 0.42, 0.62) + vec3f(1.3, 0.8, 0.45) * max(dot(normal, vec3f(0.8, 0.25, 0.35)), 0.0);
    return Corner(camera.viewProjection * vec4f(centre + at * reach, 1.0), color * shade);
  }

  @fragment
  fn fragmentMain(corner: Corner) -> @location(0) vec4f {
    if (corner.light.g > 1000.0) {
      return vec4f(corner.light, 1.0);
    }
    return vec4f(sceneOutput(corner.light, camera.hdr > 0.5), 1.0);
  }`);
