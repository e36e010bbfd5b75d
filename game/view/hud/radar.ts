// The radar: buildings, enemies, supplies and the objective around the player, with the view pointing up.

import { type Entity, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { element, type FrameContext } from 'retake-engine/client';
import { staticGeometry } from 'retake-engine/physics';
import { Health } from '../../sim/damage.ts';
import { Enemy } from '../../sim/enemies/enemy.ts';
import { Layer } from '../../sim/layers.ts';
import { LIMITS } from '../../sim/level/schema.ts';
import { currentObjective } from '../../sim/objectives/objective.ts';
import { Pickup } from '../../sim/pickups.ts';
import { shownYaw } from '../car-camera.ts';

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
/** Of more enemies than `from`, one blip stands for all in a square of this many metres. */
const CROWD = { from: 300, square: 3 };
const SQUARES = Math.ceil((2 * RANGE) / CROWD.square);

type Blip = (typeof BLIPS)[keyof typeof BLIPS];

/** The whole level from above, drawn once. */
function drawMap(world: ReadonlyWorld): HTMLCanvasElement {
  const side = 2 * LIMITS.reach * MAP_PIXELS_PER_METRE;
  const map = element('canvas', { width: side, height: side });
  const graphics = map.getContext('2d') as CanvasRenderingContext2D;
  const { positions, indices } = staticGeometry(world, Layer.scenery);
  const vertexAt = (vertex: number): Vec3 => Vec3.read(Vec3.create(), positions, vertex);

  graphics.setTransform(MAP_PIXELS_PER_METRE, 0, 0, MAP_PIXELS_PER_METRE, side / 2, side / 2);
  graphics.fillStyle = COLORS.building;
  for (let index = 0; index < indices.length; index += 3) {
    const corners = Array.from(indices.subarray(index, index + 3), vertexAt);
    if (corners.some(([, y]) => y < BUILDING_HEIGHT)) continue;

    graphics.moveTo(corners[0][0], corners[0][2]);
    for (const [x, , z] of corners) graphics.lineTo(x, z);
  }
  graphics.fill();
  return map;
}

export class Radar {
  readonly canvas = element('canvas', { className: 'radar', width: SIZE, height: SIZE });
  private readonly graphics = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly maps = new WeakMap<ReadonlyWorld, HTMLCanvasElement>();
  private readonly takenSquares = new Uint8Array(SQUARES * SQUARES);
  private drawnAt = -1;

  update(context: FrameContext, player: Entity): void {
    const { world, seconds } = context;
    const redraw = Math.floor(seconds * REDRAWS_PER_SECOND);
    if (redraw === this.drawnAt && this.maps.has(world)) return;
    if (!this.maps.has(world)) this.maps.set(world, drawMap(world));
    this.drawnAt = redraw;

    const { graphics } = this;
    const { position } = world.store(Transform);

    graphics.reset();
    graphics.translate(SIZE / 2, SIZE / 2);
    graphics.rotate(shownYaw(context));
    graphics.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);

    const left = -LIMITS.reach - position.x(player);
    const top = -LIMITS.reach - position.z(player);
    graphics.globalAlpha = 0.4;
    graphics.drawImage(this.maps.get(world) as HTMLCanvasElement, left, top, 2 * LIMITS.reach, 2 * LIMITS.reach);
    graphics.globalAlpha = 1;

    this.drawBlips(world, player);
    this.drawPlayer();
  }

  private drawBlips(world: ReadonlyWorld, player: Entity): void {
    const { graphics } = this;
    const { position } = world.store(Transform);
    const { returnTicks } = world.store(Pickup);
    const objective = currentObjective(world);
    const offsetOf = (entity: Entity): Vec3 => Vec3.difference(position.get(entity), position.get(player));

    graphics.fillStyle = COLORS.pickup;
    for (const pickup of world.query(Pickup)) {
      if (returnTicks[pickup] === 0) this.drawBlip(offsetOf(pickup), BLIPS.pickup);
    }
    graphics.fillStyle = COLORS.enemy;
    this.drawEnemies(world, position.get(player));
    graphics.fillStyle = COLORS.objective;
    if (objective) this.drawBlip(offsetOf(objective), BLIPS.objective);
  }

  private drawEnemies(world: ReadonlyWorld, center: Vec3): void {
    const { position } = world.store(Transform);
    const { current } = world.store(Health);
    const enemies = world.query(Enemy);
    this.takenSquares.fill(0);

    for (const enemy of enemies) {
      const x = position.x(enemy) - center[0];
      const z = position.z(enemy) - center[2];
      if (current[enemy] <= 0 || Math.abs(x) >= RANGE || Math.abs(z) >= RANGE) continue;

      const square = Math.floor((z + RANGE) / CROWD.square) * SQUARES + Math.floor((x + RANGE) / CROWD.square);
      if (this.takenSquares[square] && enemies.length > CROWD.from) continue;

      this.takenSquares[square] = 1;
      this.drawBlip([x, 0, z], BLIPS.enemy);
    }
  }

  private drawBlip(offset: Vec3, { size, staysAtRim }: Blip): void {
    const [x, , z] = offset;
    const shrink = Math.min(1, (RANGE - size) / Vec3.lengthXZ(offset));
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
