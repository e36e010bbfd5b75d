// The `enemyCharacters` system: draws the infected from baked clips, so that a thousand need no posing.

import { clamp, Quat, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState, type FrameContext } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { EnemyActing } from './enemy-acting.ts';
import { type Repertoire, readRepertoire } from './repertoire.ts';

const TINTS = [0xffffff, 0xf0f8e6, 0xe6ecfa, 0xfaeee2, 0xe6e6e6, 0xe4f2f0, 0xeee2ee];
/** Shares by which individuals differ. Height differs little, because hit zones do not differ at all. */
const VARIETY = { height: 0.06, girth: 0.16 };
const FLASH = { colour: 0xffd8b8, amount: 0.2, seconds: 0.09 };
/** The flinch is mixed into whatever else it is doing, most strongly at `peak` of the way through. */
const FLINCH = { weight: 0.6, peak: 0.2 };
/** A corpse dims, so that the living stand out, and at the end it sinks and dissolves. */
const CORPSE = { dimSeconds: 1.2, brightness: 0.72, sinkSeconds: 1.2, depth: 0.35 };

const Troupe = defineViewState('game.Troupe', () => ({
  acting: undefined as EnemyActing | undefined,
  repertoires: [] as Repertoire[],
  modelIds: [] as number[],
}));

const position = Vec3.create();
const rotation = Quat.create();
const size = Vec3.create();

/** `color` with each channel scaled by `level` out of 256. */
function dimmed(color: number, level: number): number {
  return (
    ((((color >> 16) * level) >> 8) << 16) |
    (((((color >> 8) & 255) * level) >> 8) << 8) |
    (((color & 255) * level) >> 8)
  );
}

function castKinds({ models, state }: FrameContext): void {
  const { repertoires, modelIds } = state(Troupe);

  for (let kind = 0; kind < KINDS.length; kind++) {
    const id = models.id(KINDS[kind].name);
    if (modelIds[kind] !== id) repertoires[kind] = readRepertoire(models.data(KINDS[kind].name));
    modelIds[kind] = id;
  }
}

export const enemyCharacters = defineFrameSystem('enemyCharacters', (context) => {
  const { world, between, alpha } = context;
  const { instances } = context.scene;
  const { kind, variant, state, stateTicks, stateLength, hurtAt } = world.store(Enemy);
  const enemies = world.query(Enemy);
  const troupe = context.state(Troupe);

  castKinds(context);
  troupe.acting ??= new EnemyActing(context);
  const { acting, repertoires, modelIds } = troupe;
  acting.beginFrame(context);

  for (let index = 0; index < enemies.length; index++) {
    const entity = enemies[index];
    const repertoire = repertoires[kind[entity]];
    const isDead = state[entity] === EnemyState.dead;
    const elapsed = (stateTicks[entity] + alpha) / TICKS_PER_SECOND;
    const sunk = isDead ? clamp(1 - (stateLength[entity] / TICKS_PER_SECOND - elapsed) / CORPSE.sinkSeconds, 0, 1) : 0;

    // The variant's two halves, each from -0.5 to 0.5.
    size[1] = 1 + ((variant[entity] & 15) / 15 - 0.5) * VARIETY.height;
    size[0] = size[2] = 1 + ((variant[entity] >> 4) / 15 - 0.5) * VARIETY.girth;
    between.position(position, entity)[1] -= sunk * sunk * CORPSE.depth;
    acting.act(entity, repertoire, between.rotation(rotation, entity), size);

    const instance = instances.add(modelIds[kind[entity]], position, rotation, size);
    const dim = isDead ? Math.min(elapsed / CORPSE.dimSeconds, 1) : 0;
    instances.setTint(
      instance,
      dimmed(TINTS[variant[entity] % TINTS.length], (256 - 256 * dim * (1 - CORPSE.brightness)) | 0),
    );
    instances.setClip(instance, acting.clip[entity], acting.seconds[entity], false);
    if (dim === 1) instances.setCastsShadow(instance, false);
    if (sunk > 0) instances.setOpacity(instance, 1 - sunk);

    const sinceHurt =
      hurtAt[entity] > 0 ? Math.max(world.tick - 1 + alpha - hurtAt[entity], 0) / TICKS_PER_SECOND : Infinity;
    const flinch = sinceHurt / repertoire.hit.to;
    if (sinceHurt < FLASH.seconds)
      instances.setFlash(instance, FLASH.colour, FLASH.amount * (1 - sinceHurt / FLASH.seconds));

    if (acting.oldWeight[entity] > 0) {
      instances.blendClip(instance, acting.oldClip[entity], acting.oldSeconds[entity], false, acting.oldWeight[entity]);
    } else if (flinch < 1 && !isDead && state[entity] !== EnemyState.stagger) {
      const weight = FLINCH.weight * Math.min(flinch / FLINCH.peak, (1 - flinch) / (1 - FLINCH.peak));
      instances.blendClip(instance, repertoire.hit.clip, sinceHurt, false, weight);
    }
  }
});
