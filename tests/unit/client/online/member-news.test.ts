import { expect, test } from 'vitest';
import { memberNews } from '../../../../engine/client/online/member-news.ts';

const ann = { id: 1, name: 'Ann', seat: 0, isHost: true, isConnected: true };
const own = { id: 2, name: 'Bo', seat: 1, isHost: false, isConnected: true };
const late = { id: 3, name: '', seat: 2, isHost: false, isConnected: true };

test.each([
  [[], [ann, own], []],
  [[ann, own], [ann, own, { ...late, seat: null }], []],
  [[ann, own, { ...late, seat: null }], [ann, own, late], ['Player 3 has joined.']],
  [[ann, own, late], [ann, own, { ...late, isConnected: false }], ['Player 3 has dropped out.']],
  [[ann, own, { ...late, isConnected: false }], [ann, own, late], ['Player 3 is back.']],
  [[ann, own], [{ ...own, isHost: true }], ['Ann has left.', 'You are the host now.']],
  [
    [ann, own, late],
    [own, { ...late, isHost: true }],
    ['Ann has left.', 'Player 3 is the host now.'],
  ],
])('change %# of the members is told in the right words', (before, after, news) => {
  expect(memberNews(before, after, own.id)).toEqual(news);
});
