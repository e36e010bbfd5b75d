// All of Overrun's sounds, and the page's mixer that plays them.

import { defineSounds, defineViewState, type FrameContext, type Mixer } from 'retake-engine/client';
import { DARK_SOUNDS, type DarkSoundName, DarkSpeakers } from '../dark/dark-sounds.ts';
import { CAR_SOUNDS } from './car-sounds.ts';
import { ENEMY_SOUNDS } from './enemy-sounds.ts';
import { LOOPS, MENU_SOUNDS, MISSION_SOUNDS } from './mission-sounds.ts';
import { SOLDIER_SOUNDS } from './soldier-sounds.ts';
import { TEAM_SOUNDS } from './team-sounds.ts';
import { GUN_SOUNDS, SURFACE_SOUNDS, WEAPON_SOUNDS } from './weapon-sounds.ts';

/** They are synthesised in this order, so what is heard first comes first. */
export const SOUNDS = {
  ...MENU_SOUNDS,
  ...GUN_SOUNDS,
  ...SOLDIER_SOUNDS,
  ...SURFACE_SOUNDS,
  ...WEAPON_SOUNDS,
  ...LOOPS,
  ...ENEMY_SOUNDS,
  ...MISSION_SOUNDS,
  ...CAR_SOUNDS,
  ...TEAM_SOUNDS,
};

export type SoundName = keyof typeof SOUNDS;

export const Speakers = defineSounds(SOUNDS);

/** While the match only runs behind the title screen, nothing but its ambience is heard. The menus set this. */
export const AttractMode = defineViewState('game.AttractMode', () => ({ active: false }), { lasting: true });

/** A new gun, surface, pick-up or enemy is heard as `fallback` until it has a sound of its own. */
export function soundNamed(name: string, fallback: SoundName): SoundName {
  return Object.hasOwn(SOUNDS, name) ? (name as SoundName) : fallback;
}

/** Plays the sound of a name, be it one of these or one of the dark's. */
export function playNamed(
  { state }: FrameContext,
  name: string,
  fallback: SoundName,
  options: Parameters<Mixer['play']>[1],
): void {
  if (Object.hasOwn(DARK_SOUNDS, name)) state(state(DarkSpeakers)).play(name as DarkSoundName, options);
  else state(Speakers).play(soundNamed(name, fallback), options);
}
