// What the rest of the game asks of enemies.

export { Enemy } from './enemy.ts';
export { castEnemies, enemiesNear } from './hit-zones.ts';
export { placeEnemies, prepareEnemies } from './spawn.ts';
export { crowdDrag } from './walk.ts';
