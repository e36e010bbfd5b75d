// Where enemies can walk, and the ways that they are taking.

import { type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Pen, Wireframe } from 'retake-engine/client';
import { FlowField, type NavMesh, NavPoint } from 'retake-engine/nav';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { Hunt, Mind } from '../../sim/enemies/mind.ts';
import { navPointAt, terrainOf } from '../../sim/enemies/terrain.ts';

const WALL_COLOR = 0x40c0ff;
const SEAM_COLOR = 0x2a6a9a;
const CHASE_COLOR = 0xff8030;
const STROLL_COLOR = 0xffffff;
/** Keeps a way clear of kerbs, in metres. */
const LIFT = 0.2;

/** The field is the drawing's own, so that looking at paths moves no work out of the ticks. */
const drawings = new WeakMap<NavMesh, ReturnType<NavMesh['debugEdges']> & { field: FlowField }>();

function drawingOf(world: ReadonlyWorld): NonNullable<ReturnType<typeof drawings.get>> {
  const { mesh } = terrainOf(world);
  const drawing = drawings.get(mesh) ?? { ...mesh.debugEdges(), field: new FlowField(mesh) };

  drawings.set(mesh, drawing);
  return drawing;
}

export const navmesh: Wireframe = {
  label: 'Navmesh',

  draw(world: ReadonlyWorld, pen: Pen): void {
    const { walls, seams } = drawingOf(world);
    pen.lines(seams, SEAM_COLOR);
    pen.lines(walls, WALL_COLOR);
  },
};

/** A chaser's whole way to the player, and any other walker's next waypoint. */
export const paths: Wireframe = {
  label: 'Paths',
  onTop: true,

  draw(world: ReadonlyWorld, pen: Pen): void {
    const { position } = world.store(Transform);
    const { waypoint, pace, polygon } = world.store(Mind);
    const { spot, spotPolygon } = world.single(Hunt);
    const goal = navPointAt(spot, spotPolygon);

    for (const entity of world.query(Mind)) {
      if (pace[entity] === 0 || !pen.isNear(position.get(entity))) continue;

      const isChasing = world.store(Enemy).state[entity] === EnemyState.chase;
      const field = isChasing ? drawingOf(world).field.leadTo(goal) : undefined;
      const corners = field?.path(new NavPoint().read(position, entity, polygon[entity])) ?? [waypoint.get(entity)];
      const points = [position.get(entity), ...corners].map((point) => Vec3.raised(point, LIFT));

      for (let index = 1; index < points.length; index++) {
        pen.line(points[index - 1], points[index], isChasing ? CHASE_COLOR : STROLL_COLOR);
      }
    }
  },
};
