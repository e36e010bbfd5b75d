// Where enemies can be hit, and what they can see.

import { type Entity, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Pen, Wireframe } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { zoneCentre } from '../../sim/enemies/hit-zones.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { Mind } from '../../sim/enemies/mind.ts';
import { Player } from '../../sim/player/player.ts';

const ZONE_COLORS = { body: 0x4fd8eb, head: 0xff4040, weak: 0xffe040 } as const;
const CONE_COLOR = 0xffe040;
const SEEN_COLOR = 0xff4040;
const CONE_SEGMENTS = 10;
/** Heights above the feet, in metres. */
const CONE_HEIGHT = 0.3;
const CHEST_HEIGHT = 1.4;

const feet = Vec3.create();
const from = Vec3.create();
const to = Vec3.create();

export const hitZones: Wireframe = {
  label: 'Hit zones',
  onTop: true,

  draw(world: ReadonlyWorld, pen: Pen): void {
    for (const entity of world.query(Mind)) {
      if (!pen.isNear(Vec3.read(feet, world.store(Transform).position, entity))) continue;

      const { radius, shoulder, zones } = KINDS[world.store(Enemy).kind[entity]].body;
      pen.cylinder(feet, radius, shoulder, ZONE_COLORS.body);
      for (const zone of zones) pen.sphere(zoneCentre(to, world, entity, zone), zone.radius, ZONE_COLORS[zone.name]);
    }
  },
};

function drawCone(world: ReadonlyWorld, pen: Pen, entity: Entity): void {
  const { sight, sightCone } = world.tuning(KINDS[world.store(Enemy).kind[entity]].tuning);
  const { facing } = world.store(Mind);
  const yaw = Math.atan2(-facing[entity * 3], -facing[entity * 3 + 2]);

  feet[1] += CONE_HEIGHT;
  Vec3.copy(from, feet);
  for (let segment = 0; segment <= CONE_SEGMENTS; segment++) {
    Vec3.fromAngles(to, yaw + ((segment / CONE_SEGMENTS - 0.5) * sightCone * Math.PI) / 180, 0);
    Vec3.scaleAndAdd(to, feet, to, sight);
    pen.line(from, to, CONE_COLOR);
    Vec3.copy(from, to);
  }
  pen.line(from, feet, CONE_COLOR);
}

/** A line from each enemy that sees the player, and the cone of each that has not noticed anything yet. */
export const sight: Wireframe = {
  label: 'Sight',

  draw(world: ReadonlyWorld, pen: Pen): void {
    const { position } = world.store(Transform);
    const { kind, state } = world.store(Enemy);

    for (const entity of world.query(Mind)) {
      if (!pen.isNear(Vec3.read(feet, position, entity))) continue;

      if (world.store(Mind).seesPlayer[entity]) {
        feet[1] += KINDS[kind[entity]].body.shoulder;
        Vec3.read(to, position, world.first(Player))[1] += CHEST_HEIGHT;
        pen.line(feet, to, SEEN_COLOR);
      } else if (state[entity] < EnemyState.chase) {
        drawCone(world, pen, entity);
      }
    }
  },
};
