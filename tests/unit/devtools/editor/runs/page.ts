// The starter's rules on a level of the test's own, in an editor that has a real controller and no screen.

import { onTestFinished, vi } from 'vitest';
import { sim as starter } from '../../../../../engine/cli/starter/src/sim.ts';
import { realTimers } from '../../../../../engine/client/loop/real-timers.ts';
import { EditedLevel } from '../../../../../engine/devtools/editor/document/edited-level.ts';
import { Runs } from '../../../../../engine/devtools/editor/runs/runs.ts';
import { loadLevel } from '../../../../../engine/level/reading/read-level.ts';
import { editedName } from '../../../../../engine/level/scenario.ts';
import { MatchController } from '../../../../../engine/match/match-controller.ts';
import { heroOf } from '../../../../../engine/sim/components/hero.ts';
import { Transform } from '../../../../../engine/sim/components/transform.ts';
import { Match } from '../../../../../engine/sim/simulation.ts';

export { starter };

const { format, file } = starter.scenarios.island;

export const block = (at, scale, more = {}) => ({ prefab: 'block', at, scale, ...more });
export const gem = (at) => ({ prefab: 'gem', at });
/** 20 m square, with its top at 0. */
export const FLOOR = block([0, -1, 0], [20, 1, 20]);

export const fileWith = (text) => ({ ...file, name: editedName(file), text });
export const levelWith = (objects, player = { at: [0, 0, 8] }) =>
  fileWith(JSON.stringify({ version: 2, name: 'Test', player, objects }));

export const forwards = (command) => Object.assign(command, { moveY: 127 });

/** The words of a template, without its markup. */
function wordsOf(value) {
  if (Array.isArray(value)) return value.map(wordsOf).join(' ');
  return value?.values ? wordsOf(value.values) : typeof value === 'string' ? value : '';
}

export async function openPage(objects, { sim = starter, players = undefined } = {}) {
  const level = levelWith(objects);
  const controller = new MatchController(await Match.create(sim, { level, players }), realTimers);
  const document = new EditedLevel(await loadLevel(format, level));
  const log = { notices: [], returns: 0, view: [] };

  const client = {
    url: {},
    notify() {},
    input: { setView: (...angles) => Object.assign(log, { view: angles }) },
    start: async (options) => controller.load(await Match.create(sim, options)),
    get options() {
      return { ...controller.match.startedWith, mods: controller.match.mods };
    },
  };
  const host = { client, controller, game: { sim }, presenter: { toolSystems: [] }, announceOpened() {} };
  const editor = { host, client, document, refresh() {}, act: (action) => action(), play: vi.fn((start) => start()) };
  const source = { fileToPlay: (text = document.text) => fileWith(text), isOfMatch: () => true };
  const runs = new Runs(editor, source);

  runs.onReturn = () => {
    log.returns++;
    runs.noteMatch();
  };
  controller.on('notice', (text) => log.notices.push(text));
  onTestFinished(() => {
    runs.dispose();
    controller.match.dispose();
  });

  return {
    ...{ editor, source, client, host, controller, document, runs, log },
    report: () => wordsOf(runs.view(() => {})),
    place: () => controller.match.world.store(Transform).position.get(heroOf(controller.match)),
    add: ({ prefab, ...fields }) => document.place(document.level.prefabs.get(prefab), fields),

    /** As after a new export of the level's glTF. */
    async exportAgain() {
      document.adopt('Load', await loadLevel(format, { ...document.level.file, revision: 'new' }));
    },

    /** Stops early at an ending, as the menus do. */
    run(ticks, fill = () => {}) {
      for (let count = 0; count < ticks && controller.outcome === 'playing'; count++) controller.tick({ fill });
    },

    /** Plays whatever is being shown to its end. */
    watch() {
      while (controller.mode === 'replay') controller.tick({ fill() {} });
    },
  };
}
