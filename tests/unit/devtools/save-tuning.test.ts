import { expect, onTestFinished, test } from 'vitest';
import { saveTuning } from '../../../engine/devtools/rules/save-tuning.ts';
import { PhysicsTuning } from '../../../engine/physics/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { sim } from '../../../game/overrun.ts';
import { MoveTuning } from '../../../game/sim/player/player.ts';

async function hostWith(mods) {
  const match = await Match.create({ ...sim, scenarios: { empty() {} } }, { mods });
  const written = [];
  const devServer = { ask: async (_, numbers) => written.push(numbers) && 'tuning.json' };

  onTestFinished(() => match.dispose());
  return { world: match.world, written, save: () => saveTuning({ devServer, controller: { match } }) };
}

test('a number that an active mod sets is left out of the file, and the message names the mod', async () => {
  const { world, written, save } = await hostWith(['low-gravity']);
  const owned = `The mod "low-gravity" sets engine.Physics.gravity: write 2 in the mod's own file.`;

  world.tune(PhysicsTuning, 'gravity', 2);
  await expect(save()).rejects.toThrow(`Nothing was saved. ${owned}`);

  world.tune(MoveTuning, 'runSpeed', 7);
  expect(await save()).toBe(`Saved 1 number to tuning.json. Not saved: ${owned}`);
  expect(written).toEqual([{ 'game.Move': { runSpeed: 7 } }]);
});

test('with the mod off, the same number is saved', async () => {
  const { world, written, save } = await hostWith([]);

  await expect(save()).rejects.toThrow('Nothing was saved. No number has been changed.');
  world.tune(PhysicsTuning, 'gravity', 2);
  await save();
  expect(written).toEqual([{ 'engine.Physics': { gravity: 2 } }]);
});
