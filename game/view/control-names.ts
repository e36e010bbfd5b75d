// What to call an action's control in a prompt, on the device in use and in the player's keyboard layout.

import { defineViewState, loadControlLabels } from 'retake-engine/client';

export const ControlNames = defineViewState(
  'game.ControlNames',
  ({ input }) => {
    let label = (control: string): string => control.replace(/^(Key|Pad)/, '');
    loadControlLabels().then((loaded) => {
      label = loaded;
    });

    return {
      of(action: string): string {
        const wantsPad = input.device === 'pad';
        const control = input.settings.bindings[action]?.find((each) => each.startsWith('Pad') === wantsPad);
        return control ? label(control) : 'unbound';
      },
    };
  },
  { lasting: true },
);
