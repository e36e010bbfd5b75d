// What the player's own actions sound like.

import { type Entity, Transform } from 'retake-engine';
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
import { Soldier } from '../characters/soldier-state.ts';
import { LOW_HEALTH_SHARE } from '../hud/vitals.ts';
import { Speakers, soundNamed } from './speakers.ts';

const STEP_VOLUME = { crouching: 0.4, running: 0.8, sprinting: 1.15 };
/** Between beats: as health becomes low, and at the last of it. */
const HEARTBEAT_SECONDS = { low: 1, dying: 0.55 };
const FUSE_BEEP_SECONDS = 0.25;
/** Other guns are handled with the rifle's sounds, lower. */
const HEAVY_GUN_RATE = 0.82;

const SoldierSounds = defineViewState('game.SoldierSounds', () => ({
  posture: -1,
  readying: 0,
  nextBeat: 0,
  nextBeep: 0,
}));

function rateOf(weapon: string): number {
  return weapon === 'rifle' ? 1 : HEAVY_GUN_RATE;
}

export function playWeaponSounds({ world, events, state, seconds }: FrameContext): void {
  const speakers = state(Speakers);
  const memory = state(SoldierSounds);
  // What falls in one frame would start together and only be louder, so one shot and one pellet stand for all.
  const shot = events(Fired).at(-1);
  const impact = events(Impact).find(({ surface }) => surface !== '');

  if (shot) speakers.play(soundNamed(shot.weapon, 'rifle'));
  if (impact) speakers.play(soundNamed(impact.surface, 'stone'), { at: impact.point });
  if (events(DryFired).length > 0) speakers.play('dryFire');
  if (events(Thrown).length > 0) speakers.play('swing', { rate: 1.25 });

  for (const { weapon } of events(ReloadStarted)) speakers.play('reloadStart', { rate: rateOf(weapon) });
  for (const { weapon } of events(Reloaded)) speakers.play('reloadEnd', { rate: rateOf(weapon) });
  for (const { weapon } of events(Switched)) speakers.play('switchGun', { rate: rateOf(weapon) });
  for (const { position } of events(Exploded)) speakers.play('explosion', { at: position });
  for (const { connected } of events(Shoved)) {
    speakers.play('swing');
    if (connected) speakers.play('shove');
  }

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

  for (const { target, killed, zone } of events(Hurt)) {
    if (target === player) {
      speakers.play('hurt');
      continue;
    }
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

export function playMovementSounds({ world, events, state }: FrameContext, player: Entity): void {
  const speakers = state(Speakers);
  const memory = state(SoldierSounds);
  const { sprinting, crouching } = world.store(Player);
  const pace = crouching[player] ? 'crouching' : sprinting[player] ? 'sprinting' : 'running';

  if (state(Soldier).stepped) speakers.play('step', { volume: STEP_VOLUME[pace] });
  if (events(Jumped).length > 0) speakers.play('jump');
  for (const { speed } of events(Landed)) speakers.play('land', { volume: Math.min(1, speed / HARD_LANDING) });
  for (const { kind } of events(PickedUp)) speakers.play(soundNamed(kind, 'ammo'));

  // Crouching, raising the sights and changing shoulder have no events. A bit each shows when any of them changes.
  const isAiming = (world.store(Intent).held[player] & Actions.aim) !== 0;
  const posture = crouching[player] | (Number(isAiming) << 1) | (Number(world.store(Aim).side[player] < 0) << 2);
  const readying = world.store(Arms).readying[player];

  if (memory.posture >= 0 && posture !== memory.posture) speakers.play('rustle');
  if (memory.posture >= 0 && readying > memory.readying) speakers.play('pullPin');
  memory.posture = posture;
  memory.readying = readying;
}
