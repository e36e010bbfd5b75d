// One triangle that covers the target. Draw it with three vertices and no buffers.

struct Fullscreen {
  @builtin(position) position: vec4f,
  // (0, 0) is the top left.
  @location(0) uv: vec2f,
}

@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Fullscreen {
  let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
  return Fullscreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
