// Small levels whose light is known, and ways to read a bake of them.

import { defineLevelFormat } from 'retake-engine/level';
import { jobOfLevel } from '../../../engine/client/level/baked/level-job.ts';
import { shapeModel } from '../../../engine/client/level/shape-models.ts';
import { loadLevel } from '../../../engine/level/reading/read-level.ts';
import { bakeLight } from '../../../engine/light/baking/bake-light.ts';
import { LightMix } from '../../../engine/light/light-mix.ts';
import { Quat, Vec3 } from '../../../engine/math/vector.ts';

export const WALL = 0.2;
export const UP = [0, 1, 0];
/** As far off a surface as shaders read. */
const LIFT = 0.015;

export const block = (at, scale, more = {}) => ({ prefab: 'block', at, scale, tint: '#bcbcbc', ...more });
export const ground = block([0, -1, 0], [60, 1, 60]);

/** The walls and roof around a space of this size that stands on the ground, turned about its middle. */
export function room([width, height, depth], turn = 0, middle = [0, 0, 0]) {
  const placed = (at, scale) => block(Vec3.sum(middle, turned(at, turn)), scale, { turn });

  return [
    ...[-1, 1].map((side) => placed([(side * (width + WALL)) / 2, 0, 0], [WALL, height, depth + 2 * WALL])),
    ...[-1, 1].map((side) => placed([0, 0, (side * (depth + WALL)) / 2], [width + 2 * WALL, height, WALL])),
    placed([0, height, 0], [width + 2 * WALL, WALL, depth + 2 * WALL]),
  ];
}

export const turned = (point, degrees) => Vec3.rotated(point, Quat.euler((degrees * Math.PI) / 180));

export async function jobOf(fields, models = {}) {
  const text = JSON.stringify({ version: 2, name: 'Rooms', player: { at: [0, 0, 0] }, ...fields });
  const level = await loadLevel(defineLevelFormat(), { name: 'rooms.json', text });

  return jobOfLevel(level, ({ model }) => models[model] ?? shapeModel(model)).job;
}

/** Gives the light on a surface. The sky and the sun are white, and only the sources that are named shine. */
export function reader(result, ...sources) {
  const mix = new LightMix(result, [0, 0, 0]);
  mix.update((source) => (sources.includes(source.circuit ?? source) ? [1, 1, 1] : [0, 0, 0]));

  return (point, normal) => {
    const { light, sky } = mix.sample(Vec3.moved(point, normal, LIFT), normal);
    return { light, sky, total: (light[0] + light[1] + light[2]) / 3 + (sources.includes('sky') ? sky : 0) };
  };
}

export const bake = async (fields, models?) => bakeLight(await jobOf(fields, models));
