// Where enemies can walk, and the ways that they are taking.

import { type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Pen, Wireframe } from 'retake-engine/client';
import { FlowField, type NavMesh, NavPoint } from 'retake-engine/nav';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { Hunt, Mind } from '../../sim/enemies/mind.ts';
import { terrainOf } from '../../sim/enemies/terrain.ts';

const WALL_COLOR = 0x40c0ff;
const SEAM_COLOR = 0x2a6a9a;
const CHASE_COLOR = 0xff8030;
const STROLL_COLOR = 0xffffff;
/** Keeps a way clear of kerbs, in metres. */
const LIFT = 0.2;

/** The field is the drawing's own, so that looking at paths moves no work out of the ticks. */
const drawings = new WeakMap<NavMesh, ReturnType<NavMesh['debugEdges']> & { field: FlowField }>();

const place = new NavPoint();
const from = Vec3.create();
const to = Vec3.create();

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
    const { spot, spotPolygon } = world.store(Hunt);
    const pack = world.first(Hunt);

    for (const entity of world.query(Mind)) {
      if (pace[entity] === 0 || !pen.isNear(Vec3.read(from, position, entity))) continue;

      const isChasing = world.store(Enemy).state[entity] === EnemyState.chase;
      const field = isChasing ? drawingOf(world).field.leadTo(place.read(spot, pack, spotPolygon[pack])) : undefined;
      const corners = field?.path(place.read(position, entity, polygon[entity])) ?? [Vec3.read(to, waypoint, entity)];

      from[1] += LIFT;
      for (const corner of corners) {
        corner[1] += LIFT;
        pen.line(from, corner, isChasing ? CHASE_COLOR : STROLL_COLOR);
        Vec3.copy(from, corner);
      }
    }
  },
};
