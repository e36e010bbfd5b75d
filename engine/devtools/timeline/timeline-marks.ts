// Everything that a timeline's track marks: the game's events, and what the developer changed.

import { describeChange } from '../../sim/changes/change.ts';
import type { Mark } from '../../sim/timeline/marks.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';

/** In order of tick. */
export function marksOf({ entries, eventMarks }: Timeline): Mark[] {
  const made = entries.map(({ tick, change, definition }): Mark => {
    if (definition) return { tick, kind: 'code', label: 'new code' };
    return { tick, kind: 'change', label: change ? describeChange(change) : 'an edit' };
  });
  return [...eventMarks.list, ...made].sort((a, b) => a.tick - b.tick);
}
