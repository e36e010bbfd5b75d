// Generated from shaders/post/copy.wgsl by `npm run shaders`. Do not edit.

export const programs = {
default: `diagnostic(off, derivative_uniformity);
struct Fullscreen {
@builtin(position) position: vec4f,
@location(0) uv: vec2f,
}
@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Fullscreen {
let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
return Fullscreen(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
@fragment
fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
return textureSampleLevel(source, bilinear, pixel.uv, 0.0);
}`,
};
