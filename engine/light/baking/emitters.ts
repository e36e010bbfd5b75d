// Lamps and brightly glowing surfaces in one form, and the light that each sends to a place.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { isLive, type Lamp } from '../lamp.ts';
import { type BakeScene, circuitOf } from './bake-scene.ts';
import { GLOW } from './glow-kinds.ts';
import { Patches } from './patches.ts';
import { MISSED } from './ray-tree.ts';

/** A surface's light ends where it is this dim. */
const FAINTEST = 0.0005;
const FARTHEST = 30;
/** With more glowing patches than this, each ends sooner, which bounds the work. */
const MANY_GLOWS = 500;
/** Metres before a lamp within which its housing may be. It is less than a wall is thick. */
const HOUSING = 0.18;
const SHARPEST_CONE_EDGE = 1e-3;

export interface Emitter {
  readonly position: ReadonlyVec3;
  /** What a surface gets at one metre. */
  readonly color: ReadonlyVec3;
  readonly range: number;
  readonly circuit: number;
  /** Its direct light is the renderer's to draw. */
  readonly isLive: boolean;
  /** Its size, squared, which keeps its light finite. */
  readonly size: number;
  readonly housing: number;
  /** The share that it sends in a direction. */
  spread(direction: ReadonlyVec3): number;
}

/** With the renderer's own falloff and cone, so that a lamp looks the same baked and live. */
export function lampEmitter(lamp: Lamp, { circuits, grid }: BakeScene): Emitter {
  const { position, color, intensity, range, cone } = lamp;
  const edge = Math.cos(cone?.outer ?? 0);
  const fade = Math.max(Math.cos(cone?.inner ?? 0) - edge, SHARPEST_CONE_EDGE);

  return {
    position,
    color: Vec3.scaled(color, intensity),
    range,
    circuit: circuits.indexOf(lamp.circuit),
    isLive: isLive(lamp),
    // A probe that happens to stand beside it must not light its whole cell.
    size: (grid.spacing / 2) ** 2,
    housing: HOUSING,
    spread: (direction) =>
      cone ? Math.min(Math.max((Vec3.dot(cone.direction, direction) - edge) / fade, 0), 1) ** 2 : 1,
  };
}

/** One for each patch of surface whose glow is baked as lamps. */
export function glowEmitters(scene: BakeScene): Emitter[] {
  const { grid, triangles } = scene;
  const patches = new Patches(grid, scene.walls);

  for (let triangle = 0; triangle < triangles.count; triangle++) {
    if (scene.glowKinds[triangle] !== GLOW.asLamps) continue;

    const corners = [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), triangles.corners, triangle * 3 + corner));
    const front = Vec3.read(Vec3.create(), triangles.normals, triangle);
    const glow = Vec3.read(Vec3.create(), triangles.glows, triangle);

    for (const normal of triangles.isTwoSided[triangle] ? [front, Vec3.scaled(front, -1)] : [front]) {
      for (const [middle, area] of splitUp(corners, triangles.areas[triangle], grid.spacing / 2)) {
        const patch = patches.at(middle, normal, circuitOf(scene, triangle));

        Vec3.scaleAndAdd(patch.glow, patch.glow, glow, area / Math.PI);
        patch.weight += area;
      }
    }
  }

  const faintest = FAINTEST * Math.max(patches.all.length / MANY_GLOWS, 1);
  return patches.all.map(({ point, normal, glow, weight, circuit }) => ({
    position: point,
    color: glow,
    range: Math.min(Math.sqrt(Math.max(...glow) / faintest), FARTHEST),
    circuit,
    isLive: false,
    size: Math.max(weight / Math.PI, (grid.spacing / 4) ** 2),
    housing: 0,
    spread: (direction) => Math.max(Vec3.dot(normal, direction), 0),
  }));
}

/** The middle and area of each part of a triangle, cut until no side is longer than `longest`. */
function* splitUp(corners: readonly Vec3[], area: number, longest: number): Generator<[Vec3, number]> {
  const sides = corners.map((corner, index) => Vec3.distance(corner, corners[(index + 1) % 3]));
  const start = sides.indexOf(Math.max(...sides));
  const [from, to, apex] = [0, 1, 2].map((step) => corners[(start + step) % 3]);
  const halfway = Vec3.mixed(from, to, 0.5);

  if (sides[start] <= longest) {
    yield [Vec3.mixed(halfway, apex, 1 / 3), area];
    return;
  }
  yield* splitUp([from, halfway, apex], area / 2, longest);
  yield* splitUp([halfway, to, apex], area / 2, longest);
}

/** The share of the emitter's colour that a surface at `place` gets, with shadows. */
export function lightFrom(emitter: Emitter, place: ReadonlyVec3, normal: ReadonlyVec3, scene: BakeScene): number {
  const { position, range, size, housing } = emitter;
  const offset = Vec3.difference(position, place);
  const distance = Vec3.length(offset);
  const facing = Vec3.dot(normal, offset) / distance;
  if (!(facing > 0 && distance < range)) return 0;

  const toward = Vec3.scaled(offset, 1 / distance);
  const sent = emitter.spread(Vec3.scaled(toward, -1));
  if (sent === 0) return 0;

  const blocker = scene.tree.cast(place, toward, distance - housing);
  // A lamp may stand inside its own glowing shade.
  const isShade =
    blocker !== MISSED && scene.glowKinds[blocker] !== GLOW.none && distance - scene.tree.distance < 2 * housing;
  if (blocker !== MISSED && !isShade) return 0;

  return (facing * sent * (1 - (distance / range) ** 4) ** 2) / (distance * distance + size);
}
