// The settings page on which actions are rebound.

import { type Client, element, MOVE_BINDINGS, rebind } from 'retake-engine/client';
import { ControlNames } from '../control-names.ts';
import { BINDINGS } from '../controls.ts';
import { changeSettings } from '../settings/apply.ts';
import { describeConflicts, whyRefused } from './binding-conflicts.ts';
import { keyCaps, labelAction } from './controls-card.ts';
import { focusItem } from './navigation.ts';
import type { Menus } from './screen.ts';
import { box, buttonSetting, heading, note } from './widgets.ts';

/** Waits behind a prompt, so that the pointer and the focus can reach nothing else. */
async function askForControl(client: Client, action: string, row: HTMLElement): Promise<string | null> {
  const { input } = client;
  const { label } = client.state(ControlNames);
  const screen = row.closest('.screen') as HTMLElement;
  const advice = element('p', {}, 'Esc or Start cancels');
  const prompt = box('capture', heading(labelAction(action), 'Press a key or button for'), advice);

  screen.inert = true;
  screen.after(prompt);

  let control: string | null;
  let refusal: string | undefined;
  do {
    control = await input.captureControl();
    refusal = control ? whyRefused({ bindings: input.settings.bindings, action, control }, label) : undefined;
    if (refusal) advice.textContent = `${refusal} Press another, or Esc.`;
  } while (refusal);

  prompt.remove();
  screen.inert = false;
  focusItem(row);
  return control;
}

/** Only what differs from the defaults is stored, so that the rest can follow later versions of the game. */
function store(client: Client, bindings: typeof BINDINGS): void {
  const changed = Object.entries(bindings).filter(([action, controls]) => `${controls}` !== `${BINDINGS[action]}`);
  changeSettings(client, { bindings: Object.fromEntries(changed) });
}

export function bindingsPage(menus: Menus): HTMLElement[] {
  const { client } = menus;
  const names = client.state(ControlNames);
  const rows = Object.keys(BINDINGS).map((action) => ({
    action,
    row: element('button', { type: 'button', className: 'binding' }),
  }));

  function show(): void {
    for (const { action, row } of rows) {
      const keys = names.all(action, 'keyboard');
      const buttons = [...names.all(action, 'pad'), ...(action in MOVE_BINDINGS ? ['Stick'] : [])];

      row.replaceChildren(element('span', {}, labelAction(action)), ' ', keyCaps(keys), ' ', keyCaps(buttons));
      row.classList.toggle('unbound', keys.length === 0);
    }
  }

  for (const { action, row } of rows) {
    row.onclick = async () => {
      menus.showMessage('');
      const control = await askForControl(client, action, row);
      const { bindings } = client.input.settings;
      if (!control) return;

      store(client, rebind(bindings, action, control));
      menus.showMessage(describeConflicts({ bindings, action, control }, names.label));
      show();
    };
  }

  const columns = ['Action', 'Keyboard and mouse', 'Gamepad'].map((text) => element('span', {}, text));
  const reset = buttonSetting('Default bindings', 'Restore', () => {
    store(client, BINDINGS);
    menus.showMessage('');
    show();
  });

  show();
  return [
    box('binding columns', ...columns),
    ...rows.map(({ row }) => row),
    reset,
    note('Fixed: Esc or Start pauses. F3 opens the Workbench.'),
  ];
}
