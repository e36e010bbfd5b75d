// The radar: buildings, enemies, supplies and the objective around the player, with the view pointing up.

import { hypot, type ReadonlyWorld, Transform } from 'retake-engine';
import { element, type FrameContext } from 'retake-engine/client';
import { staticGeometry } from 'retake-engine/physics';
import { Health } from '../../sim/damage.ts';
import { Enemy } from '../../sim/enemies/enemy.ts';
import { Layer } from '../../sim/layers.ts';
import { LIMITS } from '../../sim/level/schema.ts';
import { currentObjective } from '../../sim/objectives/objective.ts';
import { Pickup } from '../../sim/pickups.ts';

const SIZE = 192;
const RANGE = 38;
const PIXELS_PER_METRE = SIZE / 2 / RANGE;
const MAP_PIXELS_PER_METRE = 2;
/** Whatever has a top this high counts as a building. */
const BUILDING_HEIGHT = 2.6;
const REDRAWS_PER_SECOND = 30;
const COLORS = { building: '#8f9bc4', enemy: '#ff4a4a', pickup: '#ffe9a8', objective: '#5fe3f5', player: '#ff7a1a' };
const BLIPS = {
  pickup: { size: 1.6, staysAtRim: false },
  enemy: { size: 2, staysAtRim: false },
  objective: { size: 4, staysAtRim: true },
};

type Blip = (typeof BLIPS)[keyof typeof BLIPS];

/** The whole level from above, drawn once. */
function drawMap(world: ReadonlyWorld): HTMLCanvasElement {
  const side = 2 * LIMITS.reach * MAP_PIXELS_PER_METRE;
  const map = element('canvas', { width: side, height: side });
  const graphics = map.getContext('2d') as CanvasRenderingContext2D;
  const { positions, indices } = staticGeometry(world, Layer.scenery);

  graphics.setTransform(MAP_PIXELS_PER_METRE, 0, 0, MAP_PIXELS_PER_METRE, side / 2, side / 2);
  graphics.fillStyle = COLORS.building;
  for (let index = 0; index < indices.length; index += 3) {
    const corners = Array.from(indices.subarray(index, index + 3), (vertex) => vertex * 3);
    if (corners.some((start) => positions[start + 1] < BUILDING_HEIGHT)) continue;

    graphics.moveTo(positions[corners[0]], positions[corners[0] + 2]);
    for (const start of corners) graphics.lineTo(positions[start], positions[start + 2]);
  }
  graphics.fill();
  return map;
}

export class Radar {
  readonly canvas = element('canvas', { className: 'radar', width: SIZE, height: SIZE });
  private readonly graphics = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly maps = new WeakMap<ReadonlyWorld, HTMLCanvasElement>();
  private drawnAt = -1;

  update({ world, look, seconds }: FrameContext, player: number): void {
    const redraw = Math.floor(seconds * REDRAWS_PER_SECOND);
    if (redraw === this.drawnAt && this.maps.has(world)) return;
    if (!this.maps.has(world)) this.maps.set(world, drawMap(world));
    this.drawnAt = redraw;

    const { graphics } = this;
    const { position } = world.store(Transform);

    graphics.reset();
    graphics.translate(SIZE / 2, SIZE / 2);
    graphics.rotate(look.yaw);
    graphics.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);

    const left = -LIMITS.reach - position[player * 3];
    const top = -LIMITS.reach - position[player * 3 + 2];
    graphics.globalAlpha = 0.4;
    graphics.drawImage(this.maps.get(world) as HTMLCanvasElement, left, top, 2 * LIMITS.reach, 2 * LIMITS.reach);
    graphics.globalAlpha = 1;

    this.drawBlips(world, player);
    this.drawPlayer();
  }

  private drawBlips(world: ReadonlyWorld, player: number): void {
    const { graphics } = this;
    const { position } = world.store(Transform);
    const { current } = world.store(Health);
    const { returnTicks } = world.store(Pickup);
    const objective = currentObjective(world);

    graphics.fillStyle = COLORS.pickup;
    for (const pickup of world.query(Pickup)) {
      if (returnTicks[pickup] === 0) this.drawBlip(position, player, pickup, BLIPS.pickup);
    }
    graphics.fillStyle = COLORS.enemy;
    for (const enemy of world.query(Enemy)) if (current[enemy] > 0) this.drawBlip(position, player, enemy, BLIPS.enemy);
    graphics.fillStyle = COLORS.objective;
    if (objective) this.drawBlip(position, player, objective, BLIPS.objective);
  }

  private drawBlip(position: ArrayLike<number>, player: number, entity: number, { size, staysAtRim }: Blip): void {
    const x = position[entity * 3] - position[player * 3];
    const z = position[entity * 3 + 2] - position[player * 3 + 2];
    const shrink = Math.min(1, (RANGE - size) / hypot(x, z));
    if (shrink === 1 || staysAtRim) this.graphics.fillRect(x * shrink - size / 2, z * shrink - size / 2, size, size);
  }

  private drawPlayer(): void {
    const { graphics } = this;

    graphics.setTransform(1, 0, 0, 1, SIZE / 2, SIZE / 2);
    graphics.fillStyle = COLORS.player;
    graphics.moveTo(0, -9);
    graphics.lineTo(7, 7);
    graphics.lineTo(0, 3);
    graphics.lineTo(-7, 7);
    graphics.fill();
  }
}
