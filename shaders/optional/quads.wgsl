// Sprites, text, bars, trails and pictured particles: one quad for each instance, written with premultiplied alpha.
// `overlay` draws on the finished picture, and so tests the scene's depth itself.

#variant inScene
#variant overlay OVERLAY

#include "../post/tone-map.wgsl"

struct QuadFrame {
  view: mat4x4f,
  projection: mat4x4f,
  exposure: f32,
  hdr: f32,
  fogDensity: f32,
  // Where an orthographic camera's fog starts.
  focusDistance: f32,
  // The scene's size over that of the finished picture.
  sceneScale: vec2f,
  // How far from the middle of its pixel the scene's depth may have been taken.
  sampleOffset: f32,
}

@group(0) @binding(0) var<uniform> frame: QuadFrame;
#if OVERLAY
@group(0) @binding(1) var sceneDepth: texture_2d<f32>;
#endif

// All hold premultiplied linear colour.
@group(1) @binding(0) var smoothly: sampler;
@group(1) @binding(1) var texts: texture_2d<f32>;
@group(1) @binding(2) var image0: texture_2d<f32>;
@group(1) @binding(3) var image1: texture_2d<f32>;
@group(1) @binding(4) var image2: texture_2d<f32>;
@group(1) @binding(5) var image3: texture_2d<f32>;
@group(1) @binding(6) var image4: texture_2d<f32>;
@group(1) @binding(7) var image5: texture_2d<f32>;

// As in engine/render/sprites/quad-list.ts. The sources below these are the images.
const TEXT: i32 = 6;
const BOX: i32 = 7;
const BAR: i32 = 8;
const RIBBON: i32 = 9;
const EXACT: f32 = 0.0;
const ADDITIVE: f32 = 2.0;

// Of a bar's half height.
const BAR_BORDER: f32 = 0.26;
const BAR_ROUNDING: f32 = 0.7;

struct Quad {
  // Each is a place and an opacity.
  @location(0) topLeft: vec4f,
  @location(1) topRight: vec4f,
  @location(2) bottomLeft: vec4f,
  @location(3) bottomRight: vec4f,
  @location(4) leftColorAndSource: vec4f,
  @location(5) rightColorAndBlend: vec4f,
  @location(6) uvBox: vec4f,
  @location(7) settings: vec4f,
  // Metres towards the eye for the depth test. Negative is in front of everything.
  @location(8) pull: f32,
}

struct Corner {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
  // From 0 at the left to 1 at the right, and the opacity.
  @location(1) acrossAndOpacity: vec2f,
  @location(2) @interpolate(flat) leftColorAndSource: vec4f,
  @location(3) @interpolate(flat) rightColorAndBlend: vec4f,
  @location(4) @interpolate(flat) uvBox: vec4f,
  @location(5) @interpolate(flat) settings: vec4f,
}

@vertex
fn vertexMain(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
  let at = vec2f(f32(index & 1u), f32(index >> 1u));
  let top = select(quad.topLeft, quad.topRight, at.x > 0.5);
  let bottom = select(quad.bottomLeft, quad.bottomRight, at.x > 0.5);
  let corner = select(top, bottom, at.y > 0.5);

  let seen = (frame.view * vec4f(corner.xyz, 1.0)).xyz;
  let sight = select(seen, vec3f(0.0, 0.0, seen.z), frame.projection[3].w > 0.5);
  let range = max(length(sight), 0.001);
  var clip = frame.projection * vec4f(seen - sight * clamp(quad.pull / range, 0.0, 0.5), 1.0);
  if (quad.pull < 0.0) {
    clip.z = clip.w * 1e-5;
  }

  let fog = select(exp(-frame.fogDensity * max(range - frame.focusDistance, 0.0)), 1.0, quad.rightColorAndBlend.w == EXACT);
  return Corner(
    clip,
    mix(quad.uvBox.xy, quad.uvBox.zw, at),
    vec2f(at.x, corner.w * fog),
    quad.leftColorAndSource,
    quad.rightColorAndBlend,
    quad.uvBox,
    quad.settings,
  );
}

// `settings`: whether it is pixelated, whether it repeats across, and its size in texels.
fn imageAt(source: i32, uv: vec2f, dx: vec2f, dy: vec2f, box: vec4f, settings: vec4f) -> vec4f {
  var texel = uv * settings.zw;
  if (settings.x > 0.5) {
    // Only the one pixel at the seam between two texels is blended.
    let seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) / clamp((abs(dx) + abs(dy)) * settings.zw, vec2f(1e-5), vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
  }

  // Keeps out the neighbours in a sheet.
  var at = clamp(texel, min(box.xy, box.zw) * settings.zw + 0.5, max(box.xy, box.zw) * settings.zw - 0.5) / settings.zw;
  if (settings.y > 0.5) {
    at.x = fract(texel.x / settings.z);
  }

  if (source == 0) {
    return textureSampleGrad(image0, smoothly, at, dx, dy);
  }
  if (source == 1) {
    return textureSampleGrad(image1, smoothly, at, dx, dy);
  }
  if (source == 2) {
    return textureSampleGrad(image2, smoothly, at, dx, dy);
  }
  if (source == 3) {
    return textureSampleGrad(image3, smoothly, at, dx, dy);
  }
  if (source == 4) {
    return textureSampleGrad(image4, smoothly, at, dx, dy);
  }
  return textureSampleGrad(image5, smoothly, at, dx, dy);
}

// Text is drawn a little larger than it is shown and has no mipmaps, so four samples cover the pixel.
fn textAt(uv: vec2f, dx: vec2f, dy: vec2f, box: vec4f) -> vec4f {
  let first = dx * 0.1 + dy * 0.26;
  let second = dx * 0.26 - dy * 0.1;

  return 0.25 * (textureSampleLevel(texts, smoothly, clamp(uv + first, box.xy, box.zw), 0.0)
    + textureSampleLevel(texts, smoothly, clamp(uv - first, box.xy, box.zw), 0.0)
    + textureSampleLevel(texts, smoothly, clamp(uv + second, box.xy, box.zw), 0.0)
    + textureSampleLevel(texts, smoothly, clamp(uv - second, box.xy, box.zw), 0.0));
}

// How far a point is inside a rounded box around the origin, and the way out of it.
fn insideBox(at: vec2f, half: vec2f, rounding: f32) -> vec3f {
  let past = abs(at) - half + rounding;
  let inCorner = past.x > 0.0 && past.y > 0.0;
  let outward = select(select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), past.x > past.y), past / max(length(past), 1e-6), inCorner);

  return vec3f(rounding - dot(past, outward), outward * sign(at));
}

// The quad's colour, not premultiplied, and its coverage.
fn paint(corner: Corner, dx: vec2f, dy: vec2f) -> vec4f {
  let source = i32(corner.leftColorAndSource.w);
  let left = corner.leftColorAndSource.rgb;
  let right = corner.rightColorAndBlend.rgb;
  let color = mix(left, right, corner.acrossAndOpacity.x);
  let settings = corner.settings;

  if (source == RIBBON) {
    // `settings.x` is the share of its half width over which it fades.
    let edge = max(settings.x, abs(dx.y) + abs(dy.y));
    return vec4f(color, smoothstep(0.0, edge + 1e-5, 1.0 - abs(corner.uv.y)));
  }

  if (source == BOX || source == BAR) {
    let half = corner.uvBox.zw;
    let box = insideBox(corner.uv, half, select(settings.x, BAR_ROUNDING * min(half.x, 1.0), source == BAR));
    let pixel = max(length(vec2f(dot(box.yz, dx), dot(box.yz, dy))), 1e-5);
    let coverage = saturate(box.x / pixel);

    if (source == BOX) {
      // `settings`: the rounding, and how far in from the edge it is filled.
      return vec4f(color, coverage * saturate((settings.y - box.x) / pixel + 1.0));
    }

    // `settings.x` is the share that is filled.
    let border = min(max(BAR_BORDER, 1.3 * pixel), 0.6);
    let end = (2.0 * settings.x - 1.0) * (half.x - border);
    let beforeEnd = saturate((end - corner.uv.x) / max(length(vec2f(dx.x, dy.x)), 1e-5) + 0.5) * sign(settings.x);
    return vec4f(mix(right, left, saturate((box.x - border) / pixel + 0.5) * beforeEnd), coverage);
  }

  var texel: vec4f;
  if (source == TEXT) {
    texel = textAt(corner.uv, dx, dy, corner.uvBox);
  } else {
    texel = imageAt(source, corner.uv, dx, dy, corner.uvBox, settings);
  }
  return vec4f(color * saturate(texel.rgb / max(texel.a, 1e-4)), texel.a);
}

@fragment
fn fragmentMain(corner: Corner) -> @location(0) vec4f {
  let dx = dpdx(corner.uv);
  let dy = dpdy(corner.uv);
#if OVERLAY
  // The scene's depth is that near the middle of a pixel which may be larger than this one.
  let slack = fwidth(corner.clip.z) * ((1.0 + frame.sampleOffset) / frame.sceneScale.y - 1.0);
  let isSeen = corner.clip.z - slack <= textureLoad(sceneDepth, vec2i(corner.clip.xy * frame.sceneScale), 0).r;
#else
  let isSeen = true;
#endif

  let painted = paint(corner, dx, dy);
  let coverage = select(0.0, saturate(painted.a * corner.acrossAndOpacity.y), isSeen);
  let blend = corner.rightColorAndBlend.w;
  if (blend == EXACT) {
    return vec4f(encodeSrgb(painted.rgb), 1.0) * coverage;
  }

  // As particles are, in ../effects/sprites.wgsl.
  let light = painted.rgb * frame.exposure;
  let hdr = frame.hdr > 0.5;
  if (blend == ADDITIVE) {
    return vec4f(select(1.0 - exp(-0.75 * light * coverage), sceneOutput(light * coverage, true), hdr), 0.0);
  }
  return vec4f(sceneOutput(light, hdr), 1.0) * coverage;
}
