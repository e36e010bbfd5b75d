// Keeps a crowd within its share of a frame's triangles: the more there are in view, the nearer each level of detail begins.

import { type Entity, Transform, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { Enemy } from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { Player } from '../../sim/player/player.ts';

/** By quality tier: the triangles that enemies may have, and how many levels coarser the sun draws them. */
const BUDGETS = {
  low: { triangles: 190_000, coarserShadows: 2 },
  medium: { triangles: 600_000, coarserShadows: 1 },
  high: { triangles: 1_500_000, coarserShadows: 0 },
};
/** What a teammate, with gun and shadow, takes from the enemies' budget. */
const TEAMMATE_TRIANGLES = 11_500;
/** This many are drawn as their size on screen asks. */
const FEW = 100;
/** Where each level of detail ends, in metres from the camera, before the budget draws them in. */
const LEVEL_ENDS = [30, 54, 90, 144, 228];
/** From this level on they cast no shadow. */
const FIRST_WITHOUT_SHADOW = 4;
/** Each step draws the ends in to this share. */
const STEP = { share: 0.9, most: 26 };
/** Detail comes back only if it leaves some of the budget over, so that it does not flicker. */
const RETURN_SHARE = 0.9;
/** Enemies are counted by the metre, up to this distance. */
const METRES = 256;
/** The budget is for a view of the usual shape, but nobody is left out of the widest. */
const ASPECT = { usual: 16 / 9, widest: 4 };
/** How far outside the view a body may stand and reach into it, in metres: as a rule, and at most. */
const REACH = { usual: 1, most: 3 };
/** By kind: a broad one keeps its detail further off. */
const BULK = KINDS.map(({ body }) => Math.max(1, body.radius / 0.4));

/** Decides how finely each enemy is drawn in one frame. */
export class CrowdDetail {
  /** By entity: its distance in whole metres, over its bulk, and whether any view could hold it. */
  private metres = new Uint8Array(0);
  private mayBeSeen = new Uint8Array(0);
  /** By kind, and then by distance: how many there are, and how many of those are in view. */
  private readonly counts: { all: Uint16Array; seen: Uint16Array }[] = [];
  /** By distance. */
  private readonly levels = new Uint8Array(METRES);
  private steps = 0;
  private isFew = true;

  /** `triangles` is by `Enemy.kind`, and then by level of detail. */
  update(context: FrameContext, triangles: readonly (readonly number[])[]): void {
    this.isFew = context.world.query(Enemy).length <= FEW;
    if (this.isFew) return;

    const { world, scene, views } = context;
    const budget = BUDGETS[scene.tier];
    const teammates = Math.max(0, world.query(Player).length - 1);
    // The views of a split screen share one frame.
    const allowed = (budget.triangles - teammates * TEAMMATE_TRIANGLES) / views.length;
    const costAt = (steps: number): number => this.cost(steps, triangles, budget.coarserShadows);
    this.count(context, triangles.length);

    while (this.steps > 0 && costAt(this.steps - 1) < allowed * RETURN_SHARE) this.steps--;
    while (this.steps < STEP.most && costAt(this.steps) > allowed) this.steps++;
    this.setLevels(this.steps);
  }

  /** The finest level of detail that it may have. */
  levelOf(entity: Entity): number {
    return this.isFew ? 0 : this.levels[this.metres[entity]];
  }

  castsShadow(entity: Entity): boolean {
    return this.levelOf(entity) < FIRST_WITHOUT_SHADOW;
  }

  /** Whether it or its shadow could be in the picture. */
  matters(entity: Entity): boolean {
    return this.castsShadow(entity) || this.mayBeSeen[entity] === 1;
  }

  private count({ world, scene }: FrameContext, kindCount: number): void {
    const { position } = world.store(Transform);
    const { kind } = world.store(Enemy);
    const { camera } = scene;
    const [eyeX, eyeY, eyeZ] = camera.position;
    const [rightX, rightY, rightZ] = Vec3.rotated([1, 0, 0], camera.rotation);
    const [aheadX, aheadY, aheadZ] = Vec3.rotated([0, 0, -1], camera.rotation);
    const spread = Math.tan(camera.fovY / 2);

    if (this.metres.length <= world.capacity) {
      this.metres = new Uint8Array(world.capacity + 1);
      this.mayBeSeen = new Uint8Array(world.capacity + 1);
    }
    while (this.counts.length < kindCount)
      this.counts.push({ all: new Uint16Array(METRES), seen: new Uint16Array(METRES) });
    for (const { all, seen } of this.counts) {
      all.fill(0);
      seen.fill(0);
    }

    for (const entity of world.query(Enemy)) {
      const x = position.x(entity) - eyeX;
      const y = position.y(entity) - eyeY;
      const z = position.z(entity) - eyeZ;
      const metres = Math.min(Math.floor(Math.sqrt(x * x + y * y + z * z) / BULK[kind[entity]]), METRES - 1);
      const depth = x * aheadX + y * aheadY + z * aheadZ;
      const aside = Math.abs(x * rightX + y * rightY + z * rightZ);
      const { all, seen } = this.counts[kind[entity]];

      all[metres]++;
      if (aside - REACH.usual < (depth + REACH.usual) * spread * ASPECT.usual) seen[metres]++;
      this.metres[entity] = metres;
      this.mayBeSeen[entity] = aside - REACH.most < (depth + REACH.most) * spread * ASPECT.widest ? 1 : 0;
    }
  }

  private setLevels(steps: number): void {
    const share = STEP.share ** steps;

    this.levels.fill(0);
    for (const [level, end] of LEVEL_ENDS.entries()) this.levels.fill(level + 1, Math.round(end * share));
  }

  /** The most triangles that they would have, shadows included. */
  private cost(steps: number, triangles: readonly (readonly number[])[], coarserShadows: number): number {
    let sum = 0;
    this.setLevels(steps);

    for (const [kind, byLevel] of triangles.entries()) {
      const { all, seen } = this.counts[kind];
      const coarsest = byLevel.length - 1;

      for (let metres = 0; metres < METRES; metres++) {
        const level = this.levels[metres];
        sum += seen[metres] * byLevel[Math.min(level, coarsest)];
        if (level < FIRST_WITHOUT_SHADOW) sum += all[metres] * byLevel[Math.min(level + coarserShadows, coarsest)];
      }
    }
    return sum;
  }
}

export const EnemyDetail = defineViewState('game.EnemyDetail', () => new CrowdDetail());

/** A model's triangles at each level of detail. */
export function trianglesOf({ levels, meshes }: ModelData): number[] {
  const primitivesOf = ({ parts }: ModelData['levels'][number]) => parts.flatMap(({ mesh }) => meshes[mesh].primitives);
  return levels.map((level) => primitivesOf(level).reduce((sum, { indices }) => sum + indices.length / 3, 0));
}
