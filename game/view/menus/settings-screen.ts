// The settings screen. Every change takes effect and is stored at once.

import { type Client, element } from 'retake-engine/client';
import { changeSettings } from '../settings/apply.ts';
import { Saved } from '../settings/saved.ts';
import { defaultSettings, type NumberSetting, RANGES, type Settings } from '../settings/settings.ts';
import { bindingsPage } from './bindings.ts';
import { fullscreenOption } from './fullscreen.ts';
import { focusItem } from './navigation.ts';
import { formatShare } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import {
  box,
  button,
  buttonSetting,
  choice,
  confirmButton,
  note,
  OFF_ON,
  type Picker,
  picker,
  slider,
} from './widgets.ts';

export const BACKEND_NAMES = { auto: 'Auto', webgpu: 'WebGPU', webgl2: 'WebGL2' } as const;

/** Options that are shown as they are stored. */
function named<const Values extends (string | number)[]>(...values: Values): Picker<Values[number]>['options'] {
  return values.map((value) => [value, String(value)]);
}

function numberSetting(client: Client, label: string, name: NumberSetting, format = formatShare): HTMLElement {
  const value = client.state(Saved).settings.value[name];
  return slider(label, { range: RANGES[name], value, format, change: (to) => changeSettings(client, { [name]: to }) });
}

function choiceSetting<Name extends keyof Settings>(
  client: Client,
  label: string,
  name: Name,
  options: Picker<Settings[Name]>['options'],
  value = (): Settings[Name] => client.state(Saved).settings.value[name],
): HTMLElement {
  return choice(label, { options, value, change: (to) => changeSettings(client, { [name]: to }) });
}

function controlsPage({ client }: Menus): HTMLElement[] {
  const { progress } = client.state(Saved);
  const hints = choiceSetting(client, 'Control hints', 'hints', OFF_ON);

  // Switching hints off and on again is how a player asks to see them all again.
  hints.addEventListener('input', () => progress.update(() => ({ learned: [] })));

  return [
    ...(navigator.maxTouchPoints > 0 ? [numberSetting(client, 'Touch sensitivity', 'touchSensitivity')] : []),
    numberSetting(client, 'Mouse sensitivity', 'mouseSensitivity'),
    numberSetting(client, 'Sensitivity while aiming', 'aimSensitivity'),
    choiceSetting(client, 'Invert vertical look', 'invertY', OFF_ON),
    choiceSetting(client, 'Aim', 'aim', named('hold', 'toggle')),
    choiceSetting(client, 'Sprint', 'sprint', named('hold', 'toggle')),
    choiceSetting(client, 'Crouch', 'crouch', named('hold', 'toggle')),
    hints,
    numberSetting(client, 'Gamepad sensitivity', 'padSensitivity'),
    numberSetting(client, 'Gamepad dead zone', 'deadZone'),
    choiceSetting(client, 'Aim slows over enemies', 'aimSlowDown', OFF_ON),
    choiceSetting(client, 'Swap sticks', 'swapSticks', OFF_ON),
  ];
}

function reloadWithStoredBackend(): void {
  const address = new URL(location.href);

  address.searchParams.delete('backend');
  history.replaceState(null, '', address);
  location.reload();
}

function picturePage(menus: Menus): HTMLElement[] {
  const { client } = menus;
  const quality = choiceSetting(
    client,
    'Quality',
    'quality',
    named('auto', 'low', 'medium', 'high'),
    () => client.quality,
  );
  const scale = numberSetting(client, 'Render scale', 'renderScale');
  const backends = Object.entries(BACKEND_NAMES) as [Settings['backend'], string][];
  const cause = client.url.backend ? `The address asked for ${BACKEND_NAMES[client.url.backend]}. ` : '';

  function showScale(): void {
    (scale.querySelector('input') as HTMLInputElement).disabled = client.quality === 'auto';
  }

  quality.addEventListener('input', showScale);
  showScale();

  return [
    numberSetting(client, 'Field of view', 'fieldOfView', (degrees) => `${degrees}°`),
    quality,
    scale,
    choiceSetting(client, 'Frame cap', 'frameCap', named(30, 60, 120, 'off')),
    fullscreenOption(client),
    choiceSetting(client, 'Reduced motion', 'reducedMotion', named('system', 'off', 'on')),
    choiceSetting(client, 'Back end', 'backend', backends),
    buttonSetting('A new back end needs a reload', 'Reload now', () =>
      menus.leaveRun('Reload now', reloadWithStoredBackend),
    ),
    note(`${cause}${BACKEND_NAMES[client.graphics.backend]} is drawing. Auto quality sets its own render scale.`),
  ];
}

function soundPage({ client }: Menus): HTMLElement[] {
  return [
    numberSetting(client, 'Master volume', 'masterVolume'),
    numberSetting(client, 'Effects', 'effectsVolume'),
    numberSetting(client, 'Ambience and music', 'ambienceVolume'),
  ];
}

const PAGES = { controls: controlsPage, bindings: bindingsPage, picture: picturePage, sound: soundPage };

export function settingsScreen(menus: Menus): Screen {
  const { client } = menus;
  const { settings, progress } = client.state(Saved);
  const page = box('page scrolls');
  const storage = box('storage');
  const footer = box('row');
  let current: keyof typeof PAGES = 'controls';

  const tabs = picker('Page', {
    options: named('controls', 'bindings', 'picture', 'sound'),
    value: () => current,
    change(name: keyof typeof PAGES): void {
      current = name;
      show();
    },
  });
  const back = button('Back', () => menus.back());
  const reset = confirmButton('Reset all settings', () => {
    changeSettings(client, defaultSettings());
    show();
  });
  const replace = button('Replace saved data', () => {
    for (const record of [settings, progress]) if (record.problem) record.replace();
    show();
    focusItem(back);
  });

  function show(): void {
    const withProblems = [settings, progress].filter(({ problem }) => problem);

    page.replaceChildren(...PAGES[current](menus));
    page.scrollTop = 0;
    storage.replaceChildren(...withProblems.map(({ notice = '' }) => note(notice)));
    if (withProblems.some(({ problem }) => problem !== 'blocked')) footer.append(replace);
    else replace.remove();
  }

  footer.append(back, reset);
  show();

  const top = element('header', {}, element('h1', {}, 'Settings'), tabs);
  return { name: 'settings', title: 'Settings', content: [box('sheet', top, page, storage, footer)] };
}
