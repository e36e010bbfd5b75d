import { afterEach, expect, test, vi } from 'vitest';
import { Actions, createFakePage } from '../../../support/fake-page.ts';

const RADIANS_PER_COUNT = (0.125 * Math.PI) / 180;

afterEach(() => vi.useRealTimers());

const countsTurned = (input) => Math.round(-input.view.yaw / RADIANS_PER_COUNT) || 0;

/** A page whose lock gives no raw input. */
async function plainLock(page = createFakePage()) {
  page.state.lockAnswers = ['NotSupportedError'];
  await page.input.lock();
  return { ...page, move: (movementX, timeStamp) => page.send('mousemove', { movementX, movementY: 0, timeStamp }) };
}

/** The counts turned to the right by `deltas`, sent `gapMs` apart. */
async function turn(deltas, { raw = false, gapMs = 8 } = {}) {
  const { input, state, send } = createFakePage();
  if (!raw) state.lockAnswers = ['NotSupportedError'];
  await input.lock();

  for (const [index, movementX] of deltas.entries()) {
    send('mousemove', { movementX, movementY: 0, timeStamp: index * gapMs });
  }
  return countsTurned(input);
}

test('without raw input a lone huge delta is dropped, and a flick stays whole', async () => {
  expect(await turn([5, 6, -720, 5])).toBe(16);
  expect(await turn([5, 6, 720, 5])).toBe(16);
  expect(await turn([40, 150, 400, 700, 300])).toBe(1590);
  expect(await turn([2, 400, 700, 300])).toBe(1402);
  expect(await turn([3, 500], { gapMs: 1000 })).toBe(503);
});

test('a jump in the first movement after a lock is dropped, whatever its size and whichever way the hand goes', async () => {
  expect(await turn([300])).toBe(0);
  expect(await turn([0, -300, 5, 6])).toBe(11);
  expect(await turn([300, 60, 50])).toBe(110);
  expect(await turn([90, 2, 2])).toBe(4);
});

test('a first movement that the hand carries on is kept, even across a hitch', async () => {
  expect(await turn([60, 60, 60], { gapMs: 400 })).toBe(180);
});

test('a first movement that comes before the news of its lock is kept', async () => {
  const page = await plainLock();
  page.move(60, 0);
  page.setLocked(true);
  page.move(60, 16);

  expect(countsTurned(page.input)).toBe(120);
});

test('each new lock doubts its first movement', async () => {
  const page = await plainLock();
  page.move(5, 0);
  page.setLocked(false);
  await plainLock(page);
  page.move(300, 5000);
  page.move(6, 5008);

  expect(countsTurned(page.input)).toBe(11);
});

test('movement that piled up during a hitch is kept', async () => {
  const { input, move } = await plainLock();
  move(10, 0);
  move(600, 150);
  move(10, 166);

  expect(countsTurned(input)).toBe(620);
});

test.each([
  ['a short flick is kept', [40, 120, 160, 60], 380],
  ['a spike is dropped, and the rest kept', [8, -720, 9], 17],
  ['parts that do not add up to the whole are ignored', [0, 0], 12, 12],
])('within one merged event, %s', async (_, parts, turned, whole = parts.reduce((sum, part) => sum + part)) => {
  const { input, send, move } = await plainLock();
  const events = parts.map((movementX, index) => ({ movementX, movementY: 0, timeStamp: 4 * (index + 1) }));

  move(5, 0);
  send('pointermove', { getCoalescedEvents: () => events });
  move(whole, 16);
  move(5, 32);
  expect(countsTurned(input)).toBe(turned + 10);
});

test('raw input is never filtered', async () => {
  expect(await turn([5, 6, -720, 5], { raw: true })).toBe(-704);
});

test('8 kHz and 125 Hz mice turn alike', async () => {
  const slow = [64, 128, 640, 1280, 320];
  const fast = slow.flatMap((counts) => Array(64).fill(counts / 64));

  expect(await turn(slow)).toBe(2432);
  expect(await turn(fast, { gapMs: 0.125 })).toBe(2432);
});

test('looking shows in the view before any tick, and in the tick of its timestamp', async () => {
  const { input, send, tick } = createFakePage();
  await input.lock();
  send('mousemove', { movementX: 720, movementY: -360, timeStamp: 20 });

  expect(input.view).toEqual({ yaw: expect.closeTo(-Math.PI / 2), pitch: expect.closeTo(Math.PI / 4) });
  expect(tick(16)).toMatchObject({ yaw: 0, pitch: 0 });
  expect(tick(33)).toMatchObject({ yaw: 49152, pitch: 8192 });
});

test('sensitivity, inversion and the look scale multiply', async () => {
  const { input, send, tick } = createFakePage({ mouseSensitivity: 4, invertY: true });
  input.lookScale = (held, device) => (held & Actions.aim && device === 'mouse' ? 0.5 : 1);
  await input.lock();
  send('mousedown', { button: 2 });
  send('mousemove', { movementX: -180, movementY: 180 });

  expect(tick()).toMatchObject({ yaw: 8192, pitch: 8192 });
});

test('pitch stops at its limit and comes back at once', async () => {
  const { input, send, tick } = createFakePage();
  await input.lock();
  send('mousemove', { movementX: 0, movementY: -5000 });
  send('mousemove', { movementX: 0, movementY: 360 });

  expect(tick().pitch).toBe(14563 - 8192);
});

test('setting the view replaces queued turning and keeps queued presses', async () => {
  const { input, send, tick } = createFakePage();
  await input.lock();
  send('mousemove', { movementX: 100, movementY: 100, timeStamp: 5 });
  send('mousedown', { button: 0, timeStamp: 6 });
  input.setView(Math.PI, 0);

  expect(tick(1).yaw).toBe(32768);
  expect(tick()).toMatchObject({ yaw: 32768, pitch: 0, pressed: Actions.fire });
});

test('when raw input is not supported, one plain retry locks', async () => {
  const { input, state } = createFakePage();
  state.lockAnswers = ['NotSupportedError'];

  expect(await input.lock()).toBe('locked');
  expect(state.lockRequests).toEqual(['raw', 'plain']);
  expect(state.calls).toEqual(['gained']);
});

test('a re-lock that is refused is reported, fires nothing, and works at a later click', async () => {
  const { input, state, send, tick, setLocked } = createFakePage();
  const click = () => {
    send('mousedown', { button: 0 });
    send('mouseup', { button: 0 });
    return input.lock();
  };

  await click();
  setLocked(false);
  state.nowMs += 5000;
  state.lockAnswers = ['SecurityError'];

  expect([await click(), input.pointerMode]).toEqual(['refused', 'free']);
  expect(await click()).toBe('locked');
  expect(state.calls).toEqual(['gained', 'lost', 'refused', 'gained']);
  expect(tick().pressed).toBe(0);
});

/** A page that lost its lock 300 ms ago, and has been refused another. */
async function refusedAfterEscape() {
  const page = createFakePage();
  vi.useFakeTimers();
  await page.input.lock();
  page.setLocked(false);
  page.state.nowMs += 300;
  page.state.lockAnswers = ['SecurityError'];

  const result = page.input.lock();
  await vi.advanceTimersByTimeAsync(900);
  return { ...page, result };
}

test("a lock that is asked for in the browser's wait after Esc is taken when the wait ends", async () => {
  const { input, state, send, tick, result } = await refusedAfterEscape();
  send('mousedown', { button: 0 });
  expect([input.pointerMode, tick().pressed]).toEqual(['free', 0]);

  await vi.advanceTimersByTimeAsync(200);
  expect(await result).toBe('locked');
  expect(state.calls).toEqual(['gained', 'lost', 'gained']);
});

test('unlocking withdraws a request that is waiting', async () => {
  const { input, state, result } = await refusedAfterEscape();
  input.unlock();
  await vi.advanceTimersByTimeAsync(200);

  expect([await result, input.pointerMode]).toEqual(['refused', 'free']);
  expect(state.calls).toEqual(['gained', 'lost']);
});

test('a lock that Esc asks for waits until the key is up, and the browser has had the release', async () => {
  const { input, state, send } = createFakePage();
  send('keydown', { code: 'Escape' });
  const result = input.lock();
  send('keydown', { code: 'Escape', repeat: true });
  await new Promise((resolve) => setTimeout(resolve));
  expect(state.lockRequests).toEqual([]);

  expect(send('keyup', { code: 'Escape' })).toBe(false);
  await new Promise((resolve) => setTimeout(resolve));
  expect(state.lockRequests).toEqual([]);
  expect(await result).toBe('locked');
});

test('a release of Esc that was never reported does not hold up the next click', async () => {
  const { input, send } = createFakePage();
  send('keydown', { code: 'Escape' });
  send('mousedown', { button: 0 });

  expect(await input.lock()).toBe('locked');
});

test('a double click that takes the lock fires no shot, and quick shots after it all fire', async () => {
  const { input, send, tick } = createFakePage();
  const fires = (detail) => {
    send('mousedown', { button: 0, detail });
    send('mouseup', { button: 0, detail });
    return tick().pressed === Actions.fire;
  };

  fires(1);
  await input.lock();
  expect([2, 3, 1, 2].map(fires)).toEqual([false, true, true, true]);
});

test('the rest of the clicks that began a capture are not captured', async () => {
  const { input, send } = createFakePage();
  send('mousedown', { button: 0, detail: 1, target: { tagName: 'BUTTON' } });
  const control = input.captureControl();

  for (const detail of [2, 3]) send('mousedown', { button: 0, detail });
  send('mousedown', { button: 2, detail: 1 });
  expect(await control).toBe('MouseRight');
});

test('a refusal without a user gesture does not give up on the lock', async () => {
  const { input, state, window } = createFakePage();
  window.navigator.userActivation.isActive = false;
  state.lockAnswers = ['NotAllowedError'];

  expect([await input.lock(), input.pointerMode]).toEqual(['refused', 'free']);
});

test.each([
  ['pointerlockchange', 'locked'],
  ['pointerlockerror', 'drag'],
])('a browser that answers only with %s gives %s', async (answer, result) => {
  const { input, element, document } = createFakePage();
  element.requestPointerLock = () => void queueMicrotask(() => document.dispatch(answer, {}));

  expect(await input.lock()).toBe(result);
});

test('without the lock API, dragging looks and hovering does not', async () => {
  const { input, element, send, tick } = createFakePage();
  element.requestPointerLock = undefined;
  expect(await input.lock()).toBe('drag');

  send('mousemove', { movementX: 100, movementY: 0, buttons: 0 });
  send('mousedown', { button: 2 });
  send('mousemove', { movementX: -720, movementY: 0, buttons: 2 });

  expect(tick()).toMatchObject({ yaw: 16384, held: Actions.aim });
});

test('a click on a menu inside the container neither locks nor fires', () => {
  const { state, send, tick } = createFakePage();
  send('mousedown', { button: 0, target: { tagName: 'BUTTON' } });

  expect([state.lockRequests, tick().pressed]).toEqual([[], 0]);
});

const scroll = (...deltas) => deltas.map((deltaY) => ({ deltaY }));
const INERTIA = Array.from({ length: 70 }, (_, index) => ({ deltaY: Math.ceil(110 * 0.93 ** index) }));

test.each([
  ['three quick notches', Array(3).fill({ deltaY: 120 }), 3],
  ['notches counted in lines', Array(2).fill({ deltaY: 3, deltaMode: 1 }), 2],
  ['a notch turned sideways by Shift', [{ deltaY: 0, deltaX: 120, shiftKey: true }], 1],
  ['a short touchpad swipe', Array(20).fill({ deltaY: 4 }), 1],
  ['a swipe and its inertia', [...scroll(2, 14, 45, 90), ...INERTIA], 1],
  ['a swipe whose first events were merged', [...scroll(60, 95, 120, 60), ...INERTIA], 1],
  ['two swipes with a rest between', [...INERTIA, ...INERTIA.map((event) => ({ ...event, timeStamp: 400 }))], 2],
  ['a swipe against the inertia of the last', scroll(-9, -40, -30, 3, 20, 60, 50), 1],
  ['notches merged into one event', scroll(100, 200, 100), 3],
  ['a fine wheel that turns on and on', scroll(...Array(17).fill(15)), 3],
  ['an unbound direction', [{ deltaY: -120 }], 0],
])('the wheel presses once per notch: %s', (_, events, presses) => {
  const { send, tick } = createFakePage();
  for (const fields of events) send('wheel', { deltaMode: 0, DOM_DELTA_PIXEL: 0, ...fields });

  expect(Array.from({ length: 30 }, () => tick()).filter(({ pressed }) => pressed).length).toBe(presses);
});
