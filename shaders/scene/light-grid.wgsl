// The frame's lights, with their shadow maps and beams, and its contact shadows. `engine/render/view/light-grid.ts`
// writes this.

#include "./frame.wgsl"

struct Light {
  position: vec3f,
  range: f32,
  color: vec3f,
  coneScale: f32,
  direction: vec3f,
  coneOffset: f32,
}

// The place that a lamp's map was drawn from, which may be a few frames old.
struct LampMap {
  origin: vec3f,
  layer: f32,
  right: vec3f,
  // Depth is `depthScale + depthShift / distance`, with the distance along the face's axis.
  depthScale: f32,
  up: vec3f,
  depthShift: f32,
  forward: vec3f,
  // The tangent of half the cone's angle, or 0 for a cube. Its faces are three across and two down: +X, +Y, +Z on top.
  spread: f32,
  // Of the first face, in texels.
  middle: vec2f,
  size: vec2f,
}

// A level rectangle with round corners, under something.
struct Contact {
  center: vec3f,
  strength: f32,
  axis: vec2f,
  // Without the rounding.
  halfSize: vec2f,
  rounding: f32,
  // Metres: the width of its edge, and how far above it the ground may lie.
  softness: f32,
  rise: f32,
}

// The view is cut into 32 columns, rows and slices. Each has a 64-bit set of the lights that touch it, so the lights
// of a cell are where three sets meet. Contact shadows have sets of 32 bits.
struct LightGrid {
  columnsAndRows: array<vec4u, 32>,
  slices: array<vec4u, 32>,
  lights: array<Light, 64>,
  // For the first `lampMapCount` lights.
  lampMaps: array<LampMap, 27>,
  // A light's number, the beam's strength, and the cosine of half the cone's angle.
  beams: array<vec4f, 8>,
  contacts: array<Contact, 32>,
  contactCells: array<vec4u, 32>,
  lampMapCount: f32,
  beamCount: f32,
  beamSamples: f32,
  sunBeam: f32,
}

@group(0) @binding(2) var<uniform> lightGrid: LightGrid;

const SLICES_PER_DOUBLING: f32 = 4.0;

// A point's column, row and slice.
fn viewCell(position: vec3f) -> vec3u {
  let offset = position - frame.cameraPosition;
  let depth = max(dot(offset, frame.cameraForward), 1e-4);
  let halfSize = select(vec2f(frame.tanHalfWidth, frame.tanHalfHeight) * depth, frame.orthoHalfSize, frame.orthoHalfSize.y > 0.0);
  let across = vec2f(dot(offset, frame.cameraRight), dot(offset, frame.cameraUp)) / halfSize;

  return vec3u(clamp(vec3f(across * 16.0 + 16.0, log2(depth + 1.0) * SLICES_PER_DOUBLING), vec3f(0.0), vec3f(31.0)));
}

// WebGL2 cannot count bits, but the exponent of a power of two is its bit's number.
fn bitNumber(bit: u32) -> u32 {
  return (bitcast<u32>(f32(bit)) >> 23u) - 127u;
}

// What the light's range and cone leave of it, at `distance2` square metres in the direction `-toLight`.
fn lightShare(light: Light, toLight: vec3f, distance2: f32) -> f32 {
  let share2 = distance2 / (light.range * light.range);
  let reach = saturate(1.0 - share2 * share2) * saturate(light.coneOffset - dot(light.direction, toLight) * light.coneScale);
  return reach * reach;
}
