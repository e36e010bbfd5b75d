// The `enemyCharacters` system: draws the infected from baked clips, so that thousands need no posing, or as ragdolls.

import { clamp, type Entity, hypot, Quat, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import {
  defineFrameSystem,
  defineViewState,
  type FrameContext,
  type Ragdoll,
  whyNoRagdoll,
} from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { Enemy, EnemyKind, EnemyState } from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { stalkerTint } from '../dark/stalkers.ts';
import { corpseRotation, EnemyAnimation, type EnemyPlacement, secondsInState } from './enemy-animation.ts';
import { type ClipRange, type EnemyClips, readEnemyClips } from './enemy-clips.ts';
import { EnemyDetail, trianglesOf } from './enemy-detail.ts';
import { type EnemyLooks, updateRagdolls } from './enemy-ragdolls.ts';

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
  /** By entity. */
  animations: [] as EnemyAnimation[],
  /** By `Enemy.kind`. */
  kinds: [] as { modelId: number; clips: EnemyClips; triangles: number[]; ragdollModel: ModelData | undefined }[],
}));

/** `color` with each channel scaled by `level` out of 256. */
function dimmed(color: number, level: number): number {
  return (
    ((((color >> 16) * level) >> 8) << 16) |
    (((((color >> 8) & 255) * level) >> 8) << 8) |
    (((color & 255) * level) >> 8)
  );
}

/** For a body that is `gap` metres from the camera. */
function opacityAt(gap: number): number {
  return (gap - CLOSE.gone) / (CLOSE.solid - CLOSE.gone);
}

function findModels({ models, state }: FrameContext): void {
  const { kinds } = state(EnemyDrawing);

  for (const [kind, { name }] of KINDS.entries()) {
    const model = models.has(name) ? name : SPARE_MODEL;
    const modelId = models.id(model);
    if (kinds[kind]?.modelId === modelId) continue;

    const data = models.data(model);
    kinds[kind] = {
      modelId,
      clips: readEnemyClips(data),
      triangles: trianglesOf(data),
      ragdollModel: whyNoRagdoll(data) ? undefined : data,
    };
  }
}

/** The variant's two halves give height and girth. */
function sizeOf(variant: number): Vec3 {
  const height = 1 + ((variant & 15) / 15 - 0.5) * VARIETY.height;
  const girth = 1 + ((variant >> 4) / 15 - 0.5) * VARIETY.girth;
  return [girth, height, girth];
}

const SIZES = Array.from({ length: 256 }, (_, variant) => sizeOf(variant));

function looksOf({ world, state }: FrameContext): EnemyLooks {
  const { kind, variant } = world.store(Enemy);
  const { animations, kinds } = state(EnemyDrawing);

  return {
    modelOf: (entity) => kinds[kind[entity]].ragdollModel,

    lastSeen(entity: Entity): ReturnType<EnemyLooks['lastSeen']> {
      const animation = animations[entity]?.reference === world.ref(entity) ? animations[entity] : undefined;
      const pose = animation?.pose ?? { clip: kinds[kind[entity]].clips.idle.clip, seconds: 0 };
      return { pose, velocity: animation?.velocity, scale: sizeOf(variant[entity]) };
    },
  };
}

function addCorpse(
  context: FrameContext,
  placement: EnemyPlacement,
  modelId: number,
  tint: number,
  ragdoll?: Ragdoll,
): number {
  const { entity, size } = placement;
  const { instances } = context.scene;
  const elapsed = secondsInState(context, entity);
  const secondsLeft = context.world.store(Enemy).stateLength[entity] / TICKS_PER_SECOND - elapsed;
  const sunk = clamp(1 - secondsLeft / CORPSE.sinkSeconds, 0, 1);
  const dim = Math.min(elapsed / CORPSE.dimSeconds, 1);

  const position = Vec3.raised((ragdoll ?? placement).position, -sunk * sunk * CORPSE.depth);
  const instance = ragdoll
    ? instances.add(modelId, position)
    : instances.add(modelId, position, corpseRotation(context, placement), size);
  // A blast can throw a ragdoll through the camera.
  const gap = ragdoll ? Vec3.distance(position, context.scene.camera.position) : Infinity;
  const opacity = Math.min(1 - sunk, opacityAt(gap));

  if (opacity < 1) instances.setOpacity(instance, opacity);
  instances.setTint(instance, dimmed(tint, Math.floor(256 - 256 * dim * (1 - CORPSE.brightness))));
  if (dim === 1 && !ragdoll?.moving) instances.setCastsShadow(instance, false);
  return instance;
}

function addLiving({ scene }: FrameContext, placement: EnemyPlacement, modelId: number, tint: number): number {
  const { instances, camera } = scene;
  const { position, rotation, size } = placement;
  const instance = instances.add(modelId, position, rotation, size);
  const gap = hypot(camera.position[0] - position[0], camera.position[2] - position[2]);

  instances.setTint(instance, tint);
  if (gap < CLOSE.solid && Math.abs(camera.position[1] - position[1]) < CLOSE.height) {
    instances.setOpacity(instance, opacityAt(gap));
  }
  return instance;
}

function showHit({ world, scene, alpha }: FrameContext, entity: Entity, instance: number, hit: ClipRange): void {
  const { instances } = scene;
  const { state, hurtAt } = world.store(Enemy);
  const elapsed = Math.max(world.tick - 1 + alpha - hurtAt[entity], 0) / TICKS_PER_SECOND;
  const progress = elapsed / hit.to;
  const canFlinch = state[entity] !== EnemyState.dead && state[entity] !== EnemyState.stagger;

  if (elapsed < FLASH.seconds) instances.setFlash(instance, FLASH.color, FLASH.amount * (1 - elapsed / FLASH.seconds));
  if (progress < 1 && canFlinch) {
    const weight = FLINCH.weight * Math.min(progress / FLINCH.peak, (1 - progress) / (1 - FLINCH.peak));
    instances.blendClip(instance, hit.clip, elapsed, false, weight);
  }
}

export const enemyCharacters = defineFrameSystem('enemyCharacters', (context) => {
  const { world, between } = context;
  const { instances } = context.scene;
  const { kind, state, variant, hurtAt } = world.store(Enemy);
  const { animations, kinds } = context.state(EnemyDrawing);
  const placement: EnemyPlacement = { entity: 0, position: Vec3.create(), rotation: Quat.create(), size: SIZES[0] };

  findModels(context);
  const ragdolls = updateRagdolls(context, looksOf(context));
  const detail = context.state(EnemyDetail);
  detail.update(
    context,
    kinds.map(({ triangles }) => triangles),
  );

  for (const entity of world.query(Enemy)) {
    // A ragdoll can be far from its entity.
    if (!detail.matters(entity) && !ragdolls.has(entity)) continue;

    placement.entity = entity;
    placement.size = SIZES[variant[entity]];
    between.position(placement.position, entity);
    between.rotation(placement.rotation, entity);

    const { modelId, clips } = kinds[kind[entity]];
    const tint =
      kind[entity] === EnemyKind.stalker ? stalkerTint(world, entity) : TINTS[variant[entity] % TINTS.length];
    const isDead = state[entity] === EnemyState.dead;
    const ragdoll = isDead ? ragdolls.get(entity) : undefined;
    const instance = isDead
      ? addCorpse(context, placement, modelId, tint, ragdoll)
      : addLiving(context, placement, modelId, tint);

    instances.setDetail(instance, detail.levelOf(entity));
    if (!detail.castsShadow(entity)) instances.setCastsShadow(instance, false);

    if (ragdoll) {
      instances.setPose(instance, ragdoll);
      showHit(context, entity, instance, clips.hit);
      continue;
    }

    if (animations[entity]?.reference !== world.ref(entity)) animations[entity] = new EnemyAnimation(context, entity);
    animations[entity].update(context, placement, clips);

    const { pose, oldPose, oldWeight } = animations[entity];
    instances.setClip(instance, pose.clip, pose.seconds, false);
    if (hurtAt[entity] > 0) showHit(context, entity, instance, clips.hit);
    // An instance mixes only two clips, so a cross-fade takes the place of a flinch.
    if (oldWeight > 0) instances.blendClip(instance, oldPose.clip, oldPose.seconds, false, oldWeight);
  }
});
