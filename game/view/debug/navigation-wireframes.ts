// Where enemies can walk, and the ways that they are taking.

import { type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Pen, Wireframe } from 'retake-engine/client';
import { FlowField, type NavMesh, NavPoint } from 'retake-engine/nav';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { Hunt, Mind, Passage } from '../../sim/enemies/mind.ts';
import { navPointAt, terrainOf } from '../../sim/enemies/terrain.ts';

const WALL_COLOR = 0x40c0ff;
const SEAM_COLOR = 0x2a6a9a;
const LINK_COLOR = 0x60ff80;
const CHASE_COLOR = 0xff8030;
const STROLL_COLOR = 0xffffff;
/** Keeps a way clear of kerbs, in metres. */
const LIFT = 0.2;
const ARCH_HEIGHT = 1;
const ARCH_PARTS = 10;

/** The fields are the drawing's own, so that looking at paths moves no work out of the ticks. */
const fields = new WeakMap<NavMesh, FlowField>();

function fieldOf(world: ReadonlyWorld): FlowField {
  const { mesh } = terrainOf(world);
  const field = fields.get(mesh) ?? new FlowField(mesh);

  fields.set(mesh, field);
  return field;
}

/** An arch with a ball where it lands. */
function drawLink(pen: Pen, from: Vec3, to: Vec3): void {
  const at = (share: number): Vec3 => Vec3.raised(Vec3.mixed(from, to, share), 4 * ARCH_HEIGHT * share * (1 - share));

  for (let part = 0; part < ARCH_PARTS; part++)
    pen.line(at(part / ARCH_PARTS), at((part + 1) / ARCH_PARTS), LINK_COLOR);
  pen.sphere(to, LIFT, LINK_COLOR);
}

/** The mesh as it is now: a closed obstacle is a hole in it, and an open link an arch. */
export const navmesh: Wireframe = {
  label: 'Navmesh',

  draw(world: ReadonlyWorld, pen: Pen): void {
    const { walls, seams, links } = terrainOf(world).mesh.debugEdges();
    pen.lines(seams, SEAM_COLOR);
    pen.lines(walls, WALL_COLOR);

    for (let end = 0; end < links.length / 3; end += 2) {
      drawLink(pen, Vec3.read(Vec3.create(), links, end), Vec3.read(Vec3.create(), links, end + 1));
    }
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
      if (pace[entity] === 0 || world.has(entity, Passage) || !pen.isNear(position.get(entity))) continue;

      const isChasing = world.store(Enemy).state[entity] === EnemyState.chase;
      const field = isChasing ? fieldOf(world).leadTo(goal) : undefined;
      const corners = field?.path(new NavPoint().read(position, entity, polygon[entity])) ?? [waypoint.get(entity)];
      const points = [position.get(entity), ...corners].map((point) => Vec3.raised(point, LIFT));

      for (let index = 1; index < points.length; index++) {
        pen.line(points[index - 1], points[index], isChasing ? CHASE_COLOR : STROLL_COLOR);
      }
    }
  },
};
