// Draws lit surfaces. MAPS adds textures. CUTOUT adds all that needs `discard`, which slows depth testing.
// VALUES is for a user's material that declares values, textures or a vertex function.

#variant rigidPlain
#variant posedPlain POSED
#variant rigidTextured MAPS
#variant posedTextured POSED MAPS
#variant rigidCutout MAPS CUTOUT
#variant posedCutout POSED MAPS CUTOUT

#include "./placement.wgsl"
#include "./lighting.wgsl"
#include "./sun-shadow.wgsl"
#include "./output.wgsl"
#if !SUN_ONLY
#include "./contact-shadow.wgsl"
#endif
#if !LOW || INDOORS
#include "./beams.wgsl"
#endif
#if MAPS
#include "./material.wgsl"
#endif
#if VALUES
#include "./material-vertex.wgsl"
#endif
#hook surface "./default-surface.wgsl"

// The range of emissive strength, in doublings, that `engine/render/models/pack-vertices.ts` stores.
const DIMMEST_EMISSIVE: f32 = -6.0;
const EMISSIVE_DOUBLINGS: f32 = 16.0;
const FLASH_BRIGHTNESS: f32 = 2.0;
// An orthographic camera sees the beams in this many metres before a surface.
const ORTHO_BEAM_DEPTH: f32 = 60.0;

// With multisampling, the middle of a pixel may lie far outside a thin triangle. `centroid` keeps a value within the
// triangle's own, but spoils its derivatives, so texture coordinates and the position that a material sees go without.
struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(perspective, centroid) positionAndUnlit: vec4f,
  @location(1) @interpolate(perspective, centroid) normalAndRoughness: vec4f,
  @location(2) @interpolate(perspective, centroid) color: vec4f,
  @location(3) @interpolate(perspective, centroid) emissiveAndMetallic: vec4f,
  @location(4) @interpolate(perspective, centroid) flash: vec4f,
#if MAPS
  @location(5) uvs: vec4f,
#endif
#if LOW && !UNLIT
  @location(6) skyOnNormal: vec3f,
#endif
#if MAPS && !LOW
  @location(6) @interpolate(perspective, centroid) tangent: vec4f,
  @location(9) smoothPosition: vec3f,
#endif
#if CUTOUT
  @location(7) opacityAndHandedness: vec2f,
#endif
#if VALUES
  @location(8) @interpolate(flat) instance: u32,
#endif
}

// A cubic within 0.2% of the sRGB curve.
fn linearFromSrgb(color: vec3f) -> vec3f {
  return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}

@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
#if VALUES
  let placed = placeWithMaterial(vertex);
#else
  let placed = place(vertex);
#endif
  let tint = linearFromSrgb(placed.tint.rgb);
  let emissive = vertex.emissive.rgb * vertex.emissive.rgb * exp2(DIMMEST_EMISSIVE + vertex.emissive.a * EMISSIVE_DOUBLINGS);

  var output: Varyings;
  output.clip = frame.viewProjection * vec4f(placed.position, 1.0);
  output.positionAndUnlit = vec4f(placed.position, vertex.finish.z);
  output.normalAndRoughness = vec4f(placed.normal, vertex.finish.y);
  output.color = vec4f(vertex.color.rgb * vertex.color.rgb * tint, vertex.color.a);
  output.emissiveAndMetallic = vec4f(emissive * tint, vertex.finish.x);
  output.flash = vec4f(linearFromSrgb(placed.flash.rgb) * FLASH_BRIGHTNESS, placed.flash.a);
#if MAPS
  output.uvs = vertex.uvs;
#endif
#if LOW && !UNLIT
  output.skyOnNormal = skyOnSurface(placed.normal);
#endif
#if MAPS && !LOW
  output.tangent = placed.tangent;
  output.smoothPosition = placed.position;
#endif
#if CUTOUT
  output.opacityAndHandedness = vec2f(placed.tint.a, placed.handedness);
#endif
#if VALUES
  output.instance = splitReference(vertex).x;
#endif
  return output;
}

#if MAPS
fn applyMaps(base: Surface, input: Varyings) -> Surface {
  let uvs = input.uvs;
  var mapped = base;

  let color = textureSample(baseColorMap, baseColorSampler, mapUv(material.baseColor, uvs));
  mapped.baseColor *= color.rgb;
  mapped.alpha *= color.a;

#if !LOW
  if (material.metallicRoughness.v.w > 0.5) {
    let texel = textureSample(metallicRoughnessMap, metallicRoughnessSampler, mapUv(material.metallicRoughness, uvs));
    mapped.roughness *= texel.g;
    mapped.metallic *= texel.b;

    // As `asMetal` in `engine/model/gltf/specular-glossiness.ts`.
    if (material.specularGlossiness.w >= 0.0) {
      let given = texel * material.specularGlossiness;
      let reflected = max(given.rgb - 0.04, vec3f(0.0));
      let most = max(reflected.r, max(reflected.g, reflected.b));
      let total = reflected + mapped.baseColor * saturate(1.0 - most / 0.96);

      mapped.metallic = most / max(max(total.r, 1e-6), max(total.g, total.b));
      mapped.baseColor = total + 0.04 * mapped.metallic;
      mapped.roughness = 1.0 - given.a;
    }
  }
  if (material.normal.v.w > 0.5) {
    let texel = textureSample(normalMap, normalSampler, mapUv(material.normal, uvs)).xyz * 2.0 - 1.0;
    let along = safeNormalize(input.tangent.xyz);
    let tilt = along * texel.x + cross(base.normal, along) * (input.tangent.w * texel.y);
    mapped.normal = safeNormalize(tilt * material.normalScale + base.normal * texel.z);
  }
  if (material.occlusion.v.w > 0.5) {
    let texel = textureSample(occlusionMap, occlusionSampler, mapUv(material.occlusion, uvs));
    mapped.occlusion = mix(1.0, texel.r, material.occlusionStrength);
  }
  if (material.emissive.v.w > 0.5) {
    mapped.emissive *= textureSample(emissiveMap, emissiveSampler, mapUv(material.emissive, uvs)).rgb;
  }
#endif
  return mapped;
}
#endif

@fragment
fn fragmentMain(input: Varyings, @builtin(front_facing) windsForward: bool) -> @location(0) vec4f {
  let position = input.positionAndUnlit.xyz;
  let toCamera = frame.cameraPosition - position;
  let view = select(safeNormalize(toCamera), -frame.cameraForward, frame.orthoHalfSize.y > 0.0);
  // An orthographic camera's fog starts at its focus.
  let range = max(dot(toCamera, view), 0.0);
  let noise = pixelNoise(input.clip.xy);

  var side = 1.0;
  var uv = vec2f(0.0);
#if !LOW
  side = select(-1.0, 1.0, windsForward);
#endif
#if CUTOUT
  side *= sign(input.opacityAndHandedness.y);
#endif
  let normal = safeNormalize(input.normalAndRoughness.xyz);

  var point = Surface(
    input.color.rgb,
    input.color.a,
    normal,
    input.emissiveAndMetallic.w,
    input.emissiveAndMetallic.rgb,
    input.normalAndRoughness.w,
    1.0,
  );
#if MAPS
  uv = input.uvs.xy;
  point = applyMaps(point, input);
#endif
  point.normal *= side;
#if VALUES
  retakeLoadValues(input.instance);
#endif
#if MAPS && !LOW
  let smoothPosition = input.smoothPosition;
#else
  let smoothPosition = position;
#endif
  point = surface(SurfaceInput(smoothPosition, view, uv, frame.timeSeconds), point);

#if CUTOUT
  let hiddenSide = side < 0.0 && material.doubleSided < 0.5;
  if (hiddenSide || point.alpha < material.alphaCutoff || input.opacityAndHandedness.x <= noise * 0.998) {
    discard;
  }
#endif

  var light = point.baseColor;
  var outdoors = frame.cameraOutdoors;
#if !UNLIT
  if (input.positionAndUnlit.w < 0.5) {
    let shading = prepareShading(point, view);
#if LOW
    let skyOnNormal = input.skyOnNormal;
#else
    let skyOnNormal = skyOnSurface(point.normal);
#endif
    var baked = OPEN_AIR;
#if !LOW || INDOORS
    if (frame.probesPerMetre > 0.0) {
      baked = bakedLight(position, normal * side, point.normal);
      outdoors = max(outdoors, outdoorShare(baked.a));
    }
#endif
    light = ambientLight(shading, skyOnNormal, baked) * point.occlusion;
#if !SUN_ONLY
    if (frame.hasLightGrid > 0.0) {
      let cell = viewCell(position);
      let contact = contactVisibility(cell, position, normal.y * side);
      light = light * contact + localLight(shading, cell, position, normal * side, 0.5 + 0.5 * contact);
    }
#endif
    light += point.emissive;

    if (dot(point.normal, frame.sunDirection) > 0.0) {
      let visibility = sunVisibility(position, normal * side, length(toCamera));
      if (visibility > 0.0) {
        light += reflectLight(shading, frame.sunDirection) * frame.sunLight * visibility;
      }
    }
  }
#endif

  light = applyFog(mix(light, input.flash.rgb, input.flash.a), -view, range, outdoors);
#if !LOW || INDOORS
  if (frame.hasLightGrid > 0.0) {
    let depth = select(range, ORTHO_BEAM_DEPTH, frame.orthoHalfSize.y > 0.0);
    light += beamLight(position + view * depth, -view, depth, input.clip.xy);
  }
#endif
  return vec4f(finishLight(light, noise), saturate(point.alpha));
}
