import { expect, test, vi } from 'vitest';
import { dispatchKey } from '../../../../engine/devtools/editor/keys.ts';

test.each([
  ['F5', {}, false],
  ['F12', {}, false],
  ['r', { ctrlKey: true }, false],
  ['s', { ctrlKey: true }, true],
  ['Delete', {}, true],
])('during a build %s does nothing, and only a command is kept from the browser', (key, held, isKept) => {
  const shell = { isBuilding: true, client: { redraw() {} }, act: vi.fn(), viewport: { onKey: vi.fn() } };
  const event = Object.assign(
    new Event('keydown', { cancelable: true }),
    { key, code: key, composedPath: () => [{}] },
    held,
  );

  dispatchKey(shell, {}, event);
  expect(event.defaultPrevented).toBe(isKept);
  expect([shell.act.mock.calls, shell.viewport.onKey.mock.calls]).toEqual([[], []]);
});
