// Judges whether a bot is getting anywhere, in a game of which nothing is known but its goals.

import type { Entity } from '../../../ecs/component.ts';
import type { WorldState } from '../../../ecs/world-state.ts';
import { levelOf } from '../../../level/current-level.ts';
import { everyObject } from '../../../level/list-objects.ts';
import { Vec3 } from '../../../math/vector.ts';
import { Transform } from '../../../sim/components/transform.ts';
import type { Match } from '../../../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../sim/time/rate.ts';
import { entitiesAt } from '../entities-at.ts';
import { placesOf } from './players.ts';

/** How long it may go without headway: at all, and while entities are vanishing, as in a fight. */
const PATIENCE_SECONDS = { idle: 20, fighting: 120 };
/** Ground is new by cubes of this many metres. */
const CELL = 2;
const LOOK_TICKS = 15;
/** A goal that changes further than this from every player, in metres, does so by itself. */
const GOAL_RANGE = 30;

/** The game's own components only, so that a goal that bobs or spins is no news. */
function describe(world: WorldState, entity: Entity): string {
  const own = world.components.filter((each) => !each.name.startsWith('engine.') && world.has(entity, each));
  return JSON.stringify(own.map((component) => world.get(entity, component)));
}

/** Headway is a goal in a state that it was never in, or ground that no player has been on since then. */
export class Headway {
  /** When there last was any. */
  tick = 0;

  private readonly match: Match;
  private readonly goals: readonly number[];
  private readonly goalStates = new Set<string>();
  private readonly cells = new Set<string>();
  private entityCount = 0;
  private fightTick = 0;

  constructor(match: Match) {
    const { world } = match;
    const goals = everyObject(levelOf(world)).filter(({ prefab }) => prefab.goal);

    this.match = match;
    this.goals = goals.flatMap((goal) => entitiesAt(world, goal)).map((entity) => world.ref(entity));
  }

  /** With no goals, a fight may be all that there is to do. */
  get isStuck(): boolean {
    const secondsSince = (tick: number): number => (this.match.world.tick - tick) / TICKS_PER_SECOND;
    const isFighting = secondsSince(this.fightTick) < PATIENCE_SECONDS.idle;

    if (!isFighting) return secondsSince(this.tick) >= PATIENCE_SECONDS.idle;
    return this.goals.length > 0 && secondsSince(this.tick) >= PATIENCE_SECONDS.fighting;
  }

  /** Call after each tick. */
  note(): void {
    const { world, outcome } = this.match;

    if (world.entityCount < this.entityCount) this.fightTick = world.tick;
    this.entityCount = world.entityCount;

    // After a retry, the same must be done again.
    if (outcome === 'lost') this.goalStates.clear();
    if (world.tick % LOOK_TICKS !== 0) return;

    const places = [...placesOf(this.match).values()].filter(([, y]) => y > levelOf(world).abyssHeight);
    const known = this.goalStates.size;
    for (const goal of this.goals) this.noteGoal(goal, places);

    const hasChanged = this.goalStates.size > known;
    if (hasChanged) this.cells.clear();

    const visited = this.cells.size;
    for (const place of places) this.cells.add(String(place.map((value) => Math.round(value / CELL))));
    if (hasChanged || this.cells.size > visited) this.tick = world.tick;
  }

  private noteGoal(goal: number, places: readonly Vec3[]): void {
    const { world } = this.match;
    const entity = world.resolve(goal);
    const at = world.store(Transform).position.get(entity);

    if (!entity) this.goalStates.add(`${goal}`);
    else if (places.some((place) => Vec3.distance(place, at) < GOAL_RANGE)) {
      this.goalStates.add(`${goal} ${describe(world, entity)}`);
    }
  }
}
