// What to call an action's control in a prompt, on the device in use and in the player's keyboard layout.

import { defineViewState, loadControlLabels } from 'retake-engine/client';
import { isPadControl, TOUCH } from './controls.ts';

/** `nextWeapon` is "Next weapon". */
export function wordsOf(action: string): string {
  const words = action.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

/** What is written on the action's touch button, or the gesture for it. Empty if it has neither. */
export function touchNames(action: string): string[] {
  const button = TOUCH.buttons?.[action];

  if (action === TOUCH.pastRim) return ['Push far'];
  return button === false ? [] : [button?.label ?? wordsOf(action)];
}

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
      of: (action: string): string =>
        (input.usesTouch ? touchNames(action) : all(action, input.device))[0] ?? 'unbound',
      label: (control: string): string => label(control),
    };
  },
  { lasting: true },
);
