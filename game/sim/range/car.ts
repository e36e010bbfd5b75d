// The range's car.

import { defineSystem, type World } from 'retake-engine';

export function spawnCar(_world: World): void {}

export const driving = defineSystem('driving', () => {});
