// Where enemies can be hit, and what they can see.

import { type Entity, entityOfSeat, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Pen, Wireframe } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { zoneCentre } from '../../sim/enemies/hit-zones.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { Mind } from '../../sim/enemies/mind.ts';

const ZONE_COLORS = { body: 0x4fd8eb, head: 0xff4040, weak: 0xffe040 } as const;
const CONE_COLOR = 0xffe040;
const SEEN_COLOR = 0xff4040;
const CONE_SEGMENTS = 10;
/** Heights above the feet, in metres. */
const CONE_HEIGHT = 0.3;
const CHEST_HEIGHT = 1.4;

export const hitZones: Wireframe = {
  label: 'Hit zones',
  onTop: true,

  draw(world: ReadonlyWorld, pen: Pen): void {
    for (const entity of world.query(Mind)) {
      const feet = world.store(Transform).position.get(entity);
      if (!pen.isNear(feet)) continue;

      const { radius, shoulder, zones } = KINDS[world.store(Enemy).kind[entity]].body;
      pen.cylinder(feet, radius, shoulder, ZONE_COLORS.body);
      for (const zone of zones)
        pen.sphere(zoneCentre(Vec3.create(), world, entity, zone), zone.radius, ZONE_COLORS[zone.name]);
    }
  },
};

function drawCone(world: ReadonlyWorld, pen: Pen, entity: Entity): void {
  const { sight, sightCone } = world.tuning(KINDS[world.store(Enemy).kind[entity]].tuning);
  const { facing } = world.store(Mind);
  const yaw = Math.atan2(-facing.x(entity), -facing.z(entity));
  const tip = Vec3.raised(world.store(Transform).position.get(entity), CONE_HEIGHT);
  let from = tip;

  for (let segment = 0; segment <= CONE_SEGMENTS; segment++) {
    const turn = ((segment / CONE_SEGMENTS - 0.5) * sightCone * Math.PI) / 180;
    const to = Vec3.moved(tip, Vec3.forward(yaw + turn), sight);
    pen.line(from, to, CONE_COLOR);
    from = to;
  }
  pen.line(from, tip, CONE_COLOR);
}

/** A line from each enemy that sees its quarry, and the cone of each that has not noticed anything yet. */
export const sight: Wireframe = {
  label: 'Sight',

  draw(world: ReadonlyWorld, pen: Pen): void {
    const { position } = world.store(Transform);
    const { kind, state } = world.store(Enemy);

    for (const entity of world.query(Mind)) {
      const feet = position.get(entity);
      if (!pen.isNear(feet)) continue;

      if (world.store(Mind).seesPlayer[entity]) {
        const quarry = entityOfSeat(world, world.store(Mind).quarry[entity]);
        const playerChest = Vec3.raised(position.get(quarry), CHEST_HEIGHT);
        pen.line(Vec3.raised(feet, KINDS[kind[entity]].body.shoulder), playerChest, SEEN_COLOR);
      } else if (state[entity] < EnemyState.chase) {
        drawCone(world, pen, entity);
      }
    }
  },
};
