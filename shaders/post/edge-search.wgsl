// Smooths an edge after the manner of FXAA: find it, walk to its ends, and blend across it.

#include "./frame.wgsl"

const MIN_CONTRAST: f32 = 0.04;
const RELATIVE_CONTRAST: f32 = 0.125;
const SEARCH_STEPS: i32 = 7;
const SPECKLE_BLEND: f32 = 0.5;

fn lumaAt(uv: vec2f) -> f32 {
  return luminance(sourceAt(uv));
}

// Returns the pixels walked along the edge, and how the luma there differs from the edge's.
fn walk(start: vec2f, along: vec2f, edgeLuma: f32, contrast: f32) -> vec2f {
  var walked = 0.0;
  var change = 0.0;

  for (var index = 0; index < SEARCH_STEPS; index++) {
    walked += max(1.0, f32(index) - 1.0);
    change = lumaAt(start + along * walked) - edgeLuma;
    if (abs(change) > contrast * 0.25) {
      break;
    }
  }
  return vec2f(walked, change);
}

fn isFlat(darkest: f32, brightest: f32) -> bool {
  return brightest - darkest < max(MIN_CONTRAST, brightest * RELATIVE_CONTRAST);
}

// The picture at `uv`, where it is `color`, blended across any edge there.
fn smoothed(uv: vec2f, color: vec3f) -> vec3f {
  let texel = 1.0 / sourceSize();
  let center = luminance(color);
  let up = lumaAt(uv - vec2f(0.0, texel.y));
  let down = lumaAt(uv + vec2f(0.0, texel.y));
  let left = lumaAt(uv - vec2f(texel.x, 0.0));
  let right = lumaAt(uv + vec2f(texel.x, 0.0));

  let brightest = max(center, max(max(up, down), max(left, right)));
  let darkest = min(center, min(min(up, down), min(left, right)));
  if (isFlat(darkest, brightest)) {
    return color;
  }

  let upLeft = lumaAt(uv - texel);
  let downRight = lumaAt(uv + texel);
  let upRight = lumaAt(uv + vec2f(texel.x, -texel.y));
  let downLeft = lumaAt(uv + vec2f(-texel.x, texel.y));
  let bendDown = abs(upLeft + downLeft - 2.0 * left) + 2.0 * abs(up + down - 2.0 * center) + abs(upRight + downRight - 2.0 * right);
  let bendAcross = abs(upLeft + upRight - 2.0 * up) + 2.0 * abs(left + right - 2.0 * center) + abs(downLeft + downRight - 2.0 * down);
  let horizontal = bendDown >= bendAcross;

  let before = select(left, up, horizontal);
  let after = select(right, down, horizontal);
  let edgeIsBefore = abs(before - center) >= abs(after - center);
  let neighbour = select(after, before, edgeIsBefore);
  let along = select(vec2f(0.0, texel.y), vec2f(texel.x, 0.0), horizontal);
  let across = (texel - along) * select(1.0, -1.0, edgeIsBefore);

  let edgeLuma = 0.5 * (center + neighbour);
  let back = walk(uv + 0.5 * across, -along, edgeLuma, abs(neighbour - center));
  let forth = walk(uv + 0.5 * across, along, edgeLuma, abs(neighbour - center));
  let nearest = select(forth, back, back.x < forth.x);
  let stepCrossesHere = (nearest.y < 0.0) != (center < edgeLuma);
  let edgeBlend = select(0.0, 0.5 - nearest.x / (back.x + forth.x), stepCrossesHere);

  let around = (2.0 * (up + down + left + right) + upLeft + upRight + downLeft + downRight) / 12.0;
  let speckle = smoothstep(0.0, 1.0, abs(around - center) / (brightest - darkest));
  return sourceAt(uv + across * max(edgeBlend, speckle * speckle * SPECKLE_BLEND));
}
