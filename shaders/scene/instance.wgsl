// Finds an instance from its reference: in this frame's records, or in the world's own columns, between two ticks.
// `engine/render/passes/instance-bindings.ts` fills both textures. Each is a list of texels, 2048 to a line.

struct Instance {
  position: vec3f,
  rotation: vec4f,
  scale: vec3f,
  // sRGB, and opacity.
  tint: vec4f,
  // sRGB, and amount.
  flash: vec4f,
}

// The first line of each column, and how far the frame is from the newest tick (0) back to the one before (1).
struct Columns {
  position: u32,
  positionBefore: u32,
  rotation: u32,
  rotationBefore: u32,
  looks: u32,
  behind: f32,
}

const IS_RECORD: u32 = 0x20000000u;
const JUMPED: u32 = 0x1000000u;

@group(2) @binding(0) var records: texture_2d<u32>;
@group(2) @binding(1) var columnTexels: texture_2d<u32>;
@group(2) @binding(2) var<uniform> columns: Columns;

fn recordTexel(reference: u32, texel: u32) -> vec4u {
  let record = reference & ~IS_RECORD;
  return textureLoad(records, vec2u((record & 511u) * 4u + texel, record >> 9u), 0);
}

fn columnTexel(firstLine: u32, texel: u32) -> vec4u {
  return textureLoad(columnTexels, vec2u(texel & 2047u, firstLine + (texel >> 11u)), 0);
}

// Vectors of three are packed with no gaps, so one may start anywhere in a texel and end in the next.
fn columnVector(firstLine: u32, row: u32) -> vec3f {
  let word = row * 3u;
  let first = bitcast<vec4f>(columnTexel(firstLine, word >> 2u));
  let last = bitcast<vec4f>(columnTexel(firstLine, (word + 2u) >> 2u));
  let isOdd = (word & 1u) != 0u;

  let inOne = select(first.xyz, first.yzw, isOdd);
  let inTwo = select(vec3f(first.zw, last.x), vec3f(first.w, last.xy), isOdd);
  return select(inOne, inTwo, (word & 2u) != 0u);
}

fn bytesOf(word: u32) -> vec4f {
  return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) * (1.0 / 255.0);
}

fn placeRecord(reference: u32) -> Instance {
  let positionAndTint = recordTexel(reference, 0u);
  let scaleAndFlash = recordTexel(reference, 2u);

  return Instance(
    bitcast<vec3f>(positionAndTint.xyz),
    bitcast<vec4f>(recordTexel(reference, 1u)),
    bitcast<vec3f>(scaleAndFlash.xyz),
    bytesOf(positionAndTint.w),
    bytesOf(scaleAndFlash.w),
  );
}

fn placeEntity(row: u32) -> Instance {
  let look = columnTexel(columns.looks, row);
  var position = columnVector(columns.position, row);
  var rotation = bitcast<vec4f>(columnTexel(columns.rotation, row));

  if ((look.w & JUMPED) == 0u) {
    let behind = columns.behind;
    let before = bitcast<vec4f>(columnTexel(columns.rotationBefore, row));

    position += (columnVector(columns.positionBefore, row) - position) * behind;
    // A quaternion and its negative are one rotation; blending takes the nearer of the two.
    rotation = rotation * (1.0 - behind) + before * select(behind, -behind, dot(before, rotation) < 0.0);
  }
  return Instance(position, normalize(rotation), bitcast<vec3f>(look.xyz), vec4f(bytesOf(look.w).bgr, 1.0), vec4f(0.0));
}

fn findInstance(reference: u32) -> Instance {
#if !POSED
  if ((reference & IS_RECORD) == 0u) {
    return placeEntity(reference);
  }
#endif
  return placeRecord(reference);
}
