// Doors and shutters, which open and close routes on a cue.

import {
  bool,
  defineComponent,
  type Entity,
  label,
  type ReadonlyVec3,
  type ReadonlyWorld,
  ref,
  type TickContext,
  Transform,
  type World,
} from 'retake-engine';
import { definePrefab, Value } from 'retake-engine/level';
import { NavObstacle } from 'retake-engine/nav';
import { navPointAt, PLACEMENT_REACH, terrainOf } from '../enemies/terrain.ts';
import { currentObjective } from '../objectives/objective.ts';
import { Player } from '../player/player.ts';
import { addLeaf, DoorTuning, doorwayOf, Leaf } from './leaves.ts';
import { hasCueCome } from './power.ts';
import { toWorld } from './space.ts';

export const Door = defineComponent('game.Door', {
  opensWith: label(),
  closesWith: label(),
  early: bool(),
  /** The `NavObstacle` in its doorway. */
  obstacle: ref(),
  /** It should be shut, but that would cut a player off from the objective. */
  heldOpen: bool(),
});

/** Walkers pass a leaf that is opening from this share on. */
const PASSABLE = 0.7;
/** Ticks between a door's tries to shut. Each changes the navigation mesh twice. */
const RETRY_TICKS = 60;

const values = {
  /** Each is a circuit, or an objective's name. */
  opensWith: Value.text(),
  closesWith: Value.text(),
  /** The cue comes as its objective is switched on, and not when that is done. */
  early: Value.flag(),
};

function defineDoor(name: string, about: string, size: ReadonlyVec3, rolls: boolean) {
  return definePrefab(name, {
    about,
    model: name,
    body: { type: 'kinematic' },
    // `addLeaf` puts one that follows the leaf's scale in its place.
    colliders: [{ shape: 'box', size, at: [0, size[1] / 2, 0] }],
    values,
    spawn({ world, entity, values: cues }): void {
      const { doorSeconds, shutterSeconds } = world.tuning(DoorTuning);
      const open = cues.closesWith !== '' && cues.opensWith === '';
      addLeaf(world, entity, { size, rolls, seconds: rolls ? shutterSeconds : doorSeconds }, open);

      const obstacle = world.spawn();
      const doorway = doorwayOf(world, entity);
      const scaled = world.store(Leaf).size.get(entity);
      world.add(obstacle, Transform, { position: toWorld(doorway, [0, scaled[1] / 2, 0]), rotation: doorway.rotation });
      world.add(obstacle, NavObstacle, { size: scaled, open });
      world.add(entity, Door, { ...cues, obstacle: world.ref(obstacle) });
    },
  });
}

export const DOORS = [
  defineDoor('shutter', 'Rolls up or down with a circuit or an objective', [4, 3, 0.2], true),
  defineDoor('door', 'Slides open or shut with a circuit or an objective', [2, 2.4, 0.15], false),
];

function isCuedOpen(world: ReadonlyWorld, door: Entity): boolean {
  const { opensWith, closesWith, early } = world.store(Door);
  const hasCome = (cue: number): boolean => hasCueCome(world, cue, early[door] === 1);

  if (closesWith[door] === 0) return opensWith[door] !== 0 && hasCome(opensWith[door]);
  return hasCome(opensWith[door]) && !hasCome(closesWith[door]);
}

function countCutOff(world: ReadonlyWorld): number {
  const { mesh } = terrainOf(world);
  const { position } = world.store(Transform);
  const objective = currentObjective(world);
  const goal = navPointAt(position.get(objective));
  if (!objective || !mesh.locate(goal, PLACEMENT_REACH)) return 0;

  return Array.from(world.query(Player)).filter((player) => {
    const place = navPointAt(position.get(player));
    return mesh.locate(place, PLACEMENT_REACH) && !mesh.canReach(place, goal);
  }).length;
}

/** Whether fewer players can walk to the objective with this obstacle closed than with it open. */
function wouldCutOff(world: World, obstacle: Entity): boolean {
  const { open } = world.get(obstacle, NavObstacle);
  const cutOffWith = (isOpen: boolean): number => {
    world.set(obstacle, NavObstacle, { open: isOpen });
    return countCutOff(world);
  };

  const whenShut = cutOffWith(false);
  const cutsOff = whenShut > 0 && cutOffWith(true) < whenShut;
  world.set(obstacle, NavObstacle, { open });
  return cutsOff;
}

/** One that has shut on its cue opens again for a player whom a retry has put behind it. */
export function runDoors({ world }: TickContext): void {
  const { closesWith, early, obstacle, heldOpen } = world.store(Door);
  const { wanted, opening, open } = world.store(Leaf);

  for (const door of world.query(Door, Leaf)) {
    const doorway = world.resolve(obstacle[door]);
    if (!doorway) continue;

    const hasClosed = closesWith[door] !== 0 && hasCueCome(world, closesWith[door], early[door] === 1);
    const isClosingNow = wanted[door] === 1 && heldOpen[door] === 0;
    if (!hasClosed) heldOpen[door] = 0;
    else if (isClosingNow || (world.tick + door) % RETRY_TICKS === 0)
      heldOpen[door] = Number(wouldCutOff(world, doorway));

    wanted[door] = Number(isCuedOpen(world, door) || heldOpen[door] === 1);
    world.store(NavObstacle).open[doorway] = Number(opening[door] === 1 && open[door] >= PASSABLE);
  }
}
