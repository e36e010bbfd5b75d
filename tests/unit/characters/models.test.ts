import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Vec3 } from 'retake-engine';
import { Animator } from 'retake-engine/render';
import { describe, expect, test } from 'vitest';
import { countTriangles } from '../../../engine/model/detail-levels.ts';
import { EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { KINDS_BY_NAME } from '../../../game/sim/enemies/kinds.ts';
import { headLean, LIGHT_POSTURES } from '../../../game/sim/enemies/postures.ts';
import { readGait } from '../../../game/view/characters/clips.ts';
import { readEnemyClips } from '../../../game/view/characters/enemy-clips.ts';
import { CHARACTER_FOLDER, footContact, KINDS, loadCharacter, pointOn } from './poses.ts';

const SAMPLES = 120;

/** Calls `measure` at even moments of one cycle of a clip. */
function sample(model, clip, measure) {
  const animator = new Animator(model);
  const { duration } = model.clips.find(({ name }) => name === clip);
  animator.play(clip, { fade: 0, loop: false });

  return Array.from({ length: SAMPLES + 1 }, (_, index) => {
    animator.update(index === 0 ? 0 : duration / SAMPLES);
    return measure(animator, (index * duration) / SAMPLES);
  });
}

function gaitContact(model, clip, toe, pace = 1) {
  const { rightwards, forwards } = readGait(model, clip);
  const path = sample(model, clip, (animator, seconds) => {
    const [x, y, z] = pointOn(animator, toe);
    return [x + rightwards * pace * seconds, y, z - forwards * pace * seconds];
  });
  return footContact(path, 0.004);
}

describe.each(['soldier', ...KINDS])('the %s', async (name) => {
  const model = await loadCharacter(name);
  const gaits = model.clips.map((clip) => clip.name).filter((clip) => /walk|run|sprint|charge/.test(clip));

  test('keeps a planted foot within 3 cm in every gait', () => {
    expect(gaits.length).toBeGreaterThanOrEqual(2);

    for (const clip of gaits) {
      for (const toe of ['LeftToe', 'RightToe']) {
        const { slide, planted } = gaitContact(model, clip, toe);
        expect.soft(slide, `${clip} ${toe}`).toBeLessThan(0.03);
        expect.soft(planted, `${clip} ${toe}`).toBeGreaterThan(0.1);
      }
    }
  });

  test('would be seen to slide if its stride were a fifth out', () => {
    expect(gaitContact(model, 'run', 'RightToe', 1.2).slide).toBeGreaterThan(0.08);
  });

  test('ends each looping clip as it began', () => {
    for (const clip of [...gaits, 'idle']) {
      const poses = sample(model, clip, (animator) => animator.palette.slice());
      const jump = Math.max(...poses[0].map((value, index) => Math.abs(value - poses[SAMPLES][index])));
      expect.soft(jump, clip).toBeLessThan(0.01);
    }
  });

  test.each([
    ['death-back', 1],
    ['death-forward', -1],
  ])('ends %s lying that way, with no joint far under the ground', (clip, way) => {
    const joints = ['Head', 'Hips', 'LeftShin', 'RightShin', 'LeftForearm', 'RightForearm', 'LeftHand', 'RightHand'];
    const poses = sample(model, clip, (animator) => joints.map((joint) => pointOn(animator, joint)));
    const [head] = poses[SAMPLES];

    expect(head[1]).toBeLessThan(model.bounds.max[1] / 3);
    expect(head[2] * way).toBeGreaterThan(1);
    for (const [index, joint] of joints.entries()) {
      expect.soft(Math.min(...poses.map((pose) => pose[index][1])), joint).toBeGreaterThan(-0.05);
    }
  });
});

describe.each(KINDS)('the %s', (name) => {
  test('has levels of detail within the budget of a horde', async () => {
    const model = await loadCharacter(name);
    const triangles = model.levels.map(({ parts }) => countTriangles(model, parts));

    expect(triangles[0]).toBeLessThanOrEqual(name === 'brute' ? 2500 : 1500);
    expect(triangles[3]).toBeLessThanOrEqual(name === 'brute' ? 300 : 200);
    expect(triangles.slice(4)).toEqual([64, 26]);
  });

  test('carries its head and weak spot inside their hit zones as it stands, walks and runs', async () => {
    const model = await loadCharacter(name);

    for (const { name: zone, up, forward, radius } of KINDS_BY_NAME[name].body.zones) {
      for (const clip of ['idle', 'walk', 'run']) {
        const gaps = sample(model, clip, (animator) =>
          Vec3.distance(zone === 'head' ? pointOn(animator, 'Head', [0, 0.06, -0.03]) : pointOn(animator, 'Load'), [
            0,
            up,
            -forward,
          ]),
        );
        expect.soft(Math.max(...gaps), `${zone} in ${clip}`).toBeLessThan(radius);
      }
    }
  });

  test('carries its head inside its hit zone as it attacks and staggers', async () => {
    const model = await loadCharacter(name);
    const { zones, postures = LIGHT_POSTURES } = KINDS_BY_NAME[name].body;
    const [{ up, forward, radius }] = zones;
    const { byState, charge } = readEnemyClips(model);
    const special = { spitter: ['swell', 'spit'], brute: ['roar', 'charge'] }[name] ?? [];

    for (const state of ['windUp', 'strike', 'stagger', ...special]) {
      const { clip, from, to } = byState[EnemyState[state]] ?? { clip: charge.clip, from: 0, to: charge.seconds };
      const gaps = sample(model, model.clips[clip].name, (animator, seconds) => {
        if (seconds < from || seconds > to) return 0;

        const lean = headLean(Vec3.create(), postures, EnemyState[state], (seconds - from) / (to - from));
        return Vec3.distance(pointOn(animator, 'Head', [0, 0.06, -0.03]), [lean[0], up + lean[1], -forward - lean[2]]);
      });
      expect.soft(Math.max(...gaps), state).toBeLessThan(radius);
    }
  });
});

test('all character models download in 600 kB', () => {
  const sizes = readdirSync(CHARACTER_FOLDER).map(
    (file) => gzipSync(readFileSync(join(CHARACTER_FOLDER, file))).length,
  );

  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(600_000);
});
