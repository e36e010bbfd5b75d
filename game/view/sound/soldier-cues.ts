// What the players' actions sound like. One's own are heard from the middle, and a teammate's from where they are.

import { type Entity, seatOf, Transform } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Actions } from '../../sim/actions.ts';
import { Health, Hurt } from '../../sim/damage.ts';
import { Enemy } from '../../sim/enemies/enemy.ts';
import { PickedUp } from '../../sim/pickups.ts';
import { Jumped, Landed } from '../../sim/player/movement.ts';
import { Aim, Intent, Player } from '../../sim/player/player.ts';
import { Arms, Reloaded, ReloadStarted, Switched } from '../../sim/weapons/arms.ts';
import { Exploded, Fuse } from '../../sim/weapons/explosions.ts';
import { Thrown } from '../../sim/weapons/grenades.ts';
import { Shoved } from '../../sim/weapons/melee.ts';
import { DryFired, Fired, Impact } from '../../sim/weapons/shooting.ts';
import { HARD_LANDING } from '../characters/player-animation.ts';
import { soldierOf } from '../characters/soldier-state.ts';
import { LOW_HEALTH_SHARE } from '../hud/vitals.ts';
import { actorOf, doneBy } from '../team/actors.ts';
import { definePlayerState } from '../team/per-player.ts';
import { playNamed, type SoundName, Speakers, soundNamed } from './speakers.ts';

const STEP_VOLUME = { crouching: 0.4, running: 0.8, sprinting: 1.15 };
/** Between beats: as health becomes low, and at the last of it. */
const HEARTBEAT_SECONDS = { low: 1, dying: 0.55 };
const FUSE_BEEP_SECONDS = 0.25;
/** Other guns are handled with the rifle's sounds, lower. */
const HEAVY_GUN_RATE = 0.82;

const SoldierSounds = defineViewState('game.SoldierSounds', () => ({ nextBeat: 0, nextBeep: 0 }));
const lastHeard = definePlayerState('game.LastHeard', () => ({ posture: -1, readying: 0 }));

/** Plays a sound as one player's. */
type Play = (name: SoundName, options?: { volume?: number; rate?: number }) => void;

function rateOf(weapon: string): number {
  return weapon === 'rifle' ? 1 : HEAVY_GUN_RATE;
}

function playHandling({ world, events }: FrameContext, player: Entity, play: Play): void {
  if (doneBy(world, player, events(DryFired)).length > 0) play('dryFire');
  if (doneBy(world, player, events(Thrown)).length > 0) play('swing', { rate: 1.25 });

  for (const { weapon } of doneBy(world, player, events(ReloadStarted))) play('reloadStart', { rate: rateOf(weapon) });
  for (const { weapon } of doneBy(world, player, events(Reloaded))) play('reloadEnd', { rate: rateOf(weapon) });
  for (const { weapon } of doneBy(world, player, events(Switched))) play('switchGun', { rate: rateOf(weapon) });
  for (const { connected } of doneBy(world, player, events(Shoved))) {
    play('swing');
    if (connected) play('shove');
  }
}

/** What weapons do to the world, whoever holds them. */
export function playWeaponSounds({ world, events, state, seconds }: FrameContext): void {
  const speakers = state(Speakers);
  const memory = state(SoldierSounds);
  // One pellet stands for all of a frame's.
  const impact = events(Impact).find(({ surface }) => surface !== '');

  if (impact) speakers.play(soundNamed(impact.surface, 'stone'), { at: impact.point });
  for (const { position } of events(Exploded)) speakers.play('explosion', { at: position });

  const lit = world.first(Fuse);
  if (lit && seconds >= memory.nextBeep) {
    speakers.play('fuse', { at: world.store(Transform).position.get(lit) });
    memory.nextBeep = seconds + FUSE_BEEP_SECONDS;
  }
}

export function playDamageSounds({ world, events, state, seconds }: FrameContext, player: Entity): void {
  const speakers = state(Speakers);
  const memory = state(SoldierSounds);
  let hit = false;
  let critical = false;
  let kill = false;

  for (const { target, killed, zone, by } of events(Hurt)) {
    if (target === player || actorOf(world, by) !== player) continue;

    hit = true;
    critical ||= zone !== 'body';
    kill ||= killed && world.has(target, Enemy);
  }
  if (hit) speakers.play(critical ? 'headMarker' : 'hitMarker');
  if (kill) speakers.play('killMarker');

  const { current, full } = world.store(Health);
  const left = current[player] / full[player] / LOW_HEALTH_SHARE;
  if (left === 0 || left > 1 || seconds < memory.nextBeat) return;

  speakers.play('heartbeat');
  memory.nextBeat = seconds + HEARTBEAT_SECONDS.dying + (HEARTBEAT_SECONDS.low - HEARTBEAT_SECONDS.dying) * left;
}

function playBody(context: FrameContext, player: Entity, play: Play): void {
  const { world, events } = context;
  const memory = lastHeard(context, player);
  const { sprinting, crouching } = world.store(Player);
  const pace = crouching[player] ? 'crouching' : sprinting[player] ? 'sprinting' : 'running';

  if (soldierOf(context, player).stepped) play('step', { volume: STEP_VOLUME[pace] });
  if (doneBy(world, player, events(Jumped)).length > 0) play('jump');
  for (const { speed } of doneBy(world, player, events(Landed)))
    play('land', { volume: Math.min(1, speed / HARD_LANDING) });
  for (const { kind } of doneBy(world, player, events(PickedUp))) play(soundNamed(kind, 'ammo'));
  for (const { target } of events(Hurt)) if (target === player) play('hurt');

  // Crouching, raising the sights and changing shoulder have no events. A bit each shows when any of them changes.
  const isAiming = (world.store(Intent).held[player] & Actions.aim) !== 0;
  const posture = crouching[player] | (Number(isAiming) << 1) | (Number(world.store(Aim).side[player] < 0) << 2);
  const readying = world.store(Arms).readying[player];

  if (memory.posture >= 0 && posture !== memory.posture) play('rustle');
  if (memory.posture >= 0 && readying > memory.readying) play('pullPin');
  memory.posture = posture;
  memory.readying = readying;
}

/** `listener` is the player whom this view follows. */
export function playPlayerSounds(context: FrameContext, player: Entity, listener: Entity): void {
  const { world, events, state, views } = context;
  // On a split screen, a teammate's own view plays them.
  if (player !== listener && views.includes(seatOf(world, player))) return;

  const at = player === listener ? undefined : world.store(Transform).position.get(player);
  const play: Play = (name, options) => state(Speakers).play(name, { ...options, at });
  // What falls in one frame would start together and only be louder, so one shot stands for all.
  const shot = doneBy(world, player, events(Fired)).at(-1);

  if (shot) playNamed(context, shot.weapon, 'rifle', { at });
  playHandling(context, player, play);
  playBody(context, player, play);
}
