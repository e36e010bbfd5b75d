// Obstacles and links: components that close and open ways during a match, and a world's view of a mesh that has them.

import { defineComponent, type Entity } from '../ecs/component.ts';
import { bool, f32, label, vec3 } from '../ecs/fields.ts';
import { defineResource, type ReadonlyWorld } from '../ecs/world.ts';
import { Quat, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { carve, type Footprint } from './carve.ts';
import { bakedLayout, type Layout, type Link, locatePiece, withLinks } from './layout.ts';
import type { MeshData, Walker } from './mesh-data.ts';
import { NavMesh } from './nav-mesh.ts';
import { NavPoint } from './nav-point.ts';

/** A box that walkers go round while it is not `open`. It is centred on its `Transform`, and turns with it. */
export const NavObstacle = defineComponent('engine.NavObstacle', { size: vec3(1, 1, 1), open: bool() });

/** A way from one place to another that is not a walk. Flow fields lead through it, and the game moves the walker. */
export const NavLink = defineComponent('engine.NavLink', {
  from: vec3(),
  to: vec3(),
  twoWay: bool(),
  open: bool(true),
  /** The detour that a walker would rather make than take it. */
  cost: f32(0, { min: 0, unit: 'm' }),
  /** The game's own word, such as `jump` or `lift`. A flow field can be limited to some kinds. */
  kind: label(),
});

/** How far from the mesh a link's end may be, in metres. */
const END_REACH = 1.5;
/** A rollback across a door's closing then finds both layouts ready. */
const REMEMBERED_LAYOUTS = 4;

interface View {
  readonly mesh: NavMesh;
  /** Newest first, each under the numbers that it follows from. */
  readonly layouts: { readonly inputs: readonly number[]; readonly layout: Layout }[];
  /** Gathers those numbers in each call. */
  readonly inputs: number[];
}

/** It follows from components alone, so it is a cache. */
const Views = defineResource('engine.LiveNavMeshes', { create: () => new WeakMap<MeshData, View>() });

/** Fills `inputs` with all that a layout depends on. */
function gatherInputs(world: ReadonlyWorld, inputs: number[]): void {
  const { position, rotation } = world.store(Transform);
  const obstacle = world.store(NavObstacle);
  const link = world.store(NavLink);
  let count = 0;

  const add = (column: ArrayLike<number>, entity: Entity, width: number): void => {
    for (let part = 0; part < width; part++) inputs[count++] = column[entity * width + part];
  };

  for (const entity of world.query(NavObstacle, Transform)) {
    if (obstacle.open[entity]) continue;

    inputs[count++] = -entity;
    add(position, entity, 3);
    add(rotation, entity, 4);
    add(obstacle.size, entity, 3);
  }
  for (const entity of world.query(NavLink)) {
    if (!link.open[entity]) continue;

    inputs[count++] = entity;
    add(link.from, entity, 3);
    add(link.to, entity, 3);
    add(link.twoWay, entity, 1);
    add(link.cost, entity, 1);
    add(link.kind, entity, 1);
  }
  inputs.length = count;
}

function footprintOf(world: ReadonlyWorld, entity: Entity, { radius, height, climb }: Walker): Footprint {
  const { position, rotation } = world.get(entity, Transform);
  const { size } = world.get(entity, NavObstacle);
  if (![...position, ...rotation, ...size].every(Number.isFinite) || size.some((length) => length < 0)) {
    throw new Error(
      `The NavObstacle of entity ${entity} has size [${size.join(', ')}] at [${position.join(', ')}]. ` +
        'Give it a finite place and lengths of 0 or more.',
    );
  }

  const turn = Quat.normalize(Quat.create(), rotation);
  const axes = [Vec3.rotated([1, 0, 0], turn), Vec3.rotated([0, 1, 0], turn), Vec3.rotated([0, 0, 1], turn)];
  const halfAlong = (direction: Vec3): number =>
    axes.reduce((sum, axis, index) => sum + (Math.abs(Vec3.dot(axis, direction)) * size[index]) / 2, 0);

  // A tilted box is taken as the upright one around it.
  const along = Vec3.normalized(Vec3.horizontal(Vec3.lengthXZ(axes[0]) > 0.5 ? axes[0] : axes[2]));
  return {
    x: position[0],
    z: position[2],
    alongX: along[0],
    alongZ: along[2],
    halfWidth: halfAlong(along) + radius,
    halfDepth: halfAlong([-along[2], 0, along[0]]) + radius,
    bottom: position[1] - halfAlong([0, 1, 0]) - height,
    top: position[1] + halfAlong([0, 1, 0]) - climb,
  };
}

/** None if an end is off the mesh, or under an obstacle. */
function linksOf(world: ReadonlyWorld, entity: Entity, layout: Layout): Link[] {
  const values = world.get(entity, NavLink);
  const { cost, kind } = values;
  if (![...values.from, ...values.to, cost].every(Number.isFinite) || cost < 0) {
    throw new Error(
      `The NavLink of entity ${entity} leads from [${values.from.join(', ')}] to [${values.to.join(', ')}] at cost ` +
        `${cost}. Give it finite places and a cost of 0 or more.`,
    );
  }

  const [from, to] = [new NavPoint().read(values.from), new NavPoint().read(values.to)];
  for (const end of [from, to]) {
    // Looking on the baked mesh first keeps an obstacle from pushing the end to its other side.
    if (!locatePiece(bakedLayout(layout.data), end, END_REACH) || !locatePiece(layout, end, 0.01)) return [];
  }
  if (from.polygon === to.polygon) return [];

  const link = { entity, from, to, cost, kind };
  return values.twoWay ? [link, { ...link, from: to, to: from }] : [link];
}

function layoutOf(world: ReadonlyWorld, data: MeshData): Layout {
  const closed = [...world.query(NavObstacle, Transform)].filter((entity) => !world.store(NavObstacle).open[entity]);
  const carved = carve(
    data,
    closed.map((entity) => footprintOf(world, entity, data.walker)),
  );

  const open = [...world.query(NavLink)].filter((entity) => world.store(NavLink).open[entity]);
  const links = open.flatMap((entity) => linksOf(world, entity, carved));
  return withLinks(carved, links);
}

function sameNumbers(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.every((value, index) => Object.is(value, second[index]));
}

/**
 * A baked mesh with this world's obstacles and links as they are now. A world always gets the same object, brought up to
 * date, and flow fields on it follow. Call it in each system before using either: a rewind may have changed the ways.
 */
export function liveNavMesh(world: ReadonlyWorld, baked: NavMesh): NavMesh {
  const { data } = baked.layout;
  const views = world.resource(Views);
  let view = views.get(data);
  if (!view) {
    view = { mesh: new NavMesh(bakedLayout(data)), layouts: [], inputs: [] };
    views.set(data, view);
  }

  const { mesh, layouts, inputs } = view;
  gatherInputs(world, inputs);

  const index = layouts.findIndex((known) => sameNumbers(known.inputs, inputs));
  if (index !== 0) {
    layouts.unshift(index > 0 ? layouts.splice(index, 1)[0] : { inputs: [...inputs], layout: layoutOf(world, data) });
    layouts.splice(REMEMBERED_LAYOUTS);
    mesh.layout = layouts[0].layout;
  }
  return mesh;
}
