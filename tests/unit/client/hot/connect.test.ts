// A save that arrives while a match is being built.

import { defineLevelFormat, levelScenario } from 'retake-engine/level';
import { expect, test, vi } from 'vitest';
import { connect } from '../../../../engine/client/hot/connect.ts';
import { reloadLevel, restartRoom } from '../../../../engine/client/hot/reload-level.ts';

vi.mock('../../../../engine/client/hot/reload-level.ts');

const format = defineLevelFormat({});
const settle = () => new Promise((resolve) => setImmediate(resolve));
const gameWith = (text) => ({
  view: {},
  sim: { scenarios: { yard: levelScenario(format, { name: 'yard.json', text }) } },
});

function openPage(room = undefined) {
  let starting = Promise.resolve();
  let listener;

  const host = {
    room,
    game: gameWith('old'),
    banner: {},
    controller: { match: { scenario: 'yard', startedWith: {} } },
    client: { input: { keepFields() {} }, startsSettled: () => starting },
    checkSwap() {},
    swap: (game) => Object.assign(host, { game }),
  };

  vi.clearAllMocks();
  connect(host, { listen: (given) => (listener = given) });

  async function save() {
    listener.onUpdate({ files: ['yard.json'], load: async () => gameWith('saved') });
    await settle();
  }

  /** Returns a function that ends the build. */
  function beginStart(level) {
    let resolve;

    starting = new Promise((built) => (resolve = built));
    return async () => {
      host.controller.match = { scenario: 'yard', startedWith: { level } };
      resolve();
      await settle();
    };
  }
  return { host, save, beginStart };
}

test.each([
  ['the saved text', { name: 'yard.json (edited)', text: 'saved' }, 0],
  ['later edits', { name: 'yard.json (edited)', text: 'later' }, 0],
  ['the old file', undefined, 1],
])('is judged by that match, which has %s', async (_title, level, reloads) => {
  const { host, save, beginStart } = openPage();
  const finish = beginStart(level);

  await save();
  expect(reloadLevel).not.toHaveBeenCalled();

  await finish();
  expect(host.game.sim.scenarios.yard.file.text).toBe('saved');
  expect(reloadLevel).toHaveBeenCalledTimes(reloads);
});

test('online, the swap itself does not wait', async () => {
  const offerCode = vi.fn();
  const { host, save, beginStart } = openPage({ isHost: true, offerCode });

  await save();
  const finish = beginStart({ name: 'other.json', text: 'dropped' });
  offerCode.mock.calls[0][1]();
  expect(host.game.sim.scenarios.yard.file.text).toBe('saved');

  await finish();
  expect(restartRoom).not.toHaveBeenCalled();
});
