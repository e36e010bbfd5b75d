// A page with a level on a pretended disk, and the browser's storage, for tests of the level's source.

import { levelScenario } from 'retake-engine/level';
import { vi } from 'vitest';
import { openLevelSource } from '../../../../../engine/devtools/editor/source/level-source.ts';
import { Listeners } from '../../../../../engine/match/listeners.ts';
import { format as yardFormat } from '../document/open.ts';

export const TEXT = '{\n  "version": 2,\n  "name": "Yard",\n  "player": { "at": [0, 0, 5] }\n}\n';
export const named = (name: string) => TEXT.replace('Yard', name);
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Its keys are its own properties, as a browser's are. */
function storage(onChange = (_key: string) => {}) {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      items[key] = value;
      onChange(key);
    },
    removeItem(key) {
      if (key in items && delete items[key]) onChange(key);
    },
  });
  return items;
}

/** A browser with no tabs yet. */
export function stubBrowser() {
  const changes: { key: string; from: EventTarget }[] = [];
  const tabs = new Set<EventTarget>();
  const downloads: { name: string; blob: Blob }[] = [];
  let blob;

  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal(
    'localStorage',
    storage((key) => changes.push({ key, from: window })),
  );
  vi.stubGlobal('document', {
    createElement: () => ({
      click() {
        downloads.push({ name: this.download, blob });
      },
    }),
  });
  vi.spyOn(URL, 'createObjectURL').mockImplementation((made) => {
    blob = made;
    return 'blob:level';
  });

  function newTab() {
    const [window, session] = [new EventTarget(), storage()];
    const focus = () => void vi.stubGlobal('window', window).stubGlobal('sessionStorage', session);

    tabs.add(Object.assign(window, { focus }));
    focus();
    return { window, focus };
  }

  /** Tells each tab what the others have stored. */
  function deliver() {
    for (let change = changes.shift(); change; change = changes.shift()) {
      for (const tab of [...tabs].filter((each) => each !== change.from)) {
        tab.focus();
        tab.dispatchEvent(Object.assign(new Event('storage'), { key: change.key }));
      }
    }
  }

  const downloaded = () =>
    Promise.all(downloads.map(async ({ name, blob }) => [name, Buffer.from(await blob.arrayBuffer()).toString()]));
  return { newTab, deliver, downloaded };
}

export async function openPage({
  text = TEXT,
  format = yardFormat,
  level = undefined,
  isStatic = false,
  ...fields
} = {}) {
  const events = new Listeners();
  const disk = { text };
  const file = { name: 'yard.json', source: 'levels/yard.json', ...fields };
  const notes: string[] = [];

  const saveLevel = vi.fn(async (before, fresh) => {
    if (before.text !== disk.text) return { changedElsewhere: disk.text };
    disk.text = fresh;
    return { name: before.source };
  });

  const host = {
    game: { sim: { scenarios: { yard: levelScenario(format, { ...file, text }) } } },
    controller: { match: { scenario: 'yard' } },
    client: { options: { level }, on: events.on.bind(events), notify: (note) => notes.push(note) },
    devServer: isStatic ? undefined : { saveLevel },
  };

  async function swapTo(scenario) {
    host.game.sim.scenarios.yard = scenario;
    events.emit('swap');
    await settle();
  }

  /** As the dev server does after a file has changed. */
  const swap = (changes = {}, newFormat = format) => swapTo(levelScenario(newFormat, { ...file, ...disk, ...changes }));

  const source = await openLevelSource(host);
  return { host, source, document: source.document, disk, notes, saveLevel, swap, swapTo };
}
