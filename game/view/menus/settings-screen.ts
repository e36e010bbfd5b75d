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
import { box, button, choice, confirmed, deed, note, OFF_ON, type Picker, picker, slider } from './widgets.ts';

export const BACKEND_NAMES = { auto: 'Auto', webgpu: 'WebGPU', webgl2: 'WebGL2' } as const;

/** Options that are shown as they are stored. */
function named<const Values extends (string | number)[]>(...values: Values): Picker<Values[number]>['options'] {
  return values.map((value) => [value, String(value)]);
}

function amount(client: Client, label: string, name: NumberSetting, format = formatShare): HTMLElement {
  const value = client.state(Saved).settings.value[name];
  return slider(label, { range: RANGES[name], value, format, change: (to) => changeSettings(client, { [name]: to }) });
}

function option<Name extends keyof Settings>(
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
  const hints = option(client, 'Control hints', 'hints', OFF_ON);

  // Switching hints off and on again is how a player asks to be taught afresh.
  hints.addEventListener('input', () => progress.update(() => ({ learned: [] })));

  return [
    amount(client, 'Mouse sensitivity', 'mouseSensitivity'),
    amount(client, 'Sensitivity while aiming', 'aimSensitivity'),
    option(client, 'Invert vertical look', 'invertY', OFF_ON),
    option(client, 'Aim', 'aim', named('hold', 'toggle')),
    option(client, 'Sprint', 'sprint', named('hold', 'toggle')),
    option(client, 'Crouch', 'crouch', named('hold', 'toggle')),
    hints,
    amount(client, 'Gamepad sensitivity', 'padSensitivity'),
    amount(client, 'Gamepad dead zone', 'deadZone'),
    option(client, 'Gamepad slows over enemies', 'aimSlowDown', OFF_ON),
    option(client, 'Swap sticks', 'swapSticks', OFF_ON),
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
  const quality = option(client, 'Quality', 'quality', named('auto', 'low', 'medium', 'high'), () => client.quality);
  const scale = amount(client, 'Render scale', 'renderScale');
  const backends = Object.entries(BACKEND_NAMES) as [Settings['backend'], string][];
  const cause = client.url.backend ? `The address asked for ${BACKEND_NAMES[client.url.backend]}. ` : '';

  function showScale(): void {
    (scale.querySelector('input') as HTMLInputElement).disabled = client.quality === 'auto';
  }

  quality.addEventListener('input', showScale);
  showScale();

  return [
    amount(client, 'Field of view', 'fieldOfView', (degrees) => `${degrees}°`),
    quality,
    scale,
    option(client, 'Frame cap', 'frameCap', named(30, 60, 120, 'off')),
    fullscreenOption(client),
    option(client, 'Reduced motion', 'reducedMotion', named('system', 'off', 'on')),
    option(client, 'Back end', 'backend', backends),
    deed('A new back end needs a reload', 'Reload now', () => menus.leaveRun('Reload now', reloadWithStoredBackend)),
    note(`${cause}${BACKEND_NAMES[client.graphics.backend]} is drawing. Auto quality sets its own render scale.`),
  ];
}

function soundPage({ client }: Menus): HTMLElement[] {
  return [
    amount(client, 'Master volume', 'masterVolume'),
    amount(client, 'Effects', 'effectsVolume'),
    amount(client, 'Ambience and music', 'ambienceVolume'),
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
  const reset = confirmed('Reset all settings', () => {
    changeSettings(client, defaultSettings());
    show();
  });
  const replace = button('Replace saved data', () => {
    for (const record of [settings, progress]) if (record.problem) record.replace();
    show();
    focusItem(back);
  });

  function show(): void {
    const troubled = [settings, progress].filter(({ problem }) => problem);

    page.replaceChildren(...PAGES[current](menus));
    page.scrollTop = 0;
    storage.replaceChildren(...troubled.map(({ notice = '' }) => note(notice)));
    if (troubled.some(({ problem }) => problem !== 'blocked')) footer.append(replace);
    else replace.remove();
  }

  footer.append(back, reset);
  show();

  const top = element('header', {}, element('h1', {}, 'Settings'), tabs);
  return { name: 'settings', title: 'Settings', content: [box('sheet', top, page, storage, footer)] };
}
