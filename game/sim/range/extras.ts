// What the range has beyond its level file: a yard of things to try.

import type { Extras } from '../level/build.ts';
import { spawnCar } from './car.ts';
import { spawnCourse } from './car-course.ts';
import { spawnExhibits } from './exhibits.ts';
import { spawnMoguls } from './moguls.ts';
import { buildPen, connectPen } from './pen.ts';

export const rangeExtras: Extras = {
  beforeBake(context) {
    const { world } = context;

    spawnExhibits(world);
    spawnCar(world);
    spawnCourse(context);
    spawnMoguls(world);
    buildPen(world);
  },
  afterBake: ({ world }) => connectPen(world),
};
