// The drawn players' muzzles and footsteps, for effects and sound.

import { type Entity, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { definePlayerState } from '../team/per-player.ts';
import { shownPlayer } from '../team/viewpoint.ts';

export interface DrawnSoldier {
  /** The end of the barrel as drawn. */
  readonly muzzle: Vec3;
  /** A foot came down in this frame. */
  stepped: boolean;
}

const createSoldier = (): DrawnSoldier => ({ muzzle: Vec3.create(), stepped: false });

/** The player whom the view follows. Only `playerCharacter` writes it, in each frame. */
export const Soldier = defineViewState('game.Soldier', createSoldier);

const teammateOf = definePlayerState('game.Teammates', createSoldier);

export function soldierOf(context: FrameContext, player: Entity): DrawnSoldier {
  return player === shownPlayer(context) ? context.state(Soldier) : teammateOf(context, player);
}
