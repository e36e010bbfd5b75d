// What to call an action's control in a prompt, on the device in use and in the player's keyboard layout.

import { defineViewState, loadControlLabels } from 'retake-engine/client';
import { isPadControl } from './controls.ts';

export const ControlNames = defineViewState(
  'game.ControlNames',
  ({ input }) => {
    let label = (control: string): string => control.replace(/^(Key|Pad)/, '');
    const ready = loadControlLabels().then((loaded) => {
      label = loaded;
    });

    /** Every control of the action on one device. */
    function all(action: string, device: typeof input.device): string[] {
      const controls = input.settings.bindings[action] ?? [];
      return controls.filter((control) => isPadControl(control) === (device === 'pad')).map((each) => label(each));
    }

    return {
      ready,
      all,
      of: (action: string): string => all(action, input.device)[0] ?? 'unbound',
      label: (control: string): string => label(control),
    };
  },
  { lasting: true },
);
