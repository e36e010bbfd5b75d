// How much of a point or spot light reaches a point. `engine/render/view/lamp-map.ts` lays out the maps.

#include "./light-grid.wgsl"
#include "./sun-shadow.wgsl"

const LAMP_BORDER_TEXELS: f32 = 4.0;
// Metres towards the lamp. The least allows for a caster's level of detail, and the most is well inside a thin wall.
const LEAST_LAMP_SLACK: f32 = 0.03;
const MOST_LAMP_SLACK: f32 = 0.12;
const DEPTH_STEP: f32 = 1.0 / 65535.0;

// The texture coordinates and depth of the point at `offset` from the lamp.
fn lampSpot(lamp: LampMap, offset: vec3f) -> vec3f {
  var local = vec3f(vec2f(dot(offset, lamp.right), dot(offset, lamp.up)) / max(lamp.spread, 1e-4), dot(offset, lamp.forward));
  var face = vec2f(0.0);

  if (lamp.spread == 0.0) {
    let size = abs(offset);
    face.x = select(select(2.0, 1.0, size.y > size.z), 0.0, size.x > max(size.y, size.z));
    local = select(select(offset, offset.zxy, face.x == 1.0), offset.yzx, face.x == 0.0);
    face.y = step(local.z, 0.0);
    local = vec3f(local.x * (2.0 * face.y - 1.0), local.y, abs(local.z));
  }

  let nearness = 1.0 / max(local.z, 1e-4);
  let across = clamp(vec2f(local.x, -local.y) * nearness, vec2f(-1.0), vec2f(1.0));
  let texel = lamp.middle + face * lamp.size + across * (0.5 * lamp.size - LAMP_BORDER_TEXELS);
  return vec3f(texel * frame.shadowTexelShare, saturate(lamp.depthScale + lamp.depthShift * nearness - DEPTH_STEP));
}

// `normal` is the geometry's own.
fn lampVisibility(lamp: LampMap, position: vec3f, normal: vec3f) -> f32 {
  let offset = position - lamp.origin;
  let range = max(length(offset), 1e-4);
  let facing = dot(normal, offset) / range;

  // As for the sun, but a texel grows with the distance.
  let texelMetres = range * 2.0 * select(lamp.spread, 1.0, lamp.spread == 0.0) / lamp.size.x;
  let lift = texelMetres * (0.25 + (1.0 + filterWidening()) * sqrt(saturate(1.0 - facing * facing)));
  // In a corner the filter also meets the other wall, which is nearer to the lamp.
  let slack = min(LEAST_LAMP_SLACK + 2.0 * texelMetres, MOST_LAMP_SLACK);
  return filterShadow(lampSpot(lamp, offset * (1.0 - slack / range) + normal * lift), i32(lamp.layer));
}
