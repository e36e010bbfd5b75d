import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { realTimers } from '../../../engine/client/loop/real-timers.ts';
import { DelayLine } from '../../../engine/net/delay-line.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function createLine() {
  const delivered = [];
  return { delivered, line: new DelayLine(realTimers, (message) => delivered.push(message)) };
}

test('a message with no delay passes at once', () => {
  const { line, delivered } = createLine();

  line.push('first', 0);
  expect([delivered, vi.getTimerCount()]).toEqual([['first'], 0]);
});

test('a quick message waits behind a slow one', () => {
  const { line, delivered } = createLine();

  line.push('slow', 100);
  line.push('quick', 0);
  line.push('last', 150);
  vi.advanceTimersByTime(99);
  expect(delivered).toEqual([]);

  vi.advanceTimersByTime(1);
  expect(delivered).toEqual(['slow', 'quick']);

  line.flush();
  expect([delivered.at(-1), vi.getTimerCount()]).toEqual(['last', 0]);
});
