import fc from 'fast-check';
import { defineLevelFormat } from 'retake-engine/level';
import { describe, expect, it } from 'vitest';
import { groupOf } from '../../../../../engine/devtools/editor/viewport/handles/group.ts';
import { handleAt } from '../../../../../engine/devtools/editor/viewport/handles/reach.ts';
import { drop, NUDGES, nudge } from '../../../../../engine/devtools/editor/viewport/tools/nudging.ts';
import { handOn, viewOf } from './hand.ts';

const [FLOOR, FIRST, SECOND] = ['objects[0]', 'objects[1]', 'objects[2]'];
const cube = (at, more = {}) => ({ prefab: 'block', at, ...more });
const TABLE = cube([6, 0, 0], { scale: [4, 2, 4] });

describe('selecting', () => {
  it('takes what is clicked, adds and removes with Shift, and ends with a click on the sky', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0]), cube([-4, 0, 0])] });

    hand.click([0, 1, 0]);
    hand.isShifted = true;
    hand.click([-4, 1, 0]);
    expect(hand.selectedIds()).toEqual([FIRST, SECOND]);
    hand.click([0, 1, 0]);
    expect(hand.selectedIds()).toEqual([SECOND]);
    hand.isShifted = false;
    hand.click([5, 5]);
    expect(hand.selectedIds()).toEqual([]);
  });

  it('draws a box with a drag on a floor, which it neither moves nor takes', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0]), cube([-2, 0, 0]), cube([9, 0, 0])] });

    hand.drag([-7, 0, -4], [2, 0, 1]);
    expect(hand.selectedIds()).toEqual([FIRST, SECOND]);
    expect(hand.document.undoLabel).toBeUndefined();
  });

  it('marks what is under the pointer, unless it is a floor that fills the picture', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0])] });

    hand.point([0, 1, 0]);
    expect(hand.scene.hovered).toBe(FIRST);
    hand.point([3, 0, 0]);
    expect([hand.scene.hovered, hand.tool.hint]).toEqual([undefined, expect.stringContaining('select block')]);
  });

  it('leaves the mark that the list of objects has set', async () => {
    const hand = await handOn({});

    hand.scene.hovered = FLOOR;
    hand.tool.follow(hand.view);
    expect(hand.scene.hovered).toBe(FLOOR);
  });

  it.each(['move', 'turn', 'scale'])('can take each handle of the %s tool by its grip, from any side', async (kind) => {
    const hand = await handOn({ objects: [cube([0, 0, 0], { scale: [3.5, 1.5, 2] })] });
    const part = fc.integer({ min: -30, max: 30 });
    hand.choose(kind, FIRST);

    fc.assert(
      fc.property(part, part, part, (x, y, z) => {
        fc.pre(Math.hypot(x, y, z) > 5);
        const { handles } = hand.tool.follow(viewOf([x, y, z], [0, 0, 0], hand.view.camera));

        expect(handles.length).toBeGreaterThan(2);
        for (const { name, grip } of handles) expect(handleAt(handles, grip).name).toBe(name);
        expect(handleAt(handles, [5, 5])).toBeUndefined();
      }),
      { seed: 16, numRuns: 60 },
    );
  });
});

describe('a move', () => {
  it('shows as a preview, and is one step once it is released', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0])] });
    const { text } = hand.document;
    hand.choose('move', FIRST);

    hand.press([1, 0, 0], 'move-x');
    hand.point([2, 0, 0]);
    expect(hand.point([4.1, 0, 0]).readout).toBe('X 3 m');
    expect([hand.scene.preview.get(FIRST).at, hand.document.text]).toEqual([[3, 0, 0], text]);

    hand.release();
    expect([hand.scene.preview.size, hand.document.find(FIRST).at]).toEqual([0, [3, 0, 0]]);
    hand.document.undo();
    expect(hand.document.text).toBe(text);
  });

  it('changes nothing if it is cancelled', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0])] });

    hand.press([0, 1, 0]);
    hand.point([3, 1, 0]);
    expect(hand.tool.cancel()).toBe(true);
    hand.release();
    expect([hand.scene.preview.size, hand.document.undoLabel]).toEqual([0, undefined]);
  });

  it('snaps back and says why if the game refuses it', async () => {
    const check = (level) => {
      if (level.objects[1].at[0] > 1) throw level.mistake(level.objects[1], 'it blocks the road.');
    };
    const hand = await handOn({ objects: [cube([0, 0, 0])] }, defineLevelFormat({ check }));

    hand.drag([0, 1, 0], [3, 1, 0]);
    expect(hand.refusals).toEqual([expect.stringContaining('it blocks the road')]);
    expect([hand.scene.preview.size, hand.document.find(FIRST).at]).toEqual([0, [0, 0, 0]]);
  });

  it('keeps to a plane', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0])] });
    hand.choose('move', FIRST);

    hand.drag([1, 1, 0], [-2, 3, 0], 'move-xy');
    expect(hand.document.find(FIRST).at).toEqual([-3, 2, 0]);
  });

  it.each([
    [true, 2],
    [false, 0],
  ])('of a body with surface snapping %s ends at height %d', async (surface, height) => {
    const hand = await handOn({ objects: [cube([0, 0, 0]), TABLE] });
    hand.editor.snapping.surface = surface;

    hand.drag([0, 1, 0], [6, 3, 0]);
    expect(hand.document.find(FIRST).at[1]).toBe(height);
    expect(hand.document.find(FIRST).at[0]).toBeCloseTo(6);
  });

  it('never lifts a table onto what stands on it', async () => {
    const hand = await handOn({ objects: [TABLE, cube([6, 2, 0])] });
    hand.choose('move', FIRST);

    hand.drag([6, 2, 1.8], [6, 5, 0]);
    expect(hand.document.find(FIRST).at).toEqual([6, 0, expect.toSatisfy((z) => z < -2)]);
  });

  it('stops a body against a wall', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0]), cube([0, 0, -5], { scale: [20, 8, 1] })] });

    hand.drag([0, 1, 0], [0, 4, -4.5]);
    expect(hand.document.find(FIRST).at[2]).toBe(-4);
  });

  it('carries a path, points, children and the joints that hold it, but not a rope’s far end', async () => {
    const hand = await handOn({
      objects: [cube([0, 0, 0], { move: { to: [0, 5, 0], seconds: 2 } }), cube([2, 0, 0], { name: 'box', mass: 1 })],
      gates: [{ at: [0, 1, 0], guards: [{ kind: 'guard', at: [1, 0, 1] }] }],
      joints: [{ kind: 'rope', at: [2, 1, 0], body: 'box', baseAt: [2, 4, 0] }],
    });
    const find = (id) => hand.document.find(id);
    hand.choose('move', FIRST, SECOND, 'gates[0]');

    hand.drag([0, 0, 0], [0, 0, -2], 'move-xz');
    expect(find(FIRST).move.to).toEqual([0, 5, -2]);
    expect(find('gates[0].guards[0]').at).toEqual([1, 0, -1]);
    expect([find('joints[0]').at, find('joints[0]').values.baseAt]).toEqual([
      [2, 1, -2],
      [2, 4, 0],
    ]);
  });

  it('of a path’s end or of a point leaves its object', async () => {
    const pad = { prefab: 'pad', target: [-4, 0, 0], move: { to: [4, 0, 0], seconds: 2 } };
    const hand = await handOn({ objects: [pad] });
    hand.choose('move', FIRST);

    hand.drag([4, 1, 0], [4, 4, 0], 'point-move.to-y');
    hand.drag([-4, 0, 0], [-6, 0, 2], 'point-target');
    expect(hand.document.find(FIRST)).toMatchObject({
      at: [0, 0, 0],
      move: { to: [4, 3, 0] },
      values: { target: [-6, 0, 2] },
    });
  });

  it('stops as a whole at the level’s reach', async () => {
    const objects = [cube([0, 0, 0]), cube([2, 0, 0])];
    const hand = await handOn({ objects }, defineLevelFormat({ limits: { reach: 20 } }));
    hand.choose('move', FIRST, SECOND);

    hand.pull('move-x', [1, 0, 0], [30, 0, 0]);
    expect(hand.document.selected.map(({ at }) => at[0])).toEqual([18, 20]);
  });

  it('has no handles for an object of the glTF', async () => {
    const hand = await handOn({});
    const { start, objects } = hand.document.level;

    expect(groupOf(hand.workspace, [{ ...objects[0], path: undefined }])).toBeUndefined();
    expect(groupOf(hand.workspace, [{ ...start, path: undefined }])).toBeDefined();
  });
});

describe('keys', () => {
  const selection = (hand) => groupOf(hand.workspace, hand.document.selected);

  it('nudge the way that they point on the screen, and a run of them is one step', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0])] });
    hand.choose('move', FIRST);

    for (let press = 0; press < 3; press++) nudge(hand.workspace, selection(hand), NUDGES.ArrowUp, 1.4, false);
    expect(hand.document.find(FIRST).at).toEqual([-1.5, 0, 0]);
    hand.document.undo();
    expect(hand.document.find(FIRST).at).toEqual([0, 0, 0]);
  });

  it('drop each object onto the highest thing under it', async () => {
    const hand = await handOn({ objects: [cube([3.8, 7, 0]), { prefab: 'coin', at: [-3, 4, 0] }, TABLE] });
    hand.choose('move', FIRST, SECOND);

    drop(hand.workspace, selection(hand));
    expect(hand.document.selected.map(({ at }) => at[1])).toEqual([2, 0.5]);
  });

  it('drop a stack as a stack', async () => {
    const hand = await handOn({ objects: [cube([0, 6, 0]), cube([0, 5, 0])] });
    hand.choose('move', FIRST, SECOND);

    drop(hand.workspace, selection(hand));
    expect(hand.document.selected.map(({ at }) => at[1])).toEqual([1, 0]);
  });

  it('say so if there is nothing to drop onto', async () => {
    const hand = await handOn({});
    hand.choose('move', FLOOR);

    expect(() => drop(hand.workspace, selection(hand))).toThrow('nothing under block');
  });
});
