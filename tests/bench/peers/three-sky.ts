// The sky as a three.js user would have it: a panorama, here painted with the clouds and the sun that Retake computes.

import {
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  Vector3,
} from 'three';
import { CLOUD_NOISE_SIZE, cloudNoise } from '../../../engine/render/passes/cloud-noise.ts';
import { CLOUD_COVER } from '../scenes/city-walk.ts';
import { SKY_COLOR, SUN_INTENSITY } from '../scenes/scenes.ts';

const { clamp, lerp, smoothstep } = MathUtils;

/** One of the two fields of the tiling noise, filtered. */
function noiseAt(noise: Uint8Array, field: number, u: number, v: number): number {
  const [x, y] = [u * CLOUD_NOISE_SIZE - 0.5, v * CLOUD_NOISE_SIZE - 0.5];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const wrap = (place: number): number => place & (CLOUD_NOISE_SIZE - 1);
  const texel = (column: number, row: number): number =>
    noise[(wrap(row) * CLOUD_NOISE_SIZE + wrap(column)) * 2 + field];
  const along = (row: number): number => lerp(texel(left, row), texel(left + 1, row), x - left);

  return lerp(along(top), along(top + 1), y - top) / 255;
}

/** As `shaders/scene/clouds.wgsl`, for a sky of one colour. `brightness` multiplies that colour. */
function cloudAt(noise: Uint8Array, { x, y, z }: Vector3, toSun: Vector3): { cover: number; brightness: number } {
  if (y <= 0) return { cover: 0, brightness: 0 };

  const [u, v] = [(x / (y + 0.16)) * 0.11, (z / (y + 0.16)) * 0.17];
  const wisps = noiseAt(noise, 1, u * 4.3, v * 4.3) - 0.5;
  const here = noiseAt(noise, 0, u, v) + wisps * 0.2;
  const sunwards = noiseAt(noise, 0, u + toSun.x * 0.022, v + toSun.z * 0.022) + wisps * 0.1;
  const depth = here - lerp(0.8, 0.2, CLOUD_COVER);
  const nearSun = (x * toSun.x + y * toSun.y + z * toSun.z) * 0.5 + 0.5;
  const lit = clamp(0.5 + (here - sunwards) * 5 - depth * 1.8, 0, 1);

  return {
    cover: smoothstep(depth, 0, 0.16) * smoothstep(y, 0, 0.14) * 0.92,
    brightness: lerp(0.7 + 0.04 * nearSun, 0.81 + 1.1 * nearSun ** 6, lit * lit),
  };
}

/** As `shaders/scene/sky.wgsl`. */
function sunAt(direction: Vector3, toSun: Vector3): number {
  const fromSun = direction.distanceTo(toSun);
  const disc = (1 - smoothstep(fromSun, 0.017, 0.021)) * 6;

  return SUN_INTENSITY * (disc + 0.4 * 2 ** (-fromSun * 26) + 0.07 * 2 ** (-fromSun * 6));
}

/** `toSun` is a unit vector. A panorama that lights surfaces leaves the sun out, since that is a light of its own. */
export function paintSky(width: number, toSun: Vector3, withSun: boolean): DataTexture {
  const height = width / 2;
  const noise = cloudNoise();
  const texels = new Uint16Array(width * height * 4).fill(DataUtils.toHalfFloat(1));
  const direction = new Vector3();

  for (let texel = 0; texel < width * height; texel++) {
    const longitude = (((texel % width) + 0.5) / width - 0.5) * 2 * Math.PI;
    const latitude = ((Math.floor(texel / width) + 0.5) / height - 0.5) * Math.PI;
    direction.setFromSphericalCoords(1, Math.PI / 2 - latitude, Math.PI / 2 - longitude);

    const { cover, brightness } = cloudAt(noise, direction, toSun);
    const sun = withSun ? sunAt(direction, toSun) : 0;
    for (const [channel, sky] of SKY_COLOR.entries()) {
      texels[texel * 4 + channel] = DataUtils.toHalfFloat(lerp(sky + sun, sky * brightness, cover));
    }
  }

  return Object.assign(new DataTexture(texels, width, height), {
    type: HalfFloatType,
    mapping: EquirectangularReflectionMapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
