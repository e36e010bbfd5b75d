// The default controls.

import { type InputSettings, MOVE_BINDINGS } from 'retake-engine/client';

/** Every action listed here can be rebound in the settings. */
export const BINDINGS: InputSettings['bindings'] = {
  ...MOVE_BINDINGS,
  fire: ['MouseLeft', 'PadRT'],
  aim: ['MouseRight', 'PadLT'],
  reload: ['KeyR', 'PadX'],
  jump: ['Space', 'PadA'],
  sprint: ['ShiftLeft', 'ShiftRight', 'PadLS'],
  crouch: ['KeyC', 'PadB'],
  grenade: ['KeyG', 'PadLB'],
  melee: ['KeyF', 'PadRS'],
  use: ['KeyE', 'PadRB'],
  shoulder: ['KeyQ', 'PadLeft'],
  weapon1: ['Digit1'],
  weapon2: ['Digit2'],
  nextWeapon: ['WheelDown', 'WheelUp', 'PadY'],
};

export function isPadControl(control: string): boolean {
  return control.startsWith('Pad');
}

/** These open the workbench. */
export const RESERVED_CONTROLS: readonly string[] = ['F3', 'Backquote'];

export const CONTROLS: Partial<InputSettings> = { bindings: BINDINGS };
