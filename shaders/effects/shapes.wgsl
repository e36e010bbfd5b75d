// The look of each sprite, worked out from one small noise texture.

@group(0) @binding(1) var billows: texture_2d<f32>;
@group(0) @binding(2) var repeating: sampler;

// In the order of `SHAPES` in engine/render/effects/styles.ts.
const GLOW: i32 = 0;
const STREAK: i32 = 1;
const PUFF: i32 = 2;
const FLAME: i32 = 3;
const STAR: i32 = 4;
const RING: i32 = 5;
const CHIP: i32 = 6;
const HOLE: i32 = 7;
const SCORCH: i32 = 8;

fn billow(at: vec2f) -> f32 {
  return textureSampleLevel(billows, repeating, at, 0.0).r;
}

// `at` runs from -1 to 1 across the sprite, and `up` is the way to the sky in those terms.
// Returns a factor for the colour, and the coverage, which must reach 0 before the sprite's edge.
fn shapeAt(shape: i32, at: vec2f, up: vec2f, variation: f32, progress: f32) -> vec4f {
  let reach = length(at);
  let inside = saturate(1.0 - reach);
  let place = vec2f(variation * 7.0, variation * 23.0);

  if (shape == GLOW) {
    return vec4f(vec3f(1.0), inside * inside * inside * (4.0 - 3.0 * inside) / (1.0 + 6.0 * reach * reach));
  }
  if (shape == STREAK) {
    let across = saturate(1.0 - at.y * at.y);
    let towardHead = 0.5 - 0.5 * at.x;
    return vec4f(vec3f(1.0), across * across * towardHead * (0.4 + 0.6 * towardHead) * saturate((at.x + 1.0) * 10.0));
  }

  if (shape == PUFF || shape == FLAME) {
    let lumpAt = at * (0.3 - 0.08 * progress) + place;
    let lump = billow(lumpAt);
    let body = saturate(1.0 - reach * reach);

    if (shape == PUFF) {
      // Lumps that thin out towards the sky catch its light.
      let slope = lump - billow(lumpAt + up * 0.035);
      let light = clamp(0.85 + 1.5 * slope + 0.45 * dot(at, up), 0.3, 1.8);
      return vec4f(vec3f(light), smoothstep(0.0, 0.7, body * (0.25 + lump * 1.15) - 0.12 - 0.35 * progress));
    }

    // Flames cool at their edges, losing blue first and red last, and are eaten away as they age.
    let heat = saturate(body * (0.15 + lump * 1.25) - 0.08 - 0.5 * progress * progress);
    let squared = heat * heat;
    return vec4f(0.06 + squared, 0.012 + squared * heat, squared * squared, smoothstep(0.0, 0.4, heat));
  }

  let outward = at / max(reach, 0.001);
  let ragged = billow(outward * 0.3 + place);

  if (shape == STAR) {
    let points = 1.0 - abs(sin(atan2(outward.y, outward.x + 1e-6) * 3.5 + ragged * 2.0));
    let tongues = billow(outward * 0.8 + place);
    let spike = saturate(1.0 - reach / (0.25 + 0.25 * tongues + 0.5 * points * points * (0.3 + 0.7 * ragged)));
    return vec4f(1.0, 0.6 + 0.4 * spike, 0.3 + 0.7 * spike, spike * spike * spike + 0.015 * inside * inside);
  }
  if (shape == RING) {
    let swell = smoothstep(0.55, 0.97, reach);
    return vec4f(vec3f(1.0), swell * swell * swell * saturate(inside * 20.0) * (0.2 + 0.8 * ragged));
  }
  if (shape == CHIP) {
    let corner = max(abs(at.x * 1.1 + at.y * 0.4), abs(at.y * 1.3 - at.x * (variation - 0.3)));
    return vec4f(vec3f(1.0 + 0.5 * sign(dot(at, up))), saturate((0.8 - corner) * 6.0) * saturate(inside * 8.0));
  }

  if (shape == HOLE) {
    // A black pit in a pale chipped crater, inside a ring of soot.
    let pit = smoothstep(0.2, 0.32, reach);
    let crater = 1.0 - smoothstep(0.0, 0.12, reach - 0.25 - 0.35 * ragged);
    return vec4f(vec3f(pit * crater * (0.75 - 0.45 * dot(outward, up))), max(crater, smoothstep(0.0, 0.8, inside) * 0.75));
  }

  let grain = billow(at * 0.7 + place);
  if (shape == SCORCH) {
    let rays = billow(outward * 0.9 + place);
    return vec4f(vec3f(1.0), smoothstep(0.0, 0.75, inside * (0.55 + 0.3 * rays + 0.6 * grain)));
  }

  let blot = inside * 1.1 + grain * 0.75 + ragged * 0.25;
  return vec4f(vec3f(0.6 + 0.6 * grain), smoothstep(1.02, 1.1, blot) * saturate(inside * 8.0));
}
