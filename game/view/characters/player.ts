// The `playerCharacter` system: draws the player and its gun, and publishes its muzzle and footsteps for effects and sound.

import { clamp, Quat, type ReadonlyVec3, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState, type FrameContext, type ModelCatalog } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { Aim, Player } from '../../sim/player/player.ts';
import { heldWeapon, kindOfWeapon } from '../../sim/weapons/arms.ts';
import type { AnimationParameters, Placement, PlayerAnimation } from './player-animation.ts';
import { PlayerReader } from './player-reader.ts';
import { SoldierAnimation } from './soldier-animation.ts';
import { Soldier } from './soldier-state.ts';
import { StandInAnimation } from './stand-in-animation.ts';

const SOLDIER_MODEL = 'soldier';
/** A model of this name in the catalog is drawn as the player instead. */
export const STAND_IN_MODEL = 'game.player';
/** One that the user dropped on the page goes before both, until the pause menu removes it. */
export const DROPPED_STAND_IN = 'game.player.dropped';
/** The body is gone when the camera is this near its head, and solid from this far, in metres. */
const FADE = { gone: 0.45, solid: 1.05 };
/** Longer than any fade or fall. */
const SETTLE_SECONDS = 2;
const NO_TURN = Quat.create();

const PlayerDrawing = defineViewState('game.PlayerDrawing', () => ({
  reader: new PlayerReader(),
  animation: undefined as PlayerAnimation | undefined,
}));

const body: Placement = { position: Vec3.create(), rotation: Quat.create() };
const placed: Placement = { position: Vec3.create(), rotation: Quat.create() };
const size = Vec3.create();
const head = Vec3.create();

/** Sets `placed` to something that is given relative to the body, mirrored from right to left if `side` is -1. */
function place(position: ReadonlyVec3, rotation: Readonly<Quat>, side: number): void {
  Vec3.copy(placed.position, position)[0] *= side;
  Quat.copy(placed.rotation, rotation)[1] *= side;
  placed.rotation[2] *= side;

  Vec3.add(placed.position, body.position, Vec3.transformQuat(placed.position, placed.position, body.rotation));
  Quat.multiply(placed.rotation, body.rotation, placed.rotation);
}

function mirror(parameters: AnimationParameters, side: number): void {
  parameters.rightwards *= side;
  parameters.yaw *= side;
}

/** A new gun is drawn as this until it has a model of its own. */
export const SPARE_GUN = 'rifle';

/** A gun marks the end of its barrel with a node named `Muzzle`. */
function muzzleOf({ nodes }: ModelData): ReadonlyVec3 | undefined {
  for (let node = 0; node < nodes.length; node++) if (nodes[node].name === 'Muzzle') return nodes[node].translation;
}

function playerModel(models: ModelCatalog): string {
  if (models.has(DROPPED_STAND_IN)) return DROPPED_STAND_IN;
  return models.has(STAND_IN_MODEL) ? STAND_IN_MODEL : SOLDIER_MODEL;
}

function opacityOf({ scene, between }: FrameContext, player: number): number {
  Vec3.copy(head, body.position)[1] += between.number(Aim, 'pivotHeight', player);

  return clamp((Vec3.distance(head, scene.camera.position) - FADE.gone) / (FADE.solid - FADE.gone), 0, 1);
}

export const playerCharacter = defineFrameSystem('playerCharacter', (context) => {
  const { world, between, scene, models, state } = context;
  const player = world.first(Player);
  const drawing = state(PlayerDrawing);
  const soldier = state(Soldier);
  const { instances } = scene;
  const { reader } = drawing;

  const name = playerModel(models);
  const model = models.data(name);
  reader.read(context, player);

  if (drawing.animation?.animator.model !== model) {
    drawing.animation = name === SOLDIER_MODEL ? new SoldierAnimation(model) : new StandInAnimation(model);
    // After a seek there is no earlier pose to fade from, and time may stand still.
    reader.parameters.seconds = SETTLE_SECONDS;
  }

  // Clips are right-handed. Over the left shoulder the mirror image is animated, and drawn mirrored back.
  const { animation } = drawing;
  const side = between.number(Aim, 'shoulder', player) < 0 ? -1 : 1;
  mirror(reader.parameters, side);
  soldier.stepped = animation.update(reader.parameters) > 0 && context.frameSeconds > 0;
  mirror(reader.parameters, side);

  between.position(body.position, player);
  Quat.fromAngles(body.rotation, reader.yaw);
  const opacity = opacityOf(context, player);

  place(animation.fit.position, animation.fit.rotation, side);
  size[0] = animation.fit.scale * side;
  size[1] = size[2] = animation.fit.scale;
  const instance = instances.add(models.id(name), placed.position, placed.rotation, size);
  instances.setPose(instance, animation.animator);
  instances.setOpacity(instance, opacity);

  if (reader.parameters.action === 'ready') {
    place(animation.freeHand, NO_TURN, side);
    instances.setOpacity(instances.add(models.id('grenade'), placed.position, placed.rotation), opacity);
  }

  const kind = kindOfWeapon(world, heldWeapon(world, player));
  const gun = models.has(kind.name) ? kind.name : SPARE_GUN;
  place(animation.gun.position, animation.gun.rotation, side);
  instances.setOpacity(instances.add(models.id(gun), placed.position, placed.rotation), opacity);

  const gunModel = models.data(gun);
  Vec3.transformQuat(
    soldier.muzzle,
    muzzleOf(gunModel) ?? Vec3.set(soldier.muzzle, 0, 0, gunModel.bounds.min[2]),
    placed.rotation,
  );
  Vec3.add(soldier.muzzle, soldier.muzzle, placed.position);
});
