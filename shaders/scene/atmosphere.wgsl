// The colour of the air: the sky's gradient, and the fog that fades things into it.

#include "./frame.wgsl"

// It holds the square root of light over `frame.skyRange`, which suits 8 bits.
@group(0) @binding(5) var skyMap: texture_cube<f32>;
@group(0) @binding(6) var skySampler: sampler;

// Roughness runs evenly over the mip levels. The last one is also the diffuse light.
const SKY_MAP_LAST_LEVEL: f32 = 4.0;
// Past these heights, in units of its falloff, the fog's density stays as it is.
const LOWEST_FOG: f32 = -4.0;
const HIGHEST_FOG: f32 = 30.0;

// From the world to a panorama that is turned. The nudge gives a zero vector a face of the cube.
fn inSky(direction: vec3f) -> vec3f {
  let turned = direction.x * frame.skyTurn + direction.z * vec2f(-frame.skyTurn.y, frame.skyTurn.x);
  return vec3f(turned.x, direction.y + 1e-6, turned.y);
}

fn skyLight(direction: vec3f, level: f32) -> vec3f {
  let stored = textureSampleLevel(skyMap, skySampler, inSky(direction), level).rgb;
  return stored * stored * frame.skyRange;
}

// The sky without sun or clouds. Below the horizon it keeps the horizon's colour.
fn skyGradient(direction: vec3f) -> vec3f {
  let height = max(direction.y, 0.0);
  let sunward = saturate(dot(direction, frame.sunDirection) * 0.5 + 0.5);
  let sunward2 = sunward * sunward;
  let sunward8 = sunward2 * sunward2 * sunward2 * sunward2;

  let haze = exp2(-5.5 * height);
  let sky = mix(frame.zenith, frame.horizon, haze);

  // A wide, dim glow that runs rosy over the blue, and inside it a low, bright one.
  let glow = haze * (0.16 * sunward2 + 0.84 * sunward8 * haze);
  return mix(sky, frame.glow, glow) + frame.glow * (0.035 * haze * haze);
}

// Integrates a density that falls off exponentially with height, along the ray from the camera. Where
// `outdoors` is 0, the air has the colour of the room's light.
fn applyFog(light: vec3f, ray: vec3f, range: f32, outdoors: f32) -> vec3f {
  let start = frame.fogHeightAtCamera;
  let end = clamp(start + ray.y * range * frame.fogFalloff, LOWEST_FOG, HIGHEST_FOG);
  let climb = select(end - start, 0.01, abs(end - start) < 0.01);
  let thickness = frame.fogDensityAtCamera * range * (1.0 - exp(-climb)) / climb;
  let amount = 1.0 - exp(-thickness);

  var air: vec3f;
  if (frame.panoramaTexels > 0.0) {
    air = skyLight(vec3f(ray.x, max(ray.y, 0.05), ray.z), 1.0);
  } else {
    air = skyGradient(ray);
  }

  // Near air mostly lies in the shade of the scene, so only deep fog takes the whole of the sun's glow.
  air = mix(frame.fogShade, air, 0.4 + 0.6 * amount);
#if !SUN_ONLY
  air = mix(frame.lightAtCamera, air, outdoors);
#endif
  return mix(light, air, amount);
}
