// The default controls.

import { type InputSettings, MOVE_BINDINGS } from 'retake-engine/client';

export const CONTROLS: Partial<InputSettings> = {
  bindings: {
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
  },
};
