import { createSimulation } from 'retake-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { openDropped } from '../../../engine/devtools/files/open-dropped.ts';
import { levelActions } from '../../../engine/devtools/viewer/level-action.ts';
import { levelOf } from '../../../engine/level/current-level.ts';
import { CUBE, FLOOR, gltfOf, START } from '../level/gltf/scene.ts';
import { fileOf, simOf } from '../level/yard.ts';

const file = (path: string, text: string) => ({ path, blob: new Blob([text]) });
const MARKED = gltfOf([FLOOR, START]);
const PLAIN = gltfOf([FLOOR, { name: 'Hut', mesh: CUBE }]);
const SIDECAR = JSON.stringify({
  version: 2,
  name: 'Mine',
  gltf: 'a.gltf',
  objects: [{ prefab: 'ramp', name: 'Added' }],
});

/** As much of a page's host as opening a level needs. */
async function createHost(changes = {}, sim = simOf(fileOf({}))) {
  const controller = { match: await createSimulation(sim), announceChange() {} };
  const start = async (options) => Object.assign(controller, { match: await createSimulation(sim, options) });
  const client = { start, notify: vi.fn(), options: {}, url: { paused: true } };
  const host = { game: { sim }, controller, client, banner: { show: vi.fn() }, announceOpened() {}, ...changes };

  return {
    host,
    drop: (...files) => openDropped(host, files, () => {}),
    names: () => levelOf(controller.match.world).objects.map(({ name }) => name),
  };
}

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

test('a glTF with a player marker is played, also from a folder', async () => {
  const { drop, names } = await createHost();

  expect(await drop(file('my levels/a.gltf', MARKED), file('my levels/prop.gltf', PLAIN))).toBe(true);
  expect(names()).toEqual(['Floor']);
});

test('any other goes to the viewer, which offers it as a level and shows its warnings', async () => {
  const { host, drop, names } = await createHost();
  const files = [file('a.gltf', PLAIN)];
  expect(await drop(...files)).toBe(false);

  await levelActions(host, files)[0].run({ name: 'a.gltf' });
  expect(names()).toEqual(['Floor', 'Hut']);
  expect(host.client.notify).toHaveBeenLastCalledWith(expect.stringContaining('a.gltf: It has no start'));
});

test('a game whose scenario is no level leaves every glTF to the viewer', async () => {
  const { host, drop } = await createHost({}, { ...simOf(fileOf({})), scenarios: { bare() {} }, tick: {} });

  expect(await drop(file('a.gltf', MARKED))).toBe(false);
  expect(levelActions(host, [])).toEqual([]);
});

test('what a dropped JSON added survives the drop of a new export', async () => {
  const { drop, names } = await createHost();

  await drop(file('a.gltf', MARKED), file('a.level.json', SIDECAR));
  await drop(file('a.gltf', PLAIN));
  expect(names()).toEqual(['Floor', 'Hut', 'Added']);
});

test('in a room it is refused, since the others would lack it', async () => {
  const { host, drop, names } = await createHost({ room: { isHost: true } });
  await drop(file('a.gltf', MARKED));

  expect(host.banner.show.mock.calls[0][0].message).toContain('the others would lack "a.gltf". Leave the room');
  expect(names()).toEqual(['']);
});
