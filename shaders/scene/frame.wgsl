// What stays the same through a frame. `engine/render/view/frame-uniforms.ts` writes it in this order.

struct Frame {
  viewProjection: mat4x4f,
  // World space to shadow-map texture coordinates and depth.
  shadowMatrices: array<mat4x4f, 4>,
  // An orthographic camera's focus stands in for it.
  cameraPosition: vec3f,
  timeSeconds: f32,
  cameraRight: vec3f,
  tanHalfWidth: f32,
  cameraUp: vec3f,
  tanHalfHeight: f32,
  cameraForward: vec3f,
  exposure: f32,
  sunDirection: vec3f,
  hdr: f32,
  sunLight: vec3f,
  // 0 when the light grid holds nothing, and was not written.
  hasLightGrid: f32,
  zenith: vec3f,
  cloudCover: f32,
  horizon: vec3f,
  ambient: f32,
  glow: vec3f,
  shadowMapSize: f32,
  ground: vec3f,
  wideShadowFilter: f32,
  // For each layer of the shadow map, in metres: how far from the camera it is used, and half its width.
  shadowEnds: vec4f,
  shadowRadii: vec4f,
  fogDensity: f32,
  fogBaseHeight: f32,
  fogFalloff: f32,
  // The layer after the last cascade holds the scenery's shadows.
  cascadeCount: f32,
  // The rest follows from the above, and spares every pixel the work.
  shadowTexelMetres: vec4f,
  // The colour of air that the sun does not reach.
  fogShade: vec3f,
  shadowTexelShare: f32,
  // The camera's height in the fog, in units of the falloff, and the density there.
  fogHeightAtCamera: f32,
  fogDensityAtCamera: f32,
  // The cosine and sine of the sky's rotation, the light that 1 stands for in its textures, and a panorama's texels to a
  // radian, or 0 with none.
  skyTurn: vec2f,
  skyRange: f32,
  panoramaTexels: f32,
  // Half an orthographic picture's width and height in metres. 0 for a perspective one.
  orthoHalfSize: vec2f,
  // The grid of baked light. With none, `probesPerMetre` is 0.
  probeOrigin: vec3f,
  probesPerMetre: f32,
  probeCounts: vec3f,
  // From 0 indoors to 1 in the street, and the baked light there.
  cameraOutdoors: f32,
  lightAtCamera: vec3f,
}

@group(0) @binding(1) var<uniform> frame: Frame;
