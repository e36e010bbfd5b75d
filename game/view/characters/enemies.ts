// The `enemyCharacters` system: draws the infected from baked clips, so that a thousand need no posing.

import { clamp, type Entity, Quat, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState, type FrameContext } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { EnemyAnimation, type EnemyColumns } from './enemy-animation.ts';
import { type ClipRange, type EnemyClips, readEnemyClips } from './enemy-clips.ts';

/** A new kind is drawn as this until it has a model of its own. */
const SPARE_MODEL = 'shambler';
const TINTS = [0xffffff, 0xe2f4cc, 0xd2dcff, 0xffe0c8, 0xd0d0d0, 0xd4f4f4, 0xf4d4e8];
/** Shares by which individuals differ. Height differs little, because hit zones do not differ at all. */
const VARIETY = { height: 0.06, girth: 0.16 };
const FLASH = { color: 0xffd8b8, amount: 0.2, seconds: 0.09 };
/** The flinch is mixed into whatever else it is doing, most strongly at `peak` of the way through. */
const FLINCH = { weight: 0.6, peak: 0.2 };
/** A corpse dims, so that the living stand out, and at the end it sinks and dissolves. */
const CORPSE = { dimSeconds: 1.2, brightness: 0.72, sinkSeconds: 1.2, depth: 0.35 };

/** A body that would fill the view dissolves: it is gone when the camera is this near its axis, in metres. */
const CLOSE = { gone: 0.5, solid: 1.3, height: 2.5 };

const EnemyDrawing = defineViewState('game.EnemyDrawing', () => ({
  animation: undefined as EnemyAnimation | undefined,
  clipsByKind: [] as EnemyClips[],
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

function findModels({ models, state }: FrameContext): void {
  const { clipsByKind, modelIds } = state(EnemyDrawing);

  for (let kind = 0; kind < KINDS.length; kind++) {
    const name = models.has(KINDS[kind].name) ? KINDS[kind].name : SPARE_MODEL;
    const id = models.id(name);
    if (modelIds[kind] !== id) clipsByKind[kind] = readEnemyClips(models.data(name));
    modelIds[kind] = id;
  }
}

function showCorpse({ scene, alpha }: FrameContext, enemy: EnemyColumns, entity: Entity, instance: number): void {
  const dim = Math.min((enemy.stateTicks[entity] + alpha) / TICKS_PER_SECOND / CORPSE.dimSeconds, 1);
  const level = (256 - 256 * dim * (1 - CORPSE.brightness)) | 0;

  scene.instances.setTint(instance, dimmed(TINTS[enemy.variant[entity] % TINTS.length], level));
  if (dim === 1) scene.instances.setCastsShadow(instance, false);
}

function showLiving({ scene }: FrameContext, enemy: EnemyColumns, entity: Entity, instance: number): void {
  const camera = scene.camera.position;
  const toCameraX = camera[0] - position[0];
  const toCameraZ = camera[2] - position[2];
  const gap = Math.sqrt(toCameraX * toCameraX + toCameraZ * toCameraZ);

  scene.instances.setTint(instance, TINTS[enemy.variant[entity] % TINTS.length]);
  if (gap < CLOSE.solid && Math.abs(camera[1] - position[1]) < CLOSE.height) {
    scene.instances.setOpacity(instance, (gap - CLOSE.gone) / (CLOSE.solid - CLOSE.gone));
  }
}

function showHit(context: FrameContext, enemy: EnemyColumns, entity: Entity, instance: number, hit: ClipRange): void {
  const { instances } = context.scene;
  const elapsed = Math.max(context.world.tick - 1 + context.alpha - enemy.hurtAt[entity], 0) / TICKS_PER_SECOND;
  const progress = elapsed / hit.to;
  const isStaggeredOrDead = enemy.state[entity] === EnemyState.dead || enemy.state[entity] === EnemyState.stagger;

  if (elapsed < FLASH.seconds) instances.setFlash(instance, FLASH.color, FLASH.amount * (1 - elapsed / FLASH.seconds));
  if (progress < 1 && !isStaggeredOrDead) {
    const weight = FLINCH.weight * Math.min(progress / FLINCH.peak, (1 - progress) / (1 - FLINCH.peak));
    instances.blendClip(instance, hit.clip, elapsed, false, weight);
  }
}

export const enemyCharacters = defineFrameSystem('enemyCharacters', (context) => {
  const { world, between, alpha } = context;
  const { instances } = context.scene;
  const enemy = world.store(Enemy);
  const enemies = world.query(Enemy);
  const drawing = context.state(EnemyDrawing);

  findModels(context);
  drawing.animation ??= new EnemyAnimation(context);
  const { animation, clipsByKind, modelIds } = drawing;
  animation.beginFrame(context);

  for (let index = 0; index < enemies.length; index++) {
    const entity = enemies[index];
    const kind = enemy.kind[entity];
    const isDead = enemy.state[entity] === EnemyState.dead;
    const secondsLeft = (enemy.stateLength[entity] - enemy.stateTicks[entity] - alpha) / TICKS_PER_SECOND;
    const sunk = isDead ? clamp(1 - secondsLeft / CORPSE.sinkSeconds, 0, 1) : 0;

    // The variant's two halves, each from -0.5 to 0.5.
    size[1] = 1 + ((enemy.variant[entity] & 15) / 15 - 0.5) * VARIETY.height;
    size[0] = size[2] = 1 + ((enemy.variant[entity] >> 4) / 15 - 0.5) * VARIETY.girth;
    between.position(position, entity)[1] -= sunk * sunk * CORPSE.depth;
    animation.update(entity, clipsByKind[kind], between.rotation(rotation, entity), size);

    const instance = instances.add(modelIds[kind], position, rotation, size);
    instances.setClip(instance, animation.clip[entity], animation.seconds[entity], false);
    if (sunk > 0) instances.setOpacity(instance, 1 - sunk);

    if (isDead) showCorpse(context, enemy, entity, instance);
    else showLiving(context, enemy, entity, instance);
    if (enemy.hurtAt[entity] > 0) showHit(context, enemy, entity, instance, clipsByKind[kind].hit);

    // An instance mixes only two clips, so a cross-fade takes the place of a flinch.
    if (animation.oldWeight[entity] > 0) {
      instances.blendClip(
        instance,
        animation.oldClip[entity],
        animation.oldSeconds[entity],
        false,
        animation.oldWeight[entity],
      );
    }
  }
});
