// The range's jointed and moving exhibits.

import { defineSystem, type World } from 'retake-engine';

export function spawnExhibits(_world: World): void {}

export const exhibits = defineSystem('exhibits', () => {});
