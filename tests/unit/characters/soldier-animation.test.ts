import { Vec3 } from 'retake-engine';
import { describe, expect, test } from 'vitest';
import { FOREGRIP } from '../../../assets/scripts/cast/motion/solve.ts';
import { AnimationParameters } from '../../../game/view/characters/player-animation.ts';
import { SoldierAnimation } from '../../../game/view/characters/soldier-animation.ts';
import { footContact, loadCharacter, pointOn } from './poses.ts';

const FRAME = 1 / 120;
/** The hollow of the left fist. */
const LEFT_PALM = [0.012, -0.072, 0];
const model = await loadCharacter('soldier');

/** Plays one second to settle and then two more, in which it measures. `change` may change the parameters each frame. */
function animate(changes, measure, change = (_parameters, _frame) => {}) {
  const animation = new SoldierAnimation(model);
  const parameters = Object.assign(new AnimationParameters(), { seconds: FRAME }, changes);

  return Array.from({ length: 360 }, (_, frame) => {
    change(parameters, frame);
    const footfalls = animation.update(parameters);
    return measure(animation, frame * FRAME, footfalls);
  }).slice(120);
}

const moving = (speed, degrees) => ({
  rightwards: speed * Math.sin((degrees * Math.PI) / 180),
  forwards: speed * Math.cos((degrees * Math.PI) / 180),
});
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];
const MOVES = [
  {},
  { crouching: true },
  { grounded: false, upwards: 3 },
  moving(8, 0),
  ...COMPASS.flatMap((way) => [moving(3, way), moving(5.5, way), { ...moving(2.2, way), crouching: true }]),
];

const gripGap = ({ animator }) =>
  Vec3.distance(pointOn(animator, 'LeftHand', LEFT_PALM), pointOn(animator, 'Weapon', FOREGRIP));

describe('both hands stay on the gun', () => {
  test('in every gait, raised or lowered, looking far up or down', () => {
    for (const move of MOVES) {
      for (const hold of [{ pitch: -1.3 }, { raised: true, pitch: 1.3, yaw: 0.8 }]) {
        expect
          .soft(Math.max(...animate({ ...move, ...hold }, gripGap)), JSON.stringify([move, hold]))
          .toBeLessThan(0.02);
      }
    }
  });

  test('while it raises, fires, lowers and is hit', () => {
    const gaps = animate(moving(5.5, 90), gripGap, (parameters, frame) => {
      parameters.raised = frame > 130 && frame < 260;
      parameters.kick = frame > 160 && frame < 240 && frame % 12 === 0 ? 2.5 : 0;
      parameters.hurt = frame === 200;
    });
    expect(Math.max(...gaps)).toBeLessThan(0.06);
  });

  test('but not in a reload', () => {
    expect(Math.max(...animate({ action: 'reload', progress: 0.4 }, gripGap))).toBeGreaterThan(0.3);
  });
});

test('a raised gun points within two degrees of the aim, whatever the legs do', () => {
  const aim = Vec3.fromAngles(Vec3.create(), -0.5, 0.7);
  const error = ({ gun }) => Vec3.distance(aim, Vec3.transformQuat([], [0, 0, -1], gun.rotation)) * (180 / Math.PI);

  for (const move of [...MOVES, moving(4, 112), moving(1.5, 250)]) {
    expect
      .soft(Math.max(...animate({ ...move, raised: true, yaw: -0.5, pitch: 0.7 }, error)), JSON.stringify(move))
      .toBeLessThan(2);
  }
});

test.each([
  [3, 90],
  [5.5, 0],
  [5.5, 225],
  [8, 0],
  [11, 0],
])('at %d m/s towards %d degrees the feet keep pace with the ground', (speed, way) => {
  const { rightwards, forwards } = moving(speed, way);
  const path = animate({ rightwards, forwards }, ({ animator }, seconds) => {
    const [x, y, z] = pointOn(animator, 'RightToe');
    return [x + rightwards * seconds, y, z - forwards * seconds];
  });
  const { slide, planted } = footContact(path, 0.004);

  expect(slide).toBeLessThan(0.03);
  expect(planted).toBeGreaterThan(0.1);
});

test('footsteps are reported as a foot comes down, and never while it stands or flies', () => {
  const lowestHeel = ({ animator }) => Math.min(...['LeftFoot', 'RightFoot'].map((foot) => pointOn(animator, foot)[1]));
  const steps = (move) => animate(move, (animation, _, footfalls) => (footfalls ? [lowestHeel(animation)] : [])).flat();
  const running = steps(moving(5.5, 0));

  expect(running).toHaveLength(6);
  expect(Math.max(...running)).toBeLessThan(0.13);
  expect(steps({})).toEqual([]);
  expect(steps({ ...moving(5.5, 0), grounded: false })).toEqual([]);
});
