// What the player is told when a control is already in use.

import { expect, test } from 'vitest';
import { labelControl } from '../../../engine/client/input/labels.ts';
import { BINDINGS } from '../../../game/view/controls.ts';
import { describeConflicts, whyRefused } from '../../../game/view/menus/binding-conflicts.ts';

const label = (control) => labelControl(control);

test.each([
  ['jump', 'KeyC', 'C was taken from Crouch, which now has Space.'],
  ['jump', 'PadRB', 'RB was taken from Use, which now has A.'],
  ['jump', 'KeyW', 'W was taken from Move forward, which now has Arrow Up.'],
  ['jump', 'KeyJ', ''],
  ['jump', 'Space', ''],
])('giving %s the control %s is allowed, and says "%s"', (action, control, message) => {
  const rebinding = { bindings: BINDINGS, action, control };

  expect([whyRefused(rebinding, label), describeConflicts(rebinding, label)]).toEqual([undefined, message]);
});

test.each([
  ['weapon1', 'PadRB', 'Use has only RB, and Rifle has nothing to swap for it.'],
  ['moveLeft', 'PadA', 'Jump has only A, and Move left has nothing to swap for it.'],
  ['jump', 'F3', 'That key opens the workbench.'],
])('%s is refused the control %s: %s', (action, control, reason) => {
  expect(whyRefused({ bindings: BINDINGS, action, control }, label)).toBe(reason);
});
