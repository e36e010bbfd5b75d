import { describe, expect, it } from 'vitest';
import { BlockTool } from '../../../../../engine/devtools/editor/viewport/tools/block-tool.ts';
import { PlaceTool } from '../../../../../engine/devtools/editor/viewport/tools/place-tool.ts';
import { handOn } from './hand.ts';

const WALL = { prefab: 'block', at: [0, 0, -5], scale: [20, 8, 1] };
const LOOSE = { prefab: 'block', at: [0, 0, 0], mass: 5 };

async function placing(name, fields = {}) {
  const hand = await handOn(fields);
  hand.tool = new PlaceTool(hand.workspace, hand.document.prefab(name));
  return hand;
}

async function drawing(fields = {}) {
  const hand = await handOn(fields);
  hand.tool = new BlockTool(hand.workspace);
  return hand;
}

describe('placing', () => {
  it('shows a ghost, and leaves one like it with each click', async () => {
    const hand = await placing('ramp');

    hand.tool.onKeyDown({ code: 'KeyR' });
    hand.point([2.1, 0, -0.9]);
    expect([...hand.scene.preview.values()]).toMatchObject([{ at: [2, 0, -1], turn: 90 }]);

    hand.click([2.1, 0, -0.9]);
    hand.click([-3, 0, 0]);
    expect(hand.document.level.objects.slice(1)).toMatchObject([{ at: [2, 0, -1], turn: 90 }, { at: [-3, 0, 0] }]);
  });

  it.each([
    ['coin', 0.5],
    ['gate', 1],
    ['light', 2],
    ['guard', 0],
  ])('puts the origin of a %s %d m above the ground', async (name, height) => {
    const hand = await placing(name);

    hand.click([1, 0, 1]);
    expect(hand.document.selected[0].at).toEqual([1, height, 1]);
  });

  it('puts the origin of a thing that hangs above it on the ground', async () => {
    const prefabs = { banner: { colliders: [{ shape: 'box', size: [4, 1, 0.1], at: [0, 5, 0] }] } };
    const hand = await placing('banner', { prefabs });

    hand.click([1, 0, 1]);
    expect(hand.document.selected[0].at).toEqual([1, 0, 1]);
  });

  it('sets a thing against a wall, and not into it', async () => {
    const hand = await placing('coin', { objects: [WALL] });

    hand.click([1, 3, -4.5]);
    expect(hand.document.selected[0].at).toEqual([1, 3, -4]);
  });

  it('uses the plane at height 0 in an empty level, and not the sky', async () => {
    const hand = await placing('block', { floor: [] });

    hand.click([640, -300]);
    hand.click([3, 0, 2]);
    expect(hand.document.level.objects).toMatchObject([{ at: [3, 0, 2] }]);
  });

  it('moves the start, and turns it as the ghost is turned', async () => {
    const hand = await placing('player', { player: { at: [5, 0, 5], turn: 90 } });

    hand.click([0, 0, 0]);
    expect(hand.document.level.start).toMatchObject({ at: [0, 0, 0], turn: 0 });
  });

  it('gives a joint the loose object under it, named in the same step', async () => {
    const hand = await placing('hinge', { objects: [LOOSE, { ...WALL, name: 'block 1' }] });
    const { text } = hand.document;

    hand.click([0, 1, 0]);
    expect(hand.document.find('objects[1]').name).toBe('block 2');
    expect(hand.document.selected[0].values.body).toBe('block 2');
    hand.document.undo();
    expect(hand.document.text).toBe(text);
  });
});

describe('drawing a block', () => {
  it.each([
    ['upwards', 3, { at: [2, 0, 1], scale: [4, 3, 2] }],
    ['downwards', -2, { at: [2, -2, 1], scale: [4, 2, 2] }],
  ])('takes a rectangle and then a height %s', async (_, height, expected) => {
    const hand = await drawing({ floor: [] });

    hand.drag([0.1, 0, -0.1], [3.9, 0, 2.1]);
    expect(hand.point([3.9, height, 2.1]).readout).toBe(`4 × ${Math.abs(height)} × 2 m`);
    hand.click([3.9, height, 2.1]);
    expect(hand.document.level.objects).toMatchObject([expected]);
  });

  it('takes the usual height with the next drag, or with Enter', async () => {
    const hand = await drawing();

    hand.drag([0, 0, 0], [2, 0, 2]);
    hand.drag([-6, 0, -6], [-2, 0, -5.9]);
    hand.tool.onKeyDown({ key: 'Enter' });
    expect(hand.document.level.objects.slice(1)).toMatchObject([
      { at: [1, 0, 1], scale: [2, 1, 2] },
      { at: [-4, 0, -5.75], scale: [4, 1, 0.5] },
    ]);
  });

  it('comes out of a wall', async () => {
    const hand = await drawing({ objects: [WALL] });

    hand.drag([0, 2, -4.5], [4, 3, -4.5]);
    hand.click([4, 3, -1.5]);
    expect(hand.document.selected).toMatchObject([{ at: [2, 2, -3], scale: [4, 1, 3] }]);
  });

  it('fills the rectangle with a level’s own block, whatever its size and origin', async () => {
    const prefabs = { block: { colliders: [{ shape: 'box', size: [2, 2, 2] }] } };
    const hand = await drawing({ floor: [], prefabs });

    hand.drag([0, 0, 0], [4, 0, 2]);
    hand.tool.onKeyDown({ key: 'Enter' });
    expect(hand.document.selected).toMatchObject([{ at: [2, 0.5, 1], scale: [2, 0.5, 1] }]);
  });

  it('goes by the colliders of a block whose model differs a little', async () => {
    const colliders = [{ shape: 'box', size: [0.98, 1, 0.98], at: [0, 0.5, 0] }];
    const hand = await drawing({ floor: [], prefabs: { block: { model: 'level.block', colliders } } });

    hand.drag([0, 0, 0], [4, 0, 2]);
    hand.tool.onKeyDown({ key: 'Enter' });
    expect(hand.document.selected[0].scale[0] * 0.98).toBeCloseTo(4);
  });

  it('leaves nothing if it is cancelled', async () => {
    const hand = await drawing();

    hand.drag([0, 0, 0], [2, 0, 2]);
    hand.point([2, 2, 2]);
    expect([hand.tool.cancel(), hand.tool.cancel()]).toEqual([true, false]);
    expect([hand.scene.preview.size, hand.document.undoLabel]).toEqual([0, undefined]);
  });
});
