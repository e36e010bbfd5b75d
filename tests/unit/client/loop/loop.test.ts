import { expect, test, vi } from 'vitest';
import { createLoop } from '../../../../engine/client/loop/loop.ts';
import { FakeDisplay } from '../../../support/fake-display.ts';

function setUp() {
  const display = new FakeDisplay();
  const callbacks = { tick: vi.fn(), render: vi.fn(), onMeters: vi.fn() };

  return { display, loop: createLoop(display, callbacks), ...callbacks };
}

test('a paused loop asks for no frames, and draws once however often it is invalidated', () => {
  const { display, loop, tick, render } = setUp();
  expect(display.requested).toBe(0);

  loop.invalidate();
  loop.invalidate();
  display.run(60, 1);

  expect(render.mock.calls).toEqual([[1, 0]]);
  expect(tick).not.toHaveBeenCalled();
  expect(display.requested).toBe(0);
});

test('a hidden page asks for no frames until it is shown', () => {
  const { display, loop } = setUp();
  loop.resume();
  display.setHidden(true);
  loop.invalidate();
  expect(display.requested).toBe(0);

  display.setHidden(false);
  expect(display.requested).toBe(1);
});

test('time spent paused is neither caught up nor counted as dropped', () => {
  const { display, loop, tick, render } = setUp();
  loop.resume();
  display.run(60, 1);
  loop.pause();
  display.run(60, 0.2);
  expect(loop.meters.updateRate).toBe(0);

  loop.resume();
  loop.resume();
  display.run(60, 1);

  expect(tick).toHaveBeenCalledTimes(120);
  expect(render).toHaveBeenCalledTimes(121);
  expect(loop.meters.droppedMs).toBe(0);
});

test('step pauses, runs its ticks at once on all queued input, and redraws', async () => {
  const { display, loop, tick, render } = setUp();
  loop.resume();
  loop.step(3);
  expect(tick.mock.calls).toEqual([[Infinity], [Infinity], [Infinity]]);

  const drawsSeen = loop.nextFrame().then(() => render.mock.calls.length);
  await null;
  display.run(60, 1);

  expect(await drawsSeen).toBe(1);
  expect(tick).toHaveBeenCalledTimes(3);
});

test.each([0.1, 0.5, 2, 8])('speed %s changes how many ticks run, not how many frames', (speed) => {
  const { display, loop, tick, render } = setUp();
  loop.speed = speed;
  loop.resume();
  display.run(60, 10);

  expect(Math.abs(tick.mock.calls.length - 600 * speed)).toBeLessThanOrEqual(Math.max(1, speed));
  expect(render).toHaveBeenCalledTimes(600);
});

test('a change of speed does not make the picture jump', () => {
  const { display, loop, tick, render } = setUp();
  const drawn = () => tick.mock.calls.length + render.mock.lastCall[0];
  loop.resume();
  display.run(144, 1);

  const before = drawn();
  loop.speed = 0.1;
  display.frame(display.nowMs + 1000 / 144);

  expect(drawn() - before).toBeCloseTo(6 / 144, 6);
});

test('the meters separate update from render, leave out waiting, and refresh at their own pace', () => {
  const { display, loop, tick, render, onMeters } = setUp();
  tick.mockImplementation(() => (display.nowMs += 2));
  render.mockImplementation(() => (display.nowMs += 1));
  loop.frameCap = 30;
  loop.meterRefreshMs = 990;
  loop.resume();
  display.run(120, 5.1);

  expect(onMeters).toHaveBeenCalledTimes(5);
  expect(loop.meters).toEqual({
    updateRate: expect.closeTo(60),
    updateLoad: expect.closeTo(0.12),
    renderRate: expect.closeTo(30),
    renderLoad: expect.closeTo(0.03),
    ticksPerFrame: 2,
    droppedMs: 0,
  });
});

test.each([
  ['a long run', 2.1],
  ['a run shorter than one period of the meters', 0.3],
])('the rates of %s are kept through a pause', (_, seconds) => {
  const { display, loop, render } = setUp();
  render.mockImplementation(() => (display.nowMs += 2));
  loop.resume();
  display.run(50, seconds);
  loop.pause();
  display.run(50, 1);

  expect(loop.meters.renderRate).toBe(0);
  expect(loop.playedMeters).toMatchObject({ renderRate: expect.closeTo(50), renderLoad: expect.closeTo(0.1) });
});

test('pausing inside a tick ends the batch and draws that tick', () => {
  const { display, loop, tick, render } = setUp();
  loop.resume();
  display.frame(0);
  tick.mockImplementation(() => loop.pause());
  display.frame(100);

  expect(tick).toHaveBeenCalledTimes(2);
  expect(render).toHaveBeenLastCalledWith(1, 0);
  expect(display.requested).toBe(0);
});

test.each(['tick', 'render'])('an error in %s pauses the loop and is reported once, and resume goes on', (name) => {
  const setup = setUp();
  const { display, loop, tick } = setup;
  setup[name].mockImplementation(() => {
    throw new Error('planted');
  });
  loop.resume();

  expect(() => display.frame(0)).toThrow('planted');
  display.run(60, 1);
  expect([loop.paused, display.requested]).toEqual([true, 0]);

  setup[name].mockReset();
  tick.mockClear();
  loop.resume();
  display.run(60, 1);
  expect(tick).toHaveBeenCalledTimes(60);
});

test('a disposed loop asks for nothing more', () => {
  const { display, loop } = setUp();
  loop.resume();
  loop.dispose();
  loop.resume();
  display.setHidden(false);

  expect(display.requested).toBe(0);
});

test('values out of range are refused with the range', () => {
  const { loop } = setUp();

  for (const speed of [0, 9, Number.NaN]) expect(() => (loop.speed = speed)).toThrow('Use 0.1 to 8');
  for (const cap of [0, Number.NaN]) expect(() => (loop.frameCap = cap)).toThrow('or null for none');
  for (const count of [-1, 1.5, '3']) expect(() => loop.step(count)).toThrow('whole number');
});

test('another pace runs in place of the ticks and gives the meters and alpha, and leaves no time owed', () => {
  const { display, loop, tick, render } = setUp();
  loop.pace = { advance: () => 2, alpha: () => 0.25 };
  loop.resume();
  display.run(60, 1);

  expect(tick).not.toHaveBeenCalled();
  expect(render.mock.lastCall[0]).toBe(0.25);
  expect(loop.meters.updateRate).toBeCloseTo(120, 0);

  loop.pace = undefined;
  display.run(60, 1);
  expect(Math.abs(tick.mock.calls.length - 60)).toBeLessThanOrEqual(1);
  expect(loop.meters.droppedMs).toBe(0);
});
