// The `playerCharacter` system: draws each player and gun, and publishes muzzles and footsteps for effects and sound.

import { clamp, type Entity, Quat, type ReadonlyVec3, seatOf, Vec3 } from 'retake-engine';
import { defineFrameSystem, type FrameContext } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { Aim, Player } from '../../sim/player/player.ts';
import { carOf } from '../../sim/range/car-state.ts';
import { heldWeapon, kindOfWeapon } from '../../sim/weapons/arms.ts';
import { definePlayerState } from '../team/per-player.ts';
import { soldierModelOf } from './armor.ts';
import { AnimationParameters, type Placement, type PlayerAnimation } from './player-animation.ts';
import { PlayerReader } from './player-reader.ts';
import { drawDriver } from './player-seated.ts';
import { SoldierAnimation } from './soldier-animation.ts';
import { soldierOf } from './soldier-state.ts';
import { StandInAnimation } from './stand-in-animation.ts';

/** A model of this name in the catalog is drawn as the view's own player instead. */
export const STAND_IN_MODEL = 'game.player';
/** One that the user dropped on the page goes before both, until the pause menu removes it. */
export const DROPPED_STAND_IN = 'game.player.dropped';
/** The body is gone when the camera is this near its head, and solid from this far, in metres. */
const FADE = { gone: 0.45, solid: 1.05 };
/** Longer than any fade or fall. */
const SETTLE_SECONDS = 2;

const drawingOf = definePlayerState('game.PlayerDrawing', () => ({
  reader: new PlayerReader(),
  animation: undefined as PlayerAnimation | undefined,
}));

/** A new gun is drawn as this until it has a model of its own. */
export const SPARE_GUN = 'rifle';

/** The name of the model for the gun that the player holds. */
export function heldGunModel({ world, models }: FrameContext, player: Entity): string {
  const { name } = kindOfWeapon(world, heldWeapon(world, player));
  return models.has(name) ? name : SPARE_GUN;
}

/** A gun marks the end of its barrel with a node named `Muzzle`. Without one, its front is taken. */
function muzzleOf({ nodes, bounds }: ModelData): ReadonlyVec3 {
  return nodes.find(({ name }) => name === 'Muzzle')?.translation ?? [0, 0, bounds.min[2]];
}

/** Teammates stay soldiers, since it is their colours that tell them apart. */
function standInFor({ world, models, seat }: FrameContext, player: Entity): string | undefined {
  if (seatOf(world, player) !== seat) return undefined;
  return [DROPPED_STAND_IN, STAND_IN_MODEL].find((name) => models.has(name));
}

function opacityOf({ scene, between }: FrameContext, player: Entity): number {
  const head = Vec3.raised(between.position(player), between.number(Aim, 'pivotHeight', player));

  return clamp((Vec3.distance(head, scene.camera.position) - FADE.gone) / (FADE.solid - FADE.gone), 0, 1);
}

/** Where a part that is given relative to the body is in the world, mirrored from right to left if `side` is -1. */
function toWorld(body: Placement, { position, rotation }: Placement, side: number): Placement {
  const [x, y, z, w] = rotation;
  const offset = Vec3.rotated([position[0] * side, position[1], position[2]], body.rotation);

  return {
    position: Vec3.sum(body.position, offset),
    rotation: Quat.product(body.rotation, [x, y * side, z * side, w]),
  };
}

/** Poses the model for this frame. Clips are right-handed, so over the left shoulder it is posed as a mirror image. */
function animate(context: FrameContext, player: Entity, name: string, side: number): PlayerAnimation {
  const drawing = drawingOf(context, player);
  const model = context.models.data(name);
  const { parameters } = drawing.reader;
  const mirrored = { ...parameters, rightwards: parameters.rightwards * side, yaw: parameters.yaw * side };

  if (drawing.animation?.animator.model !== model) {
    drawing.animation = standInFor(context, player) ? new StandInAnimation(model) : new SoldierAnimation(model);
    // After a seek there is no earlier pose to fade from, and time may stand still.
    mirrored.seconds = SETTLE_SECONDS;
  }

  soldierOf(context, player).stepped = drawing.animation.update(mirrored) > 0 && context.frameSeconds > 0;
  return drawing.animation;
}

function standingStill(context: FrameContext, player: Entity, name: string): PlayerAnimation {
  const { parameters } = drawingOf(context, player).reader;

  Object.assign(parameters, new AnimationParameters(), { seconds: context.frameSeconds });
  return animate(context, player, name, 1);
}

function drawPlayer(context: FrameContext, player: Entity): void {
  const { world, between, scene, models } = context;
  const { reader } = drawingOf(context, player);
  const standIn = standInFor(context, player);
  const name = standIn ?? soldierModelOf(models, seatOf(world, player));
  const car = carOf(world, player);

  if (car) {
    soldierOf(context, player).stepped = false;
    drawDriver(context, car, name, standIn ? standingStill(context, player, name) : undefined);
    return;
  }

  reader.read(context, player);
  const side = between.number(Aim, 'shoulder', player) < 0 ? -1 : 1;
  const { animator, fit, gun, freeHand } = animate(context, player, name, side);
  const body = { position: between.position(player), rotation: Quat.euler(reader.yaw) };
  const opacity = opacityOf(context, player);

  function draw(model: string, part: Placement, size?: Vec3): number {
    const { position, rotation } = toWorld(body, part, side);
    const instance = scene.instances.add(models.id(model), position, rotation, size);

    scene.instances.setOpacity(instance, opacity);
    return instance;
  }

  const gunModel = heldGunModel(context, player);
  scene.instances.setPose(draw(name, fit, [fit.scale * side, fit.scale, fit.scale]), animator);
  if (reader.parameters.action === 'ready') draw('grenade', { position: freeHand, rotation: Quat.create() });
  draw(gunModel, gun);

  const grip = toWorld(body, gun, side);
  const barrel = Vec3.rotated(muzzleOf(models.data(gunModel)), grip.rotation);
  Vec3.copy(soldierOf(context, player).muzzle, Vec3.sum(grip.position, barrel));
}

export const playerCharacter = defineFrameSystem('playerCharacter', (context) => {
  for (const player of context.world.query(Player)) drawPlayer(context, player);
});
