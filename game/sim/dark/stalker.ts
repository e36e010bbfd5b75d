// What a stalker has beyond any enemy: how far light has exposed it, and how long it has circled.

import {
  bool,
  defineComponent,
  defineEvent,
  defineTuning,
  f32,
  type ReadonlyWorld,
  u16,
  u32,
  vec3,
} from 'retake-engine';
import { Mind } from '../enemies/mind.ts';

export const Stalker = defineComponent('game.Stalker', {
  /** 0 in the dark, and 1 when light has got through to it. */
  exposure: f32(),
  /** Light is on it in this tick. */
  isLit: bool(),
  /** It has reeled from the light, and will not again until it has been wholly in the dark. */
  isDazzled: bool(),
  /** Since its last blow. */
  circledTicks: u16(),
});

export const ExposureTuning = defineTuning('game.Exposure', {
  /** How long light takes to expose it wholly, and darkness to hide it again. */
  exposeSeconds: f32(0.6, { min: 0.02, max: 5, unit: 's' }),
  hideSeconds: f32(1.2, { min: 0.02, max: 10, unit: 's' }),
  /** The share of any damage that it shrugs off in the dark. */
  resistance: f32(0.8, { min: 0, max: 1 }),
  /** Its top speed when wholly exposed. */
  crawlSpeed: f32(1.8, { min: 0, max: 15, unit: 'm/s' }),
  reelSeconds: f32(0.8, { min: 0.05, max: 5, unit: 's' }),
});

export const StalkingTuning = defineTuning('game.Stalking', {
  /** It goes round a player at this distance until it is behind, or for this long at most. */
  radius: f32(6, { min: 2, max: 20, unit: 'm' }),
  patience: f32(3.5, { min: 0, max: 60, unit: 's' }),
});

/** Light has got through to a stalker, and it reels. */
export const Dazzled = defineEvent('game.Dazzled', { enemy: u32(), at: vec3() });

/** The living ones. */
export function countStalkers(world: ReadonlyWorld): number {
  return world.query(Stalker, Mind).length;
}
