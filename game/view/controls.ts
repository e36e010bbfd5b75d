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
  flareGun: ['Digit3', 'PadRight'],
  nextWeapon: ['WheelDown', 'WheelUp', 'PadY'],
  mark: ['KeyV', 'MouseMiddle', 'PadUp'],
};

/**
 * The right thumb rests on Fire, which it can drag to aim, and the rest lie in two arcs round it. It cannot also hold
 * Aim or Crouch, so those toggle. An action that is not named here gets a button in a free place.
 */
const TOUCH: NonNullable<InputSettings['touch']> = {
  pastRim: 'sprint',
  buttons: {
    fire: { right: 92, bottom: 96, size: 84 },
    jump: { right: 34, bottom: 38, size: 54 },
    crouch: { right: 118, bottom: 27, size: 46, toggle: true },
    melee: { label: 'Shove', right: 168, bottom: 70, size: 52 },
    aim: { right: 158, bottom: 138, size: 54, toggle: true },
    reload: { right: 96, bottom: 172, size: 48 },
    grenade: { right: 32, bottom: 150, size: 52 },
    nextWeapon: { label: 'Swap', right: 32, bottom: 210, size: 46 },
    use: { right: 148, bottom: 206, size: 48 },
    mark: { right: 88, bottom: 230, size: 44 },
    shoulder: { label: 'Side', left: 160, bottom: 28, size: 44 },
    weapon1: false,
    weapon2: false,
    flareGun: false,
  },
};

/** Any other action goes by its name in words. */
export const ACTION_LABELS = { melee: 'Shove', shoulder: 'Swap shoulder', weapon1: 'Rifle', weapon2: 'Shotgun' };

export const CONTROLS: Partial<InputSettings> = { bindings: BINDINGS, touch: TOUCH };
