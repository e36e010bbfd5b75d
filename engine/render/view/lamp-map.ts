// One lamp's cell of the shadow map, and the place from which it was drawn. `shaders/scene/lamp-shadow.wgsl` reads it.

import type { PassArea } from '../../gpu/device.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { type CameraView, PLANE_FLOATS } from './camera-view.ts';

/** A layer has this many cells to a side. */
const CELLS_ACROSS = 3;
export const MAPS_IN_LAYER = CELLS_ACROSS * CELLS_ACROSS;
export const LAMP_MAP_FLOATS = 20;
/** Puts every point at depth 0, where nothing shades it. */
export const NO_MAP = new Float32Array(LAMP_MAP_FLOATS).fill(1, LAMP_MAP_FLOATS - 4);

/** A cone that is wider than 63° to each side takes the six faces of a cube, as a point light does. */
const WIDEST_SINGLE_COSINE = 0.45;
/** A face sees this many texels past its share of the light on each side, for the filter. */
const BORDER_TEXELS = 4;
/** The range over the near plane's distance. More would leave 16 bits of depth too coarse at the far end. */
const DEPTH_RATIO = 160;
const NARROWEST_SPREAD = 0.01;
/** From one frame to the next, a lamp may move this many metres, turn this many radians and gain this share of its range. */
const MOST_DRIFT = 1;
const MOST_TURN = 0.8;
const MOST_GROWTH = 0.25;

export interface Lamp {
  readonly position: ReadonlyVec3;
  readonly direction: ReadonlyVec3;
  readonly range: number;
  /** Of the cone's half angle. -1 for a point light. */
  readonly cosine: number;
  /** Whether it shone without a shadow in the last frame. */
  readonly wasShining?: boolean;
}

/** A pyramid with the lamp at its tip. */
export class LampFace {
  /** World space to clip space. */
  readonly matrix = new Float32Array(16);
  /** The four sides and the far end. */
  readonly planes = new Float32Array(5 * PLANE_FLOATS);
  /** A hash of the casters that it was drawn with. Undefined until it is drawn. */
  drawn: number | undefined;
  drawnInFrame = 0;

  readonly area: PassArea;
  /** The tip, and the four far corners. */
  readonly #corners: ReadonlyVec3[];

  constructor(lamp: Lamp, forward: ReadonlyVec3, up: ReadonlyVec3, spread: number, area: PassArea) {
    const { position, range } = lamp;
    const right = Vec3.crossProduct(forward, up);
    const [scale, shift] = depthTerms(lamp);
    const across = Vec3.scaled(right, innerShare(area.width) / spread);
    const above = Vec3.scaled(up, innerShare(area.height) / spread);

    for (const [row, axis] of [across, above, Vec3.scaled(forward, scale), forward].entries()) {
      for (let column = 0; column < 3; column++) this.matrix[column * 4 + row] = axis[column];
      this.matrix[12 + row] = (row === 2 ? shift : 0) - Vec3.dot(axis, position);
    }

    const sides = [across, above].flatMap((axis) => [1, -1].map((side) => Vec3.moved(forward, axis, side)));
    for (const [plane, side] of sides.entries()) {
      const normal = Vec3.normalized(side);
      this.planes.set([...normal, -Vec3.dot(normal, position)], plane * PLANE_FLOATS);
    }
    this.planes.set([...Vec3.scaled(forward, -1), range + Vec3.dot(forward, position)], 4 * PLANE_FLOATS);

    const end = Vec3.moved(position, forward, range);
    const edges = [1, -1].map((side) => Vec3.moved(end, right, side * spread * range));
    this.#corners = [
      position,
      ...edges.flatMap((edge) => [1, -1].map((side) => Vec3.moved(edge, up, side * spread * range))),
    ];
    this.area = area;
  }

  isInView({ planes }: CameraView): boolean {
    for (let plane = 0; plane < planes.length; plane += PLANE_FLOATS) {
      const isInside = ([x, y, z]: ReadonlyVec3): boolean =>
        planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z + planes[plane + 3] >= 0;

      if (!this.#corners.some(isInside)) return false;
    }
    return true;
  }
}

export class LampMap {
  readonly lamp: Lamp;
  /** Counted over all the lamps' layers. */
  readonly cell: number;
  readonly mapSize: number;
  readonly faces: LampFace[];
  /** The `LampMap` of the shader, but for its layer. */
  readonly #floats: number[];

  constructor(lamp: Lamp, cell: number, mapSize: number) {
    const size = Math.floor(mapSize / CELLS_ACROSS);
    const x = (cell % CELLS_ACROSS) * size;
    const y = Math.floor((cell % MAPS_IN_LAYER) / CELLS_ACROSS) * size;
    const isCube = lamp.cosine < WIDEST_SINGLE_COSINE;
    const [width, height] = isCube ? [Math.floor(size / 3), Math.floor(size / 2)] : [size, size];
    const spread = isCube ? 1 : Math.max(Math.tan(Math.acos(lamp.cosine)), NARROWEST_SPREAD);
    const forward: ReadonlyVec3 = isCube ? [0, 0, 1] : lamp.direction;
    const right = Vec3.normalized(Vec3.crossProduct(forward, Math.abs(forward[1]) > 0.99 ? [1, 0, 0] : [0, 1, 0]));
    const up = Vec3.crossProduct(right, forward);
    const [scale, shift] = depthTerms(lamp);

    this.lamp = lamp;
    this.cell = cell;
    this.mapSize = mapSize;
    this.faces = isCube
      ? [0, 1, 2, 3, 4, 5].map((face) => {
          const [column, row] = [face % 3, Math.floor(face / 3)];
          const area = { x: x + column * width, y: y + row * height, width, height };
          return new LampFace(lamp, unitVector(column, 1 - 2 * row), unitVector((column + 2) % 3, 1), 1, area);
        })
      : [new LampFace(lamp, forward, up, spread, { x, y, width, height })];

    // biome-ignore format: one row of the struct a line
    this.#floats = [
      ...lamp.position, 0,
      ...right, scale,
      ...up, shift,
      ...forward, isCube ? 0 : spread,
      x + width / 2, y + height / 2, width, height,
    ];
  }

  /** The lamps' layers of the shadow map start at `firstLayer`. */
  layer(firstLayer: number): number {
    return firstLayer + Math.floor(this.cell / MAPS_IN_LAYER);
  }

  write(out: Float32Array, start: number, firstLayer: number): void {
    out.set(this.#floats, start);
    out[start + 3] = this.layer(firstLayer);
  }
}

/** 0 for the same lamp, and more than 1 for two that cannot be one lamp in two frames. */
export function misfit(first: Lamp, second: Lamp): number {
  return Math.max(
    Vec3.distance(first.position, second.position) / MOST_DRIFT,
    Math.abs(first.range - second.range) / (MOST_GROWTH * first.range),
    Vec3.distance(first.direction, second.direction) / MOST_TURN,
    Math.abs(Math.acos(first.cosine) - Math.acos(second.cosine)) / MOST_TURN,
  );
}

/** A point's depth in the map is `scale + shift / distance`, with the distance along the face's axis. */
function depthTerms({ range }: Lamp): [scale: number, shift: number] {
  return [DEPTH_RATIO / (DEPTH_RATIO - 1), -range / (DEPTH_RATIO - 1)];
}

function innerShare(texels: number): number {
  return 1 - (2 * BORDER_TEXELS) / texels;
}

function unitVector(axis: number, sign: number): Vec3 {
  const vector = Vec3.create();

  vector[axis] = sign;
  return vector;
}
