// Generated scenes with one way from a start to a goal, and a real character and a walker to try it.

import { createSimulation, defineSim, Quat, type Random, Transform, Vec3, type World } from '../../../engine/index.ts';
import { FlowField, type NavMesh, NavPoint } from '../../../engine/nav/index.ts';
import {
  addCharacter,
  Character,
  loadPhysics,
  moveCharacter,
  physics,
  spawnShape,
} from '../../../engine/physics/index.ts';

export interface Box {
  size: Vec3;
  position: Vec3;
  yaw?: number;
  pitch?: number;
}

export interface Scene {
  name: string;
  boxes: Box[];
  /** From the start to the goal. */
  route: Vec3[];
}

const slab = (x: number, top: number, z: number, width: number, depth: number, thickness = 0.2): Box => ({
  size: [width, thickness, depth],
  position: [x, top - thickness / 2, z],
});

export function stairs(rise: number, tread: number, width: number, isSolid = true): Scene {
  const [top, length] = [12 * rise, 12 * tread];
  const steps = Array.from({ length: 12 }, (_, step) =>
    slab(0, (step + 1) * rise, -(step + 0.5) * tread, width, tread, isSolid ? (step + 1) * rise : 0.06),
  );
  return {
    name: `stairs of ${rise} by ${tread}, ${width} wide`,
    boxes: [slab(0, 0, 2, 4, 4), ...steps, slab(0, top, -length - 2, 4, 4)],
    route: [
      [0, 0, 2],
      [0, top, -length - 2],
    ],
  };
}

export function ramp(degrees: number, width: number): Scene {
  const pitch = (degrees * Math.PI) / 180;
  const [top, length] = [5 * Math.sin(pitch), 5 * Math.cos(pitch)];
  const position: Vec3 = [0, top / 2 - 0.1 * Math.cos(pitch), -length / 2 - 0.1 * Math.sin(pitch)];
  return {
    name: `ramp of ${degrees}°, ${width} wide`,
    boxes: [slab(0, 0, 2, 4, 4), { size: [width, 0.2, 5], position, pitch }, slab(0, top, -length - 2, 4, 4)],
    route: [
      [0, 0, 2],
      [0, top, -length - 2],
    ],
  };
}

export function door(width: number, height = 2.1, thickness = 0.3, sill = 0): Scene {
  const posts = [-1, 1].map((side) => slab(side * (width / 2 + 1.5), 4, 0, 3, thickness, 4));
  const lintel = slab(0, 4, 0, width, thickness, 4 - height - sill);
  return {
    name: `door of ${width} by ${height}, ${thickness} deep, with a sill of ${sill}`,
    boxes: [slab(0, 0, 0, 5, 9), ...posts, lintel, slab(0, sill, 0, width, thickness, 0.5)],
    route: [
      [0, 0, 3.5],
      [0, 0, -3.5],
    ],
  };
}

/** Three turns round a post. */
export function spiral(inner: number, width: number, risePerTurn: number, stepsPerTurn: number): Scene {
  const boxes = [slab(0, 0, 0, 2 * (inner + width) + 4, 2 * (inner + width) + 4)];
  const route: Vec3[] = [];
  const tread = (2 * Math.PI * (inner + width)) / stepsPerTurn;

  for (let step = 0; step <= 3 * stepsPerTurn; step++) {
    const [yaw, top] = [(2 * Math.PI * step) / stepsPerTurn, (risePerTurn * step) / stepsPerTurn];
    const [x, z] = [Math.cos(yaw) * (inner + width / 2), -Math.sin(yaw) * (inner + width / 2)];
    boxes.push({ ...slab(x, top, z, width, tread, 0.1), yaw });
    route.push([x, top, z]);
  }
  return {
    name: `spiral of ${inner} and ${width}, ${risePerTurn} in ${stepsPerTurn} steps`,
    boxes,
    route: route.slice(0, -3),
  };
}

/** The same scene, turned about the origin and moved. */
export function placed({ name, boxes, route }: Scene, yaw: number, offset: Vec3): Scene {
  const move = (place: Vec3) => Vec3.sum(Vec3.rotated(place, Quat.euler(yaw)), offset);
  return {
    name: `${name}, turned by ${yaw} at ${offset}`,
    boxes: boxes.map((box) => ({ ...box, position: move(box.position), yaw: (box.yaw ?? 0) + yaw })),
    route: route.map(move),
  };
}

/** The documented least width of a way, in metres. */
export const LEAST_WIDTH = 1;

export function randomScene(random: Random, kind: number): Scene {
  const pick = (least: number, most: number) => Math.round(random.between(least, most) * 100) / 100;
  const width = pick(LEAST_WIDTH, 1.8);
  const scene = [
    () => stairs(pick(0.1, 0.35), pick(0.2, 0.45), width, random.below(2) === 0),
    () => ramp(pick(25, 46), width),
    () => door(pick(LEAST_WIDTH, 1.3), pick(1.85, 2.2), pick(0.05, 3), random.below(2) * pick(0, 0.3)),
    () => spiral(pick(0.5, 3), pick(1.2, 3), pick(2.6, 4), 16 + random.below(30)),
  ][kind % 4]();
  return placed(scene, pick(0, 6.28), [pick(-15, 15), pick(-5, 5), pick(-15, 15)]);
}

/** Runs `use` on a world that holds the boxes. */
export async function withWorld<Result>(boxes: Box[], use: (world: World) => Result | Promise<Result>) {
  await loadPhysics();
  const build = ({ world }: { world: World }) => {
    for (const { size, position, yaw = 0, pitch = 0 } of boxes) {
      spawnShape(world, { kind: 'box', size }, { position, rotation: Quat.euler(yaw, pitch) });
    }
  };
  const match = await createSimulation(defineSim({ tick: { physics: [physics] }, scenarios: { build } }));

  try {
    match.step();
    return await use(match.world as World);
  } finally {
    match.dispose();
  }
}

/** Whether a default character gets along a route without jumping. */
export function characterWalks(world: World, [start, ...corners]: Vec3[]) {
  const entity = world.spawn();
  world.add(entity, Transform, { position: start });
  addCharacter(world, entity);
  const feet = () => world.store(Transform).position.get(entity);

  for (const corner of corners) {
    for (let ticks = Vec3.distanceXZ(feet(), corner) * 30 + 20; Vec3.distanceXZ(feet(), corner) > 0.1; ticks--) {
      if (ticks < 0) return false;

      const way = Vec3.normalized(Vec3.horizontal(Vec3.difference(corner, feet())));
      world.store(Character).velocity.setXZ(entity, way, 4);
      moveCharacter(world, entity);
    }
    if (Math.abs(feet()[1] - corner[1]) > 0.5) return false;
  }
  return true;
}

/** Whether a walker that follows a flow field gets from one place to the other. */
export function walkerArrives(mesh: NavMesh, from: Vec3, to: Vec3) {
  const [walker, target, corner] = [new NavPoint().read(from), new NavPoint().read(to), new NavPoint()];
  if (!mesh.locate(walker, 0.5) || !mesh.locate(target, 0.5)) return false;

  const field = new FlowField(mesh).leadTo(target);
  for (let steps = 0; steps < 5000 && field.steer(walker, corner); steps++) {
    if (Math.hypot(walker.x - target.x, walker.y - target.y, walker.z - target.z) < 0.2) return true;

    const share = 0.08 / Math.hypot(corner.x - walker.x, corner.z - walker.z);
    mesh.slide(walker, [(corner.x - walker.x) * share, 0, (corner.z - walker.z) * share]);
  }
  return false;
}
