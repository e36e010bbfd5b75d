// Draws depth as the sun sees it.

#variant rigid
#variant posed POSED
#variant rigidMasked MAPS
#variant posedMasked POSED MAPS

#include "./placement.wgsl"

struct Cascade {
  viewProjection: mat4x4f,
}

@group(0) @binding(1) var<uniform> cascade: Cascade;

#if MAPS
#include "./material.wgsl"

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uvAndAlpha: vec3f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
  let clip = cascade.viewProjection * vec4f(place(vertex).position, 1.0);
  return Varyings(clip, vec3f(mapUv(material.baseColor, vertex.uvs), vertex.color.a));
}

@fragment
fn fragmentMain(input: Varyings) {
  if (textureSample(baseColorMap, baseColorSampler, input.uvAndAlpha.xy).a * input.uvAndAlpha.z < material.alphaCutoff) {
    discard;
  }
}
#else
@vertex
fn vertexMain(vertex: Vertex) -> @builtin(position) vec4f {
  return cascade.viewProjection * vec4f(place(vertex).position, 1.0);
}
#endif
