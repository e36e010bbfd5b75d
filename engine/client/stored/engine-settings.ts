// The settings that every game has: what each is called, where it applies, and what it sets.

import type { Volumes } from '../audio/sound.ts';
import type { Client } from '../client.ts';
import { type InputSettings, MOVE_BINDINGS } from '../input/settings.ts';
import { hostOf } from '../tools/engine-host.ts';
import type { EngineSettingName, Setting } from './setting-types.ts';

export interface EngineSetting extends Setting {
  readonly page: string;
  /** Always, unless given. */
  applies?(client: Client): boolean;
  /** Without these two, it is only stored. */
  get?(client: Client): unknown;
  set?(client: Client, value: never): void;
}

export function looksAround({ input }: Pick<Client, 'input'>): boolean {
  return input.settings.pointerLock !== false;
}

export function looksByTouch(page: Pick<Client, 'input'>): boolean {
  return page.input.settings.touch?.look ?? looksAround(page);
}

function usesSticks(client: Client): boolean {
  const { bindings } = client.input.settings;
  return looksAround(client) || Object.keys(MOVE_BINDINGS).some((name) => bindings[name]?.length);
}

function control(name: keyof InputSettings, setting: Omit<EngineSetting, 'page'>): EngineSetting {
  return {
    page: 'controls',
    applies: looksAround,
    get: ({ input }) => input.settings[name],
    set: ({ input }, value) => input.configure({ [name]: value }),
    ...setting,
  };
}

function volume(name: keyof Volumes, label: string): EngineSetting {
  return {
    label,
    page: 'sound',
    initial: 1,
    applies: ({ usedVolumes }) => usedVolumes.includes(name),
    get: ({ volumes }) => volumes[name],
    set: (client, value) => Object.assign(client, { volumes: { ...client.volumes, [name]: value } }),
  };
}

const THUMB = { initial: 1, min: 0.2, max: 3, step: 0.1 };

/** In the order of the screen. The names and their values are version 1 of the stored settings. */
export const ENGINE_SETTINGS: Readonly<Record<Exclude<EngineSettingName, 'bindings'>, EngineSetting>> = {
  touchSensitivity: control('touchSensitivity', {
    ...THUMB,
    applies: (client) => navigator.maxTouchPoints > 0 && looksByTouch(client),
  }),
  mouseSensitivity: control('mouseSensitivity', { initial: 1, min: 0.05, max: 4, step: 0.05 }),
  invertY: control('invertY', { label: 'Invert vertical look', initial: false }),
  padSensitivity: control('padSensitivity', { ...THUMB, label: 'Gamepad sensitivity' }),
  deadZone: control('deadZone', {
    label: 'Gamepad dead zone',
    initial: 0.15,
    min: 0.05,
    max: 0.5,
    step: 0.05,
    applies: usesSticks,
  }),
  swapSticks: control('swapSticks', { initial: false, applies: usesSticks }),

  quality: {
    page: 'picture',
    initial: 'auto',
    options: ['auto', 'low', 'medium', 'high'],
    get: (client) => client.quality,
    set: (client, quality) => Object.assign(client, { quality }),
  },
  renderScale: {
    page: 'picture',
    initial: 1,
    min: 0.25,
    step: 0.05,
    get: (client) => hostOf(client).display.fixedScale,
    set: (client, renderScale) => Object.assign(client, { renderScale }),
  },
  // Games may already have a `brightness` of their own.
  pictureBrightness: {
    label: 'Brightness',
    page: 'picture',
    initial: 1,
    min: 0.7,
    max: 1.8,
    step: 0.05,
    get: (client) => hostOf(client).display.brightness,
    set: (client, brightness) => Object.assign(hostOf(client).display, { brightness }),
  },
  frameCap: {
    page: 'picture',
    initial: 'off',
    options: [30, 60, 120, 'off'],
    get: (client) => client.frameCap ?? 'off',
    set: (client, cap) => Object.assign(client, { frameCap: cap === 'off' ? null : cap }),
  },
  // It is never stored, since a browser grants it only on a click.
  fullscreen: { page: 'picture', initial: false, applies: () => document.fullscreenEnabled },
  backend: { label: 'Back end', page: 'picture', initial: 'auto', options: ['auto', 'webgpu', 'webgl2'] },

  masterVolume: volume('master', 'Master volume'),
  effectsVolume: volume('effects', 'Effects'),
  ambienceVolume: volume('ambience', 'Ambience'),
  musicVolume: volume('music', 'Music'),
};
