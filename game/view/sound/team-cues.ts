// When the signals of co-op play. The whole team hears a fall or a return, wherever it is.

import type { FrameContext } from 'retake-engine/client';
import { Died, Returned, Revived, WentDown } from '../../sim/player/downed.ts';
import { Marked } from '../../sim/player/marks.ts';
import { Speakers } from './speakers.ts';

export function playTeamSounds({ events, state }: FrameContext): void {
  const speakers = state(Speakers);

  for (const { kind, position } of events(Marked)) {
    speakers.play(kind === 'enemy' ? 'markEnemy' : 'markSpot', { at: position });
  }
  if (events(WentDown).length > 0) speakers.play('downed');
  if (events(Died).length > 0) speakers.play('bledOut');
  if (events(Revived).length + events(Returned).length > 0) speakers.play('revived');
}
