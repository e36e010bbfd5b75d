// The radar: buildings, enemies, supplies, teammates and the objective around the player, with the view pointing up.

import { type Entity, Quat, type ReadonlyVec3, type ReadonlyWorld, seatOf, Transform, Vec3 } from 'retake-engine';
import { element, type FrameContext } from 'retake-engine/client';
import { staticGeometry } from 'retake-engine/physics';
import { Health } from '../../sim/damage.ts';
import { Enemy } from '../../sim/enemies/enemy.ts';
import { Layer } from '../../sim/layers.ts';
import { levelFormat } from '../../sim/level/format.ts';
import { currentObjective } from '../../sim/objectives/objective.ts';
import { canTake, Pickup } from '../../sim/pickups.ts';
import { BledOut, Downed } from '../../sim/player/downed.ts';
import { Mark } from '../../sim/player/marks.ts';
import { Player } from '../../sim/player/player.ts';
import { hasMechanisms } from '../../sim/station/mission.ts';
import { shownYaw } from '../car-camera.ts';
import { colorOfSeat } from '../team/seat-colors.ts';
import { lookOf } from '../team/viewpoint.ts';
import { FloorPlan, STOREY } from './floor-plan.ts';

const SIZE = 192;
const RANGE = 38;
const PIXELS_PER_METRE = SIZE / 2 / RANGE;
const MAP_PIXELS_PER_METRE = 2;
/** Whatever has a top this high counts as a building. */
const BUILDING_HEIGHT = 2.6;
const OUTLINE_METRES = 0.5;
const REDRAWS_PER_SECOND = 30;
const COLORS = { building: '#8f9bc4', enemy: '#ff4a4a', pickup: '#ffe9a8', objective: '#5fe3f5', ink: '#11141f' };
const BLIPS = {
  pickup: { size: 1.6, staysAtRim: false },
  enemy: { size: 2, staysAtRim: false },
  objective: { size: 4, staysAtRim: true },
};
/** In pixels. Teammates and their marks stay at the rim. */
const TEAM = { radius: 10, markRadius: 6, stroke: 3, font: '700 17px Rajdhani, sans-serif' };
/** Of more enemies than `from`, one blip stands for all in a square of this many metres. */
const CROWD = { from: 300, square: 3 };
const SQUARES = Math.ceil((2 * RANGE) / CROWD.square);

type Blip = (typeof BLIPS)[keyof typeof BLIPS];

/** The whole level from above, drawn once. */
function drawMap(world: ReadonlyWorld): HTMLCanvasElement {
  const side = 2 * levelFormat.limits.reach * MAP_PIXELS_PER_METRE;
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
  private readonly maps = new WeakMap<ReadonlyWorld, HTMLCanvasElement | FloorPlan>();
  private readonly takenSquares = new Uint8Array(SQUARES * SQUARES);
  private drawnAt = -1;
  /** How far above or below the player it shows things, in metres. */
  private heightShown = Infinity;

  update(context: FrameContext, player: Entity): void {
    const { world, seconds } = context;
    const redraw = Math.floor(seconds * REDRAWS_PER_SECOND);
    if (redraw === this.drawnAt && this.maps.has(world)) return;
    if (!this.maps.has(world)) this.maps.set(world, hasMechanisms(world) ? new FloorPlan(world) : drawMap(world));
    this.drawnAt = redraw;

    const { graphics } = this;
    const { position } = world.store(Transform);

    const yaw = shownYaw({ ...context, look: lookOf(context, player) });

    graphics.reset();
    graphics.translate(SIZE / 2, SIZE / 2);
    graphics.rotate(yaw);
    graphics.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);

    this.drawGround(this.maps.get(world) as HTMLCanvasElement | FloorPlan, position.get(player));
    this.drawBlips(world, player);
    this.drawTeam(world, player, yaw);
    this.drawPlayer(seatOf(world, player));
  }

  private drawGround(map: HTMLCanvasElement | FloorPlan, [x, y, z]: Vec3): void {
    const { graphics } = this;
    const { reach } = levelFormat.limits;

    this.heightShown = map instanceof FloorPlan ? STOREY : Infinity;
    graphics.save();
    if (map instanceof FloorPlan) {
      Object.assign(graphics, { strokeStyle: COLORS.building, lineWidth: OUTLINE_METRES });
      graphics.translate(-x, -z);
      graphics.stroke(map.outlineAt(y));
    } else {
      graphics.globalAlpha = 0.4;
      graphics.drawImage(map, -reach - x, -reach - z, 2 * reach, 2 * reach);
    }
    graphics.restore();
  }

  private drawBlips(world: ReadonlyWorld, player: Entity): void {
    const { graphics } = this;
    const { position } = world.store(Transform);
    const objective = currentObjective(world);
    const offsetOf = (entity: Entity): Vec3 => Vec3.difference(position.get(entity), position.get(player));

    graphics.fillStyle = COLORS.pickup;
    for (const pickup of world.query(Pickup)) {
      const isLevel = Math.abs(offsetOf(pickup)[1]) < this.heightShown;
      if (isLevel && canTake(world, pickup, player)) this.drawBlip(offsetOf(pickup), BLIPS.pickup);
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
      if (Math.abs(position.y(enemy) - center[1]) >= this.heightShown) continue;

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

  private drawTeam(world: ReadonlyWorld, viewer: Entity, yaw: number): void {
    const { graphics } = this;
    const { position } = world.store(Transform);
    const offsetOf = (point: ReadonlyVec3): Vec3 => Vec3.difference(point, position.get(viewer));

    Object.assign(graphics, { lineWidth: TEAM.stroke, font: TEAM.font, textAlign: 'center', textBaseline: 'middle' });
    for (const player of world.query(Mark)) {
      this.traceCircle(offsetOf(world.store(Mark).position.get(player)), yaw, TEAM.markRadius);
      graphics.strokeStyle = colorOfSeat(seatOf(world, player));
      graphics.stroke();
    }

    for (const player of world.query(Player)) {
      if (player === viewer || world.has(player, BledOut)) continue;

      const seat = seatOf(world, player);
      this.traceCircle(offsetOf(position.get(player)), yaw, TEAM.radius);
      graphics.fillStyle = colorOfSeat(seat);
      graphics.strokeStyle = world.has(player, Downed) ? COLORS.enemy : COLORS.ink;
      graphics.fill();
      graphics.stroke();
      graphics.fillStyle = COLORS.ink;
      graphics.fillText(`${seat + 1}`, 0, 1);
    }
  }

  /** Leaves the origin at the circle's middle, upright, so that a number can be written there. */
  private traceCircle(offset: Vec3, yaw: number, radius: number): void {
    const { graphics } = this;
    const [x, , z] = Vec3.rotated(offset, Quat.euler(-yaw));
    const scale = Math.min(PIXELS_PER_METRE, (SIZE / 2 - radius - TEAM.stroke) / Vec3.lengthXZ(offset));

    graphics.setTransform(1, 0, 0, 1, SIZE / 2 + x * scale, SIZE / 2 + z * scale);
    graphics.beginPath();
    graphics.arc(0, 0, radius, 0, 2 * Math.PI);
  }

  private drawPlayer(seat: number): void {
    const { graphics } = this;

    graphics.setTransform(1, 0, 0, 1, SIZE / 2, SIZE / 2);
    graphics.fillStyle = colorOfSeat(seat);
    graphics.beginPath();
    graphics.moveTo(0, -9);
    graphics.lineTo(7, 7);
    graphics.lineTo(0, 3);
    graphics.lineTo(-7, 7);
    graphics.fill();
  }
}
