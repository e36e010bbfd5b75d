// Reads a level's baked light from its grid of probes. `engine/light/probe-lookup.ts` does the same on the CPU.

#include "./atmosphere.wgsl"

// A layer for each way that a surface can face: +X, -X, +Y, -Y, +Z, -Z. A texel is one probe's light, and its share of sky.
@group(0) @binding(7) var probeLight: texture_2d_array<f32>;
// For each cell, a chain of the walls that cross it, 1024 texels to a line.
@group(0) @binding(8) var probeWalls: texture_2d<u32>;

const OPEN_AIR: vec4f = vec4f(0.0, 0.0, 0.0, 1.0);
// Metres off the surface, so that a wall's own face is clearly on one side of it.
const PROBE_LIFT: f32 = 0.015;
// Not quite 0, since weights are divided by.
const HIDDEN_WEIGHT: f32 = 1e-12;
// A surface that faces along an axis by less than this, squared, skips that axis's samples.
const LEAST_FACING: f32 = 0.02;
// As in `engine/light/probe-grid.ts`, which describes a wall's texel.
const POCKET_SIDE: u32 = 1u;
const POCKET_LAST_SIDE: u32 = 2u;
const POCKET_REACH: f32 = 2.0;

// The cell whose probes light a place, and a bit for each corner of it, x + 2y + 4z, that is hidden from there.
struct ProbeCell {
  steps: vec3f,
  hidden: u32,
}

fn findProbes(steps: vec3f, part: vec3f) -> ProbeCell {
  var found = ProbeCell(steps, 0u);
  var next = u32(steps.x + frame.probeCounts.x * (steps.y + frame.probeCounts.y * steps.z));
  var inPocket = true;

  loop {
    let wall = textureLoad(probeWalls, vec2u(next & 1023u, next >> 10u), 0);
    let inFront = dot(vec4f(unpack2x16snorm(wall.x), unpack2x16snorm(wall.y)), vec4f(part - 0.5, 1.0)) > 0.0;
    let role = wall.z >> 16u;
    let hidden = found.hidden | (select(wall.z >> 8u, wall.z, inFront) & 0xffu);

    // Walls come before clutter, which must not hide the last probe.
    found.hidden = select(hidden, found.hidden, hidden == 0xffu);
    next = wall.w;
    if (inPocket && inFront && role >= POCKET_LAST_SIDE) {
      let borrowed = (vec3u(role - POCKET_LAST_SIDE) >> vec3u(0u, 3u, 6u)) & vec3u(7u);
      found = ProbeCell(steps + vec3f(borrowed) - POCKET_REACH, 0xfeu);
      next = 0u;
    }
    if (next == 0u) {
      break;
    }
    inPocket = role != POCKET_SIDE || (inPocket && inFront);
  }
  return found;
}

fn cornerWeights(hidden: u32, bits: vec4u) -> vec4f {
  return max(1.0 - vec4f(min(vec4u(hidden) & bits, vec4u(1u))), vec4f(HIDDEN_WEIGHT));
}

// The light on a surface that faces `normal`, without the sky's own, and in `a` the share of the sky that it sees.
fn bakedLight(position: vec3f, geometryNormal: vec3f, normal: vec3f) -> vec4f {
  let counts = frame.probeCounts;
  let spot = (position + geometryNormal * PROBE_LIFT - frame.probeOrigin) * frame.probesPerMetre;
  let inGrid = clamp(spot, vec3f(0.0), counts - 1.001);
  let found = findProbes(floor(inGrid), fract(inGrid));
  let cell = found.steps;
  let part = 0.01 + 0.98 * fract(inGrid);

  // One filtered sample on each of the cell's four edges along x gives its two corners any weights.
  let edges = vec2f(1.0 - part.y, part.y).xyxy * vec2f(1.0 - part.z, part.z).xxyy;
  let left = edges * (1.0 - part.x) * cornerWeights(found.hidden, vec4u(1u, 4u, 16u, 64u));
  let right = edges * part.x * cornerWeights(found.hidden, vec4u(2u, 8u, 32u, 128u));
  let weights = left + right;
  let u = (cell.x + 0.5 + right / weights + (cell.y + vec4f(0.0, 1.0, 0.0, 1.0)) * counts.x) / (counts.x * counts.y);
  let v = (cell.z + vec2f(0.5, 1.5)) / counts.z;

  var sum = vec4f(0.0);
  var total = 1e-30;
  var ahead = normal;
  for (var axis = 0; axis < 3; axis++) {
    let facing = ahead.x * ahead.x - LEAST_FACING;
    let face = axis * 2 + i32(ahead.x < 0.0);
    ahead = ahead.yzx;

    if (facing > 0.0) {
      total += facing * dot(weights, vec4f(1.0));
      sum += facing * weights.x * textureSampleLevel(probeLight, skySampler, vec2f(u.x, v.x), face, 0.0);
      sum += facing * weights.y * textureSampleLevel(probeLight, skySampler, vec2f(u.y, v.x), face, 0.0);
      sum += facing * weights.z * textureSampleLevel(probeLight, skySampler, vec2f(u.z, v.y), face, 0.0);
      sum += facing * weights.w * textureSampleLevel(probeLight, skySampler, vec2f(u.w, v.y), face, 0.0);
    }
  }
  return mix(sum / total, OPEN_AIR, saturate(distance(spot, inGrid) * 0.5));
}

// Probes bring the ground's light themselves, so what is left for the sky comes from higher up.
fn skyOnSurface(normal: vec3f) -> vec3f {
  let rise = select(0.0, 0.8 * (1.0 - abs(normal.y)), frame.probesPerMetre > 0.0);
  return skyLight(normal + vec3f(0.0, rise, 0.0), SKY_MAP_LAST_LEVEL);
}

// From 0 indoors to 1 in the street, where a wall sees half of the sky at most.
fn outdoorShare(skyShare: f32) -> f32 {
  return smoothstep(0.15, 0.45, skyShare);
}
