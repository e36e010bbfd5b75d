// What a rebinding does to the other actions, in words for the player.

import { type Bindings, type Control, rebind } from 'retake-engine/client';
import { isPadControl, RESERVED_CONTROLS } from '../controls.ts';
import { labelAction } from './controls-card.ts';

export interface Rebinding {
  readonly bindings: Bindings;
  readonly action: string;
  readonly control: Control;
}

type Label = (control: Control) => string;

function otherUsers({ bindings, action, control }: Rebinding): string[] {
  return Object.keys(bindings).filter((name) => name !== action && bindings[name].includes(control));
}

/** Why the player must choose another control, if so. */
export function whyRefused(rebinding: Rebinding, label: Label): string | undefined {
  const { bindings, action, control } = rebinding;
  if (RESERVED_CONTROLS.includes(control)) return 'That key opens the workbench.';

  const [sharer] = otherUsers({ ...rebinding, bindings: rebind(bindings, action, control) });
  return (
    sharer &&
    `${labelAction(sharer)} has only ${label(control)}, and ${labelAction(action)} has nothing to swap for it.`
  );
}

/** What the actions that lose the control are left with on its device. Empty if none does. */
export function describeConflicts(rebinding: Rebinding, label: Label): string {
  const { bindings, action, control } = rebinding;
  const after = rebind(bindings, action, control);

  const lines = otherUsers(rebinding).map((name) => {
    const left = after[name].filter((other) => isPadControl(other) === isPadControl(control));
    return `${label(control)} was taken from ${labelAction(name)}, which now has ${left.map(label).join(' and ')}.`;
  });
  return lines.join(' ');
}
