// Lights a surface by the sky, the sun and the point and spot lights near it.

#include "./light-grid.wgsl"
#if !LOW || INDOORS
#include "./lamp-shadow.wgsl"
#endif
#include "./probes.wgsl"
#include "./surface.wgsl"
#include "./vectors.wgsl"

const DIELECTRIC_REFLECTANCE: f32 = 0.04;
// Keeps highlights finite, and wider than a pixel.
const SMOOTHEST: f32 = 0.07;
// Lights have about this size, squared, so that nothing is infinitely near one.
const BULB_RADIUS_SQUARED: f32 = 0.01;

struct Shading {
  normal: vec3f,
  view: vec3f,
  diffuse: vec3f,
  specular: vec3f,
  roughness: f32,
  facingView: f32,
}

fn prepareShading(point: Surface, view: vec3f) -> Shading {
  let metallic = saturate(point.metallic);
  return Shading(
    point.normal,
    view,
    point.baseColor * (1.0 - metallic),
    mix(vec3f(DIELECTRIC_REFLECTANCE), point.baseColor, metallic),
    clamp(point.roughness, SMOOTHEST, 1.0),
    clamp(dot(point.normal, view), 0.001, 1.0),
  );
}

// Lambert and GGX with Hammon's approximation of Smith visibility. Light units leave out the factor of π.
fn reflectLight(shading: Shading, toLight: vec3f) -> vec3f {
  let halfway = safeNormalize(toLight + shading.view);
  let facingLight = saturate(dot(shading.normal, toLight));
  let facingHalfway = saturate(dot(shading.normal, halfway));

  let alpha = shading.roughness * shading.roughness;
  let spread = alpha / (1.0 - facingHalfway * facingHalfway + facingHalfway * facingHalfway * alpha * alpha + 1e-7);
  let visibility = 0.5 / mix(2.0 * facingLight * shading.facingView, facingLight + shading.facingView, alpha);

  let grazing = 1.0 - saturate(dot(shading.view, halfway));
  let grazing2 = grazing * grazing;
  // Matt surfaces keep their colour against a low sun, where the full Fresnel term would bleach them.
  let edge = max(vec3f(1.0 - 0.85 * shading.roughness), shading.specular);
  let fresnel = mix(shading.specular, edge, grazing2 * grazing2 * grazing);

  return (shading.diffuse + fresnel * (spread * spread * visibility)) * facingLight;
}

// The split sum, with Karis's fit in place of a look-up table. Indoors a surface mirrors `baked` light, and no sky.
fn ambientLight(shading: Shading, skyOnNormal: vec3f, baked: vec4f) -> vec3f {
  let fit = shading.roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
  let edge = min(fit.x * fit.x, exp2(-9.28 * shading.facingView)) * fit.x + fit.y;
  let reflectance = max(shading.specular * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), vec3f(0.0));

  let mirrored = mix(reflect(-shading.view, shading.normal), shading.normal, shading.roughness * shading.roughness);
  let reflected = skyLight(mirrored, shading.roughness * SKY_MAP_LAST_LEVEL) * reflectance;
#if SUN_ONLY
  return (skyOnNormal * shading.diffuse + reflected) * frame.ambient;
#else
  let fromSky = skyOnNormal * shading.diffuse * baked.a + reflected * outdoorShare(baked.a);
  return fromSky * frame.ambient + baked.rgb * (shading.diffuse + reflectance);
#endif
}

// `normal` is the geometry's own. Contact shadows leave `unshadowed` of a light that casts none of its own.
fn localLight(shading: Shading, cell: vec3u, position: vec3f, normal: vec3f, unshadowed: f32) -> vec3f {
  var sum = vec3f(0.0);
  var remaining = lightGrid.columnsAndRows[cell.x].xy & lightGrid.columnsAndRows[cell.y].zw & lightGrid.slices[cell.z].xy;

  while ((remaining.x | remaining.y) != 0u) {
    let upper = remaining.x == 0u;
    let word = select(remaining.x, remaining.y, upper);
    let lowest = word & (~word + 1u);
    let number = bitNumber(lowest) + select(0u, 32u, upper);
    // The translator turns this into a read of each member, which ANGLE on Direct3D needs.
    let light = lightGrid.lights[number];
    remaining ^= select(vec2u(lowest, 0u), vec2u(0u, lowest), upper);

    let offset = light.position - position;
    let distance2 = dot(offset, offset);
    let toLight = safeNormalize(offset);
    let share = lightShare(light, toLight, distance2);

    if (share > 0.0 && dot(shading.normal, toLight) > 0.0) {
      var visibility = unshadowed;
#if !LOW || INDOORS
      if (f32(number) < lightGrid.lampMapCount) {
        visibility = lampVisibility(lightGrid.lampMaps[number], position, normal);
      }
#endif
      sum += reflectLight(shading, toLight) * light.color * (share * visibility / (distance2 + BULB_RADIUS_SQUARED));
    }
  }
  return sum;
}
