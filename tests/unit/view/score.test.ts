// What a run is worth.

import { expect, test } from 'vitest';
import { formatTime, scoreOf } from '../../../game/view/menus/score.ts';

const RUN = {
  mode: 'campaign',
  difficulty: 'normal',
  seconds: 600,
  accuracy: 0.5,
  kills: 200,
  headshotKills: 40,
  deaths: 1,
  objectives: 4,
};

const total = (changes) => scoreOf({ ...RUN, ...changes }).total;

test('a campaign scores as the manual says', () => {
  expect(scoreOf(RUN).lines.map(({ label, figure, points }) => [label, figure, points])).toEqual([
    ['Time', '10:00', 6000],
    ['Accuracy', '50%', 10_000],
    ['Infected down', '200', 20_000],
    ['Headshots', '40', 2000],
    ['Objectives', '4', 8000],
    ['Deaths', '1', -1500],
  ]);
  expect([total({ difficulty: 'easy' }), total({}), total({ difficulty: 'hard' })]).toEqual([33_375, 44_500, 66_750]);
});

test('time costs points in the campaign, down to none, and earns them in the horde', () => {
  expect(total({ seconds: 700 })).toBeLessThan(total({}));
  expect(total({ seconds: 5000 })).toBe(total({ seconds: 900 }));
  expect(total({ mode: 'horde', seconds: 700 })).toBeGreaterThan(total({ mode: 'horde' }));
});

test('accuracy is worth nothing without kills, and a score is never negative', () => {
  expect(total({ kills: 0, accuracy: 1 })).toBe(total({ kills: 0, accuracy: 0 }));
  expect(total({ deaths: 99 })).toBe(0);
});

test('times are written in minutes and seconds', () => {
  expect([0, 59.9, 61, 3600].map(formatTime)).toEqual(['0:00', '0:59', '1:01', '60:00']);
});
