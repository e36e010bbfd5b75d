// The range's pen, whose routes open and close. Stepping on its pad lets shamblers loose inside. They come by the gate
// while it is open; while it is shut they jump or take the lift onto the ledge, and drop from there.

import {
  Appearance,
  clamp,
  defineComponent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  toTicks,
  Vec3,
  type World,
} from 'retake-engine';
import { NavLink, NavObstacle } from 'retake-engine/nav';
import { addBody } from 'retake-engine/physics';
import { Mind } from '../enemies/mind.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import { navPointAt, PLACEMENT_REACH, terrainOf } from '../enemies/terrain.ts';
import { Layer } from '../layers.ts';
import { Platform, Surface } from '../level/scenery.ts';
import { standingPlayers } from '../player/team.ts';

export const PenTuning = defineTuning('game.Pen', {
  openSeconds: f32(4, { min: 0, max: 60, unit: 's' }),
  shutSeconds: f32(6, { min: 0, max: 60, unit: 's' }),
  gateSpeed: f32(3, { min: 0.5, max: 20, unit: 'm/s' }),
});

/** The gate's leaf. It sinks into the ground to open. */
const PenGate = defineComponent('game.PenGate', {});
/** The obstacle that stands for the leaf while any of it is up. */
const PenGateway = defineComponent('game.PenGateway', {});

/** A box that stands on `at`. */
interface Block {
  readonly at: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  readonly tint: number;
}

const WALL_HEIGHT = 1.1;
const LEDGE_HEIGHT = 2.2;
const WALL_TINT = 0xb8bcc4;

const WALLS: readonly Block[] = [
  { at: [12.4, 0, 27.4], size: [0.4, WALL_HEIGHT, 12.8], tint: WALL_TINT },
  { at: [22.6, 0, 29.4], size: [0.4, WALL_HEIGHT, 8.8], tint: WALL_TINT },
  { at: [17.5, 0, 33.6], size: [9.8, WALL_HEIGHT, 0.4], tint: WALL_TINT },
  { at: [17.1, 0, 21.2], size: [3, WALL_HEIGHT, 0.4], tint: WALL_TINT },
  { at: [20.7, 0, 23], size: [4.2, LEDGE_HEIGHT, 4], tint: 0x8fa3bd },
];
const GATE: Block = { at: [14.1, 0, 21.2], size: [3, WALL_HEIGHT, 0.2], tint: 0xe0662a };
const LIFT: Block = { at: [21.3, -0.15, 26.05], size: [2, 0.2, 2], tint: 0xe8c23a };
const PAD: Block = { at: [15.5, 0, 16.5], size: [1.6, 0.04, 1.6], tint: 0xd03a30 };
const LIFT_SECONDS = 2.5;
/** Makes the gate the better way from everywhere in the pen, in metres. */
const CLIMBING_COST = 4;
const STARTS: readonly ReadonlyVec3[] = [
  [14, 0, 32],
  [16, 0, 32.5],
  [19.5, 0, 32.5],
  [21.5, 0, 32],
];

function spawnLook(world: World, { at, size, tint }: Block): Entity {
  const entity = world.spawn();
  world.add(entity, Transform, { position: at, scale: size });
  world.add(entity, Appearance, { model: 'block', tint });
  return entity;
}

function spawnBlock(world: World, block: Block, type: 'static' | 'kinematic'): Entity {
  const { size } = block;
  const entity = spawnLook(world, block);
  const isFixed = type === 'static';

  world.add(entity, Surface, { kind: isFixed ? 'stone' : 'metal' });
  addBody(world, entity, {
    type,
    colliders: [{ kind: 'box', size, position: [0, size[1] / 2, 0] }],
    layer: isFixed ? Layer.scenery : Layer.platform,
  });
  return entity;
}

function spawnObstacle(world: World, at: ReadonlyVec3, size: ReadonlyVec3): Entity {
  const entity = world.spawn();
  world.add(entity, Transform, { position: Vec3.raised(at, size[1] / 2) });
  world.add(entity, NavObstacle, { size });
  return entity;
}

/** The links exist before the bake, which then keeps the ledge though no walk leads there. */
export function buildPen(world: World): void {
  for (const wall of WALLS) spawnBlock(world, wall, 'static');
  spawnLook(world, PAD);
  world.add(spawnBlock(world, GATE, 'kinematic'), PenGate);

  const lift = spawnBlock(world, LIFT, 'kinematic');
  world.add(lift, Platform, { from: LIFT.at, to: Vec3.raised(LIFT.at, LEDGE_HEIGHT), seconds: LIFT_SECONDS });

  const cost = CLIMBING_COST;
  world.add(lift, NavLink, { kind: 'lift', from: [21.3, 0, 27.8], to: [21.3, LEDGE_HEIGHT, 24.2], twoWay: true, cost });
  world.add(world.spawn(), NavLink, {
    kind: 'jump',
    from: [17.6, 0, 24.6],
    to: [19.3, LEDGE_HEIGHT, 23],
    twoWay: true,
    cost,
  });
  world.add(world.spawn(), NavLink, { kind: 'drop', from: [20.5, LEDGE_HEIGHT, 21.7], to: [20.5, 0, 19] });
}

export function connectPen(world: World): void {
  world.add(spawnObstacle(world, GATE.at, GATE.size), PenGateway);
  // Keeps those who wait from standing under the lift.
  spawnObstacle(world, LIFT.at, [LIFT.size[0], LEDGE_HEIGHT, LIFT.size[2]]);
}

function moveGate({ world, dt }: TickContext, gate: Entity): void {
  const { openSeconds, shutSeconds, gateSpeed } = world.tuning(PenTuning);
  const { position } = world.store(Transform);
  const isOpening = world.tick % Math.max(1, toTicks(openSeconds + shutSeconds)) >= toTicks(shutSeconds);
  const sunk = -GATE.size[1] - PAD.size[1];

  const height = clamp(position.y(gate) + (isOpening ? -gateSpeed : gateSpeed) * dt, sunk, 0);
  position.setY(gate, height);
  for (const gateway of world.query(PenGateway, NavObstacle))
    world.set(gateway, NavObstacle, { open: height === sunk });
}

function isOnPad(world: World, player: Entity): boolean {
  const gap = Vec3.difference(world.store(Transform).position.get(player), PAD.at);
  return gap.every((part) => Math.abs(part) < PAD.size[0] / 2);
}

function letLoose({ world, random }: TickContext): void {
  for (const start of STARTS) {
    const place = navPointAt(start);
    if (world.hasRoom() && terrainOf(world).mesh.locate(place, PLACEMENT_REACH)) {
      spawnEnemy(world, 'shambler', place, 0, random, true);
    }
  }
}

export const pen = defineSystem('pen', (context) => {
  const { world } = context;
  const gate = world.first(PenGate);
  if (!gate) return;

  moveGate(context, gate);
  if (!world.first(Mind) && standingPlayers(world).some((player) => isOnPad(world, player))) letLoose(context);
});
