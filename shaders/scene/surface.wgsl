// What a material's `surface` function is given and gives back.

// Directions are unit vectors in world space.
struct SurfaceInput {
  position: vec3f,
  // Towards the camera.
  view: vec3f,
  uv: vec2f,
  timeSeconds: f32,
}

// Colours are linear.
struct Surface {
  baseColor: vec3f,
  alpha: f32,
  normal: vec3f,
  metallic: f32,
  emissive: vec3f,
  roughness: f32,
  occlusion: f32,
}
