// Puts settings into force.

import type { Client } from 'retake-engine/client';
import { Preferences } from '../preferences.ts';
import { Speakers } from '../sound/speakers.ts';
import { Saved } from './saved.ts';
import { bindingsFrom, RANGES, type Settings } from './settings.ts';

const TOGGLE_ACTIONS = ['aim', 'sprint', 'crouch'] as const;
const ADDRESS_SETTINGS = ['quality', 'backend'] as const;
const PREFERS_REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** The field of view is vertical, so an upright screen would show little but the player's shoulder. */
const UPRIGHT = { query: '(max-aspect-ratio: 3/4)', widening: 1.3, mostDegrees: 105 };

/** Of the picture's settings only those in `changes` are set, because the address and the tools set them too. */
function apply(client: Client, changes: Partial<Settings>): void {
  const settings = client.state(Saved).settings.value;
  const { mouseSensitivity, padSensitivity, touchSensitivity, invertY, deadZone, swapSticks, reducedMotion } = settings;
  const preferences = client.state(Preferences);

  client.input.configure({
    bindings: bindingsFrom(settings.bindings),
    toggles: TOGGLE_ACTIONS.filter((action) => settings[action] === 'toggle'),
    mouseSensitivity,
    padSensitivity,
    touchSensitivity,
    invertY,
    deadZone,
    swapSticks,
  });

  const widening = matchMedia(UPRIGHT.query).matches ? UPRIGHT.widening : 1;
  preferences.fieldOfViewScale =
    Math.min(settings.fieldOfView * widening, UPRIGHT.mostDegrees) / RANGES.fieldOfView.initial;
  preferences.reducedMotion =
    reducedMotion === 'system' ? matchMedia(PREFERS_REDUCED_MOTION).matches : reducedMotion === 'on';
  client.container.classList.toggle('reduced-motion', preferences.reducedMotion);

  client.state(Speakers).setVolumes({
    master: settings.masterVolume,
    effects: settings.effectsVolume,
    ambience: settings.ambienceVolume,
  });

  if (changes.quality) client.quality = changes.quality;
  if (changes.renderScale) client.renderScale = changes.renderScale;
  if (changes.frameCap) client.frameCap = changes.frameCap === 'off' ? null : changes.frameCap;
  client.redraw();
}

/** Applies what is stored, except where the address says otherwise, and reports storage that cannot be used. */
export function loadSettings(client: Client): void {
  const { settings, progress } = client.state(Saved);

  for (const record of [settings, progress]) {
    record.onProblem = () => record.notice && client.notify(record.notice);
    record.onProblem();
  }

  apply(client, { ...settings.value, quality: client.url.quality ?? settings.value.quality });
  for (const query of [PREFERS_REDUCED_MOTION, UPRIGHT.query]) {
    matchMedia(query).addEventListener('change', () => apply(client, {}));
  }
}

/** The address overrides these at each load, so it must give way once the player has chosen, as after safe mode. */
function dropFromAddress(changes: Partial<Settings>): void {
  const address = new URL(location.href);
  const overridden = ADDRESS_SETTINGS.filter((name) => name in changes && address.searchParams.has(name));

  for (const name of overridden) address.searchParams.delete(name);
  if (overridden.length > 0) history.replaceState(history.state, '', address);
}

/** Applies and stores the player's own changes. */
export function changeSettings(client: Client, changes: Partial<Settings>): void {
  client.state(Saved).settings.update(() => changes);
  dropFromAddress(changes);
  apply(client, changes);
}
