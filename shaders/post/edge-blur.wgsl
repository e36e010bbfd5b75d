// Smooths an edge by blurring along it, with no search for its ends. Three samples a pixel, and nine on an edge.

#include "./frame.wgsl"

const MIN_CONTRAST: f32 = 0.025;
const RELATIVE_CONTRAST: f32 = 0.1;
// Pixels to the farthest samples, on a diagonal edge and on a level or upright one, whose steps are longer.
const SHORTEST_REACH: f32 = 1.0;
const LONGEST_REACH: f32 = 3.5;

fn isFlat(darkest: f32, brightest: f32) -> bool {
  return brightest - darkest < max(MIN_CONTRAST, brightest * RELATIVE_CONTRAST);
}

// The picture at `uv`, where it is `color`, blurred along any edge there.
fn smoothed(uv: vec2f, color: vec3f) -> vec3f {
  let texel = 1.0 / sourceSize();
  let center = luminance(color);
  let faintest = max(MIN_CONTRAST, center * RELATIVE_CONTRAST);

  // A sample at a corner is the mean of four pixels, so two of them see all but two of the neighbours.
  let upLeft = luminance(sourceAt(uv - 0.5 * texel));
  let downRight = luminance(sourceAt(uv + 0.5 * texel));
  if (2.0 * (abs(upLeft - center) + abs(downRight - center)) < faintest) {
    return color;
  }

  let upRight = luminance(sourceAt(uv + texel * vec2f(0.5, -0.5)));
  let downLeft = luminance(sourceAt(uv + texel * vec2f(-0.5, 0.5)));
  let corners = vec4f(upLeft, upRight, downLeft, downRight);
  let slope = vec2f(dot(corners, vec4f(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0)));
  let steepest = max(abs(slope.x), abs(slope.y));
  if (steepest < faintest) {
    return color;
  }

  let along = vec2f(-slope.y, slope.x) / steepest;
  let slant = min(abs(along.x), abs(along.y));
  let reach = along * texel * max(LONGEST_REACH / (1.0 + 4.0 * slant), SHORTEST_REACH);
  let near = 0.5 * (sourceAt(uv - 0.35 * reach) + sourceAt(uv + 0.35 * reach));
  let wide = 0.5 * near + 0.25 * (sourceAt(uv - reach) + sourceAt(uv + reach));

  // Far samples that have left the edge would bring in a colour from beyond it.
  let least = min(min(corners.xy, corners.zw), vec2f(center));
  let most = max(max(corners.xy, corners.zw), vec2f(center));
  let strays = luminance(wide) < min(least.x, least.y) || luminance(wide) > max(most.x, most.y);
  return select(wide, mix(color, near, 0.5), strays);
}
