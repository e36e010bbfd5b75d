// A contact shadow has the shape of its thing's low parts.

import { expect, it, vi } from 'vitest';
import { Quat } from '../../../engine/math/vector.ts';
import { boxModel, cylinderModel, mergeModels } from '../../../engine/render/index.ts';
import { ContactShadows, MAX_CONTACTS } from '../../../engine/render/view/contact-shadows.ts';
import { createNullRenderer } from './null-renderer.ts';

const AHEAD = [0, 0, -10];
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 1));

async function contactsOf(fill: (rendering) => unknown, strength = 1) {
  const rendering = await createNullRenderer();
  const fit = vi.spyOn(ContactShadows.prototype, 'fit').mockClear();

  rendering.scene.environment.contactShadows = strength;
  fill(rendering);
  return { pipelines: rendering.draw().map(({ pipeline }) => pipeline), contacts: fit.mock.results[0]?.value ?? [] };
}

async function contactOf(model, rotation?: number[]) {
  const { contacts } = await contactsOf(({ scene, models }) => scene.instances.add(models.add(model), AHEAD, rotation));
  return contacts[0];
}

it('is as wide as a crate, turns with it, and lies at its bottom', async () => {
  expect(await contactOf(boxModel([2, 1, 1]), Quat.euler(Math.PI / 6))).toMatchObject({
    center: near([0, -0.5, -10]),
    axis: near([0.87, -0.5]),
    halfSize: near([1, 0.5]),
    rounding: expect.closeTo(0),
    strength: 1,
  });
});

it('is round under a tree, and as wide as its trunk', async () => {
  const tree = mergeModels([{ model: cylinderModel(0.3, 4) }, { model: boxModel([3, 1, 3]), position: [0, 2, 0] }]);
  const { halfSize, rounding } = await contactOf(tree);

  expect([...halfSize, rounding]).toEqual(near([0.3, 0.3, 0.3]));
});

it('is as long as a post that has fallen over', async () => {
  const { halfSize } = await contactOf(boxModel([0.2, 2, 0.2]), Quat.euler(0, 0, Math.PI / 2));
  expect(halfSize).toEqual(near([0.1, 1]));
});

it('goes to the nearest things that cast shadows, and fades on the last of them', async () => {
  const { contacts } = await contactsOf(({ scene: { instances }, models }) => {
    const box = models.add(boxModel());

    instances.setCastsShadow(instances.add(box, [0, 0, -3]), false);
    instances.add(box, [0, 0, 4]);
    for (let metres = 100; metres >= 5; metres--) instances.add(box, [0, 0, -metres]);
  });

  expect(contacts.map(({ center }) => -center[2])).toEqual(Array.from({ length: MAX_CONTACTS }, (_, n) => n + 5));
  expect([contacts[0].strength, contacts.at(-1).strength]).toEqual([1, expect.closeTo(0.08, 1)]);
});

it('leaves the low tier its shortest shaders while it is off', async () => {
  const fill = ({ scene, models }) => scene.instances.add(models.add(boxModel()), AHEAD);

  expect((await contactsOf(fill, 0)).pipelines).toEqual([expect.stringContaining('SunOnly')]);
  expect((await contactsOf(fill, 1)).pipelines).toEqual([expect.not.stringContaining('SunOnly')]);
});
