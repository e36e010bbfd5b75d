// Clips are sampled, faded, blended, layered, aimed and baked correctly.

import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { Animator } from '../../../engine/model/animation/animator.ts';
import { bakeClips, bakedFrame } from '../../../engine/model/animation/baked-clips.ts';
import type { ModelData } from '../../../engine/model/model-data.ts';
import { repeat } from '../../models/gltf-builder.ts';
import { loadBuilt, rounded } from './model-files.ts';

const about = (axis: vec3, degrees: number) => [...quat.setAxisAngle([0, 0, 0, 1], axis, (degrees * Math.PI) / 180)];
const alongX = (...values: number[]) => values.flatMap((x) => [x, 0, 0]);

/** Hips, a spine one metre up and a hand one metre in front of that, which holds a square. */
const model: ModelData = await loadBuilt((gltf) => {
  const targets = [{ POSITION: gltf.accessor('VEC3', repeat([0, 1, 0])) }];
  const mesh = gltf.square({ targets }, {}, { extras: { targetNames: ['smile'] } });
  const hand = gltf.add('nodes', { name: 'rig:Hand', translation: [0, 0, 1], mesh });
  const spine = gltf.add('nodes', { name: 'rig:Spine', translation: [0, 1, 0], children: [hand] });
  const hips = gltf.root({ name: 'rig:Hips', children: [spine] });

  gltf.clip('Rig|Walk', hips, 'translation', [0, 2], alongX(0, 2));
  gltf.clip('run', hips, 'translation', [0, 1], alongX(0, 10));
  gltf.clip('step', hips, 'translation', [0.25, 1, 2], alongX(1, 2, 3), 'STEP');
  gltf.clip('cubic', hips, 'translation', [0, 2], alongX(9, 0, 0, 12, 8, 9), 'CUBICSPLINE');
  gltf.clip('left', hips, 'translation', [0], alongX(-4));
  gltf.clip('right', hips, 'translation', [0], alongX(4));
  gltf.clip('twist', spine, 'rotation', [0, 1], [0, 0, 0, 1, ...about([0, 1, 0], 120).map((part) => -part)]);
  gltf.clip('turned', spine, 'rotation', [0], about([0, 1, 0], 30));
  gltf.clip('grin', hand, 'weights', [0, 1], [0, 1]);
});

function playing(clip: string, seconds: number, loop = true) {
  const animator = new Animator(model);
  animator.play(clip, { fade: 0, loop });
  animator.update(seconds);
  return animator;
}

const hipsX = (animator: Animator) => rounded(animator.socket('hips').locate().position)[0];

function handYaw(animator: Animator) {
  const [x, , z] = vec3.transformQuat([0, 0, 0], [0, 0, 1], animator.socket('hand').locate().rotation);
  return (Math.atan2(x, z) * 180) / Math.PI;
}

describe('sampling', () => {
  it('interpolates step, linear and cubic keys', () => {
    expect([0, 0.99, 1, 1.5].map((seconds) => hipsX(playing('step', seconds)))).toEqual([1, 1, 2, 2]);
    expect(hipsX(playing('run', 0.25))).toBe(2.5);
    // The keys and tangents are those of t³.
    expect([0, 0.5, 1.5].map((seconds) => hipsX(playing('cubic', seconds)))).toEqual([0, 0.125, 3.375]);
  });

  it('turns at a steady rate, the short way round', () => {
    expect(handYaw(playing('twist', 0.25))).toBeCloseTo(30, 3);
  });

  it('loops, or holds the last frame', () => {
    expect(hipsX(playing('run', 2.25))).toBe(2.5);
    expect(hipsX(playing('run', 2.25, false))).toBe(10);
    expect([0.9, 1.1].map((seconds) => playing('run', seconds, false).base.finished)).toEqual([false, true]);
  });

  it('animates morph weights, or holds those that are set', () => {
    const animator = playing('run', 0);
    animator.setMorph('smile', 0.5);
    animator.update(0);

    expect([...playing('grin', 0.25).weights]).toEqual([0.25]);
    expect([...animator.weights]).toEqual([0.5]);
  });

  it('suggests the nearest name', () => {
    expect(() => playing('wlak', 0)).toThrow('"test.glb" has no clip "wlak". Did you mean "Walk"?');
    expect(() => new Animator(model).socket('Hnd')).toThrow('no bone "Hnd". Did you mean "Hand"?');
  });
});

describe('cross-fades', () => {
  it('moves evenly from one clip to the next, however often it is asked', () => {
    const animator = playing('left', 0);
    const path = [1, 2, 3, 4, 5].map(() => {
      animator.play('right', { fade: 1 });
      animator.update(0.25);
      return hipsX(animator);
    });

    expect(path).toEqual([-2, 0, 2, 4, 4]);
  });

  it('does not jump when a fade is interrupted', () => {
    const animator = playing('left', 0);
    animator.play('right', { fade: 1 });
    animator.update(0.75);
    animator.play('left', { fade: 1 });

    animator.update(0);
    expect(hipsX(animator)).toBe(2);
    animator.update(0.5);
    expect(hipsX(animator)).toBe(-1);
  });

  it('stays between its clips under any run of changes', () => {
    const change = fc.tuple(fc.boolean(), fc.double({ min: 0, max: 0.3, noNaN: true }));

    fc.assert(
      fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
        const animator = playing('right', 0);

        for (const [restart, seconds] of changes) {
          animator.play('right', { restart, fade: 1 });
          animator.update(seconds);
          expect(hipsX(animator)).toBeCloseTo(4, 2);
        }
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('blends', () => {
  it('keeps clips of different lengths at one phase', () => {
    const animator = new Animator(model);
    const gait = animator.blend([
      { clip: 'walk', at: 1 },
      { clip: 'run', at: 5 },
    ]);
    gait.set(3);
    animator.play(gait, { fade: 0 });

    // Halfway between 0.5 and 1 cycle a second, so both are 30% through.
    animator.update(0.4);
    expect(hipsX(animator)).toBe((0.6 + 3) / 2);
    gait.set(9);
    animator.update(0);
    expect(hipsX(animator)).toBe(3);
  });

  it('lets a clip keep its own pace, or run backwards', () => {
    const animator = new Animator(model);
    const gait = animator.blend([
      { clip: 'walk', at: 0, synchronized: false },
      { clip: 'run', at: 1, reversed: true },
    ]);
    gait.set(0.5);
    animator.play(gait, { fade: 0 });
    animator.update(0.25);

    expect(hipsX(animator)).toBe((0.25 + 7.5) / 2);
  });

  it('gives 2D weights that sum to one and pick a clip at its own point', () => {
    // biome-ignore format: one row
    const places = [[0, 0], [0, 5], [-3, 0], [3, 0], [0, -2]] as const;
    const blend = new Animator(model).blend(places.map((at, clip) => ({ clip, at })));
    const weightsAt = (x: number, y: number) => {
      blend.set(x, y);
      return blend.entries.map(({ weight }) => weight);
    };
    const coordinate = fc.double({ min: -9, max: 9, noNaN: true });

    expect(weightsAt(-3, 0)).toEqual([0, 0, 1, 0, 0]);
    expect(weightsAt(0, 2.5)).toEqual([0.5, 0.5, 0, 0, 0]);
    fc.assert(
      fc.property(coordinate, coordinate, (x, y) => Math.abs(weightsAt(x, y).reduce((a, b) => a + b) - 1) < 1e-9),
      { seed: 3 },
    );
  });
});

describe('layers', () => {
  it('moves only the bones in its mask, by its weight', () => {
    const animator = playing('left', 0);
    const upper = animator.addLayer({ mask: 'spine' });

    upper.play('right', { fade: 0 });
    animator.update(0);
    expect(hipsX(animator)).toBe(-4);

    upper.play('turned', { fade: 0 });
    upper.weight = 0.5;
    animator.update(0);
    expect(handYaw(animator)).toBeCloseTo(15, 3);
  });

  it('adds the change from the first frame, or from a reference clip', () => {
    const animator = playing('turned', 0);
    animator.addLayer({ additive: true }).play('twist', { fade: 0 });
    animator.addLayer({ additive: true }).play('step', { fade: 0 });
    animator.addLayer({ additive: true, reference: 'left' }).play('right', { fade: 0 });
    animator.update(1.5);

    expect(handYaw(animator)).toBeCloseTo(30 + 60, 3);
    expect(hipsX(animator)).toBe(1 + 8);
  });

  it('hands back to the layer below after a one-shot', () => {
    const animator = playing('left', 0);
    animator.addLayer().play('run', { fade: 0, loop: false, fadeOut: 1 });

    const path = [1, 0.5, 0.5].map((seconds) => {
      animator.update(seconds);
      return hipsX(animator);
    });
    expect(path).toEqual([10, 3, -4]);
  });
});

describe('aim and sockets', () => {
  it.each([
    ['plain', {}],
    ['turned, scaled and mirrored', { rotation: about([1, 0, 0], -90), scale: [-100, 100, 100] }],
  ])('turns the end of a %s chain by exactly the yaw and pitch', async (_, armature) => {
    const rig = await loadBuilt((gltf) => {
      const gun = gltf.add('nodes', { name: 'gun', translation: [0.3, 0.2, 1] });
      const chest = gltf.add('nodes', { name: 'chest', rotation: about([0, 0, 1], 40), children: [gun] });
      gltf.root({ ...armature, children: [gltf.add('nodes', { name: 'spine', children: [chest] })] });
    });
    const animator = new Animator(rig);
    const gun = animator.socket('gun');
    const turn = quat.rotateX([0, 0, 0, 1], quat.rotateY([0, 0, 0, 1], [0, 0, 0, 1], 0.7), -0.4);
    const wanted = vec3.transformQuat([0, 0, 0], gun.locate().position, turn);

    Object.assign(animator.addAim(['spine', 'chest']), { yaw: 0.7, pitch: 0.4 });
    animator.update(0);
    expect(vec3.distance(gun.locate().position, wanted) / vec3.length(wanted)).toBeLessThan(1e-5);
  });

  it('looks up for a positive pitch', () => {
    const animator = new Animator(model);
    animator.addAim(['spine']).pitch = Math.PI / 2;
    animator.update(0);

    expect(rounded(animator.socket('hand').locate().position)).toEqual([0, 2, 0]);
  });

  it('places a socket in the world', () => {
    const hand = new Animator(model).socket('hand').locate([10, 0, 0], about([0, 1, 0], 90), 2);

    expect(rounded(hand.position)).toEqual([12, 2, 0]);
    expect(rounded(hand.rotation)).toEqual(rounded(about([0, 1, 0], 90)));
  });
});

describe('clip events', () => {
  function countEvents(loop: boolean, stepSeconds: number) {
    const animator = playing('run', 0, loop);
    const counts = [0, 0, 0];

    for (const [index, seconds] of [0, 0.4, 1].entries()) animator.onClipTime('run', seconds, () => counts[index]++);
    for (let step = 0; step < Math.round(3.25 / stepSeconds); step++) animator.update(stepSeconds);
    return counts;
  }

  it.each([1 / 240, 1 / 60, 0.25])('fires once a pass with steps of %f s', (stepSeconds) => {
    expect(countEvents(true, stepSeconds)).toEqual([4, 3, 4]);
    expect(countEvents(false, stepSeconds)).toEqual([1, 1, 1]);
  });

  it('hears only the heaviest clip of a blend', () => {
    const animator = new Animator(model);
    const heard: string[] = [];
    const gait = animator.blend(['walk', 'run'].map((clip, at) => ({ clip, at })));

    for (const clip of ['walk', 'run']) animator.onClipTime(clip, 0.2, () => heard.push(clip));
    gait.set(0.7);
    animator.play(gait);
    animator.update(0.9);
    expect(heard).toEqual(['run']);
  });
});

describe('baked clips', () => {
  const baked = bakeClips(model);

  function paletteAt(clip: number, seconds: number, loop: boolean) {
    const frame = bakedFrame(baked, clip, seconds, loop);
    const size = model.matrixCount * 12;
    const start = Math.floor(frame) * size;

    return Array.from({ length: size }, (_, at) => {
      const [from, to] = [baked.palettes[start + at], baked.palettes[start + size + at]];
      return from + (to - from) * (frame % 1);
    });
  }

  it("gives the animator's pose, inside the baked bounds, at any time", () => {
    const clips = fc.constantFrom(0, 1, 4, 6, 8);

    fc.assert(
      fc.property(clips, fc.integer({ min: -3000, max: 3000 }), fc.boolean(), (clip, ms, loop) => {
        const animator = playing(model.clips[clip].name, ms / 1000, loop);
        const hand = animator.socket('hand').locate().position;

        for (const [at, value] of paletteAt(clip, ms / 1000, loop).entries()) {
          expect(value).toBeCloseTo(animator.palette[at], 2);
        }
        expect(hand[0]).toBeGreaterThan(baked.bounds.min[0]);
        expect(hand[0]).toBeLessThan(baked.bounds.max[0]);
      }),
      { seed: 4 },
    );
  });

  it('lowers the rate of very long clips to bound its memory', () => {
    const long = bakeClips({ ...model, matrixCount: 500, clips: [{ ...model.clips[0], duration: 3600 }] });

    expect(long.palettes.byteLength).toBeGreaterThan(8e6);
    expect(long.palettes.byteLength).toBeLessThan(17e6);
  });
});
