// What a player can set, with its limits and defaults, and the form in which it is stored.

import { type Bindings, whyUnbindable } from 'retake-engine/client';
import * as v from 'valibot';
import { BINDINGS } from '../controls.ts';
import type { RecordFormat } from './stored-record.ts';

export const RANGES = {
  mouseSensitivity: { min: 0.05, max: 4, step: 0.05, initial: 1 },
  padSensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 },
  touchSensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 },
  aimSensitivity: { min: 0.2, max: 1, step: 0.05, initial: 0.7 },
  deadZone: { min: 0.05, max: 0.5, step: 0.05, initial: 0.15 },
  /** Vertical, in degrees. */
  fieldOfView: { min: 55, max: 95, step: 1, initial: 70 },
  renderScale: { min: 0.25, max: 1, step: 0.05, initial: 1 },
  masterVolume: { min: 0, max: 1, step: 0.05, initial: 0.8 },
  effectsVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
  ambienceVolume: { min: 0, max: 1, step: 0.05, initial: 1 },
} as const;

export type NumberSetting = keyof typeof RANGES;

function ranged(name: NumberSetting): v.GenericSchema<number | undefined, number> {
  const { min, max, initial } = RANGES[name];
  return v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
}

const control = v.pipe(
  v.string(),
  v.check((name) => whyUnbindable(name) === null),
);
const holdOrToggle = v.optional(v.picklist(['hold', 'toggle']), 'hold');

const schema = v.strictObject({
  mouseSensitivity: ranged('mouseSensitivity'),
  padSensitivity: ranged('padSensitivity'),
  touchSensitivity: ranged('touchSensitivity'),
  aimSensitivity: ranged('aimSensitivity'),
  deadZone: ranged('deadZone'),
  invertY: v.optional(v.boolean(), false),
  swapSticks: v.optional(v.boolean(), false),
  aimSlowDown: v.optional(v.boolean(), true),
  aim: holdOrToggle,
  sprint: holdOrToggle,
  crouch: holdOrToggle,
  hints: v.optional(v.boolean(), true),
  /** An action that is left out has its default controls. */
  bindings: v.optional(v.record(v.picklist(Object.keys(BINDINGS)), v.pipe(v.array(control), v.readonly())), {}),

  fieldOfView: ranged('fieldOfView'),
  quality: v.optional(v.picklist(['auto', 'low', 'medium', 'high']), 'auto'),
  renderScale: ranged('renderScale'),
  frameCap: v.optional(v.union([v.picklist([30, 60, 120]), v.literal('off')]), 'off'),
  backend: v.optional(v.picklist(['auto', 'webgpu', 'webgl2']), 'auto'),
  reducedMotion: v.optional(v.picklist(['system', 'on', 'off']), 'system'),

  masterVolume: ranged('masterVolume'),
  effectsVolume: ranged('effectsVolume'),
  ambienceVolume: ranged('ambienceVolume'),
});

export type Settings = v.InferOutput<typeof schema>;

export const SETTINGS: RecordFormat<Settings> = { key: 'overrun.settings', noun: 'settings', version: 1, schema };

export function defaultSettings(): Settings {
  return v.parse(schema, {});
}

/** Settings may be older than `mark`, so it has no default control that they give to another action. */
export function bindingsFrom(stored: Settings['bindings']): Bindings {
  const taken = Object.values(stored).flat();
  return { ...BINDINGS, mark: BINDINGS.mark.filter((each) => !taken.includes(each)), ...stored };
}
