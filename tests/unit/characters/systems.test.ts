import { quantiseAxis, quantiseYaw, teleport, Vec3 } from 'retake-engine';
import { Animator, boxModel } from 'retake-engine/render';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy, EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { spawnCar } from '../../../game/sim/range/car.ts';
import { CAR_LAYOUT, Car, Driver, pointOfCar } from '../../../game/sim/range/car-state.ts';
import { STAND_IN_MODEL } from '../../../game/view/characters/player.ts';
import { Soldier } from '../../../game/view/characters/soldier-state.ts';
import { openCharacterScene } from './character-scene.ts';
import { footContact, pointOn } from './poses.ts';

async function open(enemies?) {
  const characters = await openCharacterScene(enemies);
  onTestFinished(() => characters.match.dispose());

  const run = (ticks, source?, measure = () => undefined) =>
    Array.from({ length: ticks }, () => {
      characters.step(source);
      return measure();
    });

  /** Where a bone of a drawn character is in the world. */
  const boneOf = (name, bone) => {
    const { position, rotation, scale, clip, seconds, pose } = characters.drawn(name);
    const animator = pose instanceof Animator ? pose : new Animator(characters.models.data(name));
    if (animator !== pose) {
      animator.play(clip, { fade: 0, loop: false });
      animator.update(seconds);
    }

    const point = pointOn(animator, bone).map((value, axis) => value * scale[axis]);
    return Vec3.add(point, Vec3.transformQuat(point, point, rotation), position);
  };

  return { ...characters, world: characters.match.world, run, boneOf };
}

const holding =
  (held, pressed = held) =>
  (command) =>
    Object.assign(command, { held, pressed });
const SHAMBLER_AHEAD = [{ kind: 'shambler', at: [0.6, 0, -12], turn: 180 }];

describe('the player', () => {
  test.each([
    ['right', 0],
    ['left', Actions.shoulder],
  ])('keeps its feet planted while it strafes at an angle, seen over the %s shoulder', async (_, swap) => {
    const { run, boneOf } = await open();
    run(1, holding(swap));
    const strafe = (command) => Object.assign(command, { yaw: quantiseYaw(1), moveX: quantiseAxis(1) });

    run(40, strafe);
    const path = run(120, strafe, () => boneOf('soldier', 'LeftToe'));
    const { slide, planted } = footContact(path, Math.min(...path.map((point) => point[1])) + 0.005);

    expect(slide).toBeLessThan(0.04);
    expect(planted).toBeGreaterThan(0.1);
  });

  test('has its muzzle at the shoulder and ahead in the very frame of a first shot', async () => {
    const { run, presentation } = await open();
    const { muzzle } = presentation.state(Soldier);

    run(30);
    expect(muzzle[2]).toBeGreaterThan(-0.7);

    run(1, holding(Actions.fire));
    expect(muzzle[1]).toBeGreaterThan(1.35);
    expect(muzzle[2]).toBeLessThan(-0.8);
  });

  test('carries its gun on the side that the camera is on', async () => {
    const { run, drawn, boneOf } = await open();

    run(30, holding(Actions.aim));
    const right = drawn('rifle').position[0];
    run(1, holding(Actions.aim | Actions.shoulder));
    run(30, holding(Actions.aim));

    expect(right).toBeGreaterThan(0.05);
    expect(drawn('rifle').position[0]).toBeCloseTo(-right, 1);
    expect(Vec3.distance(drawn('rifle').position, boneOf('soldier', 'Weapon'))).toBeLessThan(0.001);
  });

  test('shows the gun that it holds, and a grenade only while one is readied', async () => {
    const { run, drawn } = await open();

    run(2, holding(Actions.weapon2));
    expect([drawn('rifle'), drawn('grenade')]).toEqual([undefined, undefined]);
    expect(drawn('shotgun')).toBeDefined();

    run(20, holding(Actions.grenade));
    expect(drawn('grenade').position[1]).toBeGreaterThan(1.5);
  });

  test('fades as the camera closes in', async () => {
    const { run, drawn, scene } = await open();
    const opacityAt = (z) => {
      scene.camera.position.set([0, 1.6, z]);
      run(1);
      return drawn('soldier').opacity;
    };

    expect([opacityAt(1.4), opacityAt(0.3)]).toEqual([1, 0]);
    expect(opacityAt(0.75)).toBeCloseTo(0.5, 1);
  });

  test('is posed at once after a seek, though time stands still', async () => {
    const { run, boneOf, presentation, world } = await open();

    run(5);
    expect(boneOf('soldier', 'Head')[1]).toBeGreaterThan(1.3);

    world.set(world.first(Player), Health, { current: 0 });
    presentation.cut();
    presentation.frame(1, undefined);

    expect(boneOf('soldier', 'Head')[1]).toBeLessThan(0.6);
  });

  test('is replaced by a stand-in for as long as the catalog has one', async () => {
    const { run, drawn, models } = await open();

    models.set(STAND_IN_MODEL, boxModel([1, 9, 1]));
    run(1);
    expect(drawn('soldier')).toBeUndefined();
    expect(drawn(STAND_IN_MODEL).scale[1]).toBeCloseTo(0.2);

    models.delete(STAND_IN_MODEL);
    run(1);
    expect(drawn('soldier')).toBeDefined();
  });

  test('sits in the car without a gun and under its cage, as does a stand-in', async () => {
    const { match, models, run, drawn, boneOf } = await open();
    const { world } = match;

    spawnCar(world);
    teleport(world, world.first(Car), [2, 0, 0]);
    run(5);
    run(2, (command) => Object.assign(command, { pressed: world.first(Driver) ? 0 : Actions.use }));
    const seat = pointOfCar(world, world.first(Car), CAR_LAYOUT.seat);

    expect(drawn('rifle')).toBeUndefined();
    expect(Vec3.distance(boneOf('soldier', 'Hips'), seat)).toBeLessThan(0.3);
    expect(boneOf('soldier', 'Head')[1]).toBeLessThan(1.4);

    models.set(STAND_IN_MODEL, boxModel([1, 9, 1]));
    run(1);
    const { position, scale } = drawn(STAND_IN_MODEL);
    expect(position[1] - 4.5 * scale[1]).toBeCloseTo(seat[1], 1);
    expect(position[1] + 4.5 * scale[1]).toBeLessThan(1.72);
  });
});

describe('an enemy', () => {
  test.each(['shambler', 'runner'])('%s runs at the player without sliding', async (kind) => {
    const { run, boneOf, drawn } = await open([{ kind, at: [0, 0, -19], turn: 180 }]);

    run(70);
    const path = run(60, undefined, () => boneOf(kind, 'RightToe'));
    const { slide, planted } = footContact(path, Math.min(...path.map((point) => point[1])) + 0.005);

    expect(drawn(kind).clip).toBe('run');
    expect(slide).toBeLessThan(0.06);
    expect(planted).toBeGreaterThan(0.1);
  });

  test('fades into its wind-up, and is halfway through its attack when the blow lands', async () => {
    const { run, drawn, world, models } = await open(SHAMBLER_AHEAD);
    const frames = run(420, undefined, () => ({
      ...drawn('shambler'),
      state: world.get(world.first(Enemy), Enemy).state,
    }));
    const { duration } = models.data('shambler').clips.find(({ name }) => name === 'attack');

    expect(frames.find(({ state }) => state === EnemyState.windUp).blend).toBeGreaterThan(0.8);
    expect(frames.find(({ state }) => state === EnemyState.strike).seconds / duration).toBeCloseTo(0.5, 1);
  });

  test('dissolves when it stands in the camera', async () => {
    const { run, drawn, scene } = await open(SHAMBLER_AHEAD);

    scene.camera.position.set([0.6, 1.6, -12.3]);
    run(1);
    expect(drawn('shambler').opacity).toBe(0);
  });

  test('flashes when it is hit, and not before or long after', async () => {
    const { run, drawn } = await open([{ kind: 'brute', at: [0.6, 0, -12], turn: 180 }]);
    const flashes = (ticks, source?) => Math.max(...run(ticks, source, () => drawn('brute').flash));

    expect(flashes(5)).toBe(0);
    expect(flashes(1, holding(Actions.fire))).toBeGreaterThan(0.1);
    run(10);
    expect(flashes(5)).toBe(0);
  });

  test.each<[Vec3, string]>([
    [[0, 0, -1], 'death-back'],
    [[0, 0, 1], 'death-forward'],
    [[0.96, 0, -0.28], 'death-back'],
    [[-0.96, 0, 0.28], 'death-forward'],
  ])('killed by a shot along %j falls that way, and then dissolves', async (hurtDirection, clip) => {
    const { run, drawn, boneOf, world } = await open(SHAMBLER_AHEAD);

    world.set(world.first(Enemy), Enemy, { state: EnemyState.dead, stateTicks: 0, stateLength: 360, hurtDirection });
    run(120);
    const fall = Vec3.subtract([], boneOf('shambler', 'Head'), drawn('shambler').position);

    expect(drawn('shambler')).toMatchObject({ clip, opacity: 1 });
    expect(Vec3.dot(Vec3.normalize(fall, fall), hurtDirection)).toBeGreaterThan(0.9);

    run(230);
    expect(drawn('shambler').opacity).toBeLessThan(0.2);
  });
});

test('a gun or an enemy with no model of its own borrows one', async () => {
  const { models, run, drawn } = await open([{ kind: 'runner', at: [0, 0, -30] }]);
  models.delete('runner');
  models.delete('shotgun');
  run(60, holding(Actions.weapon2));

  expect(drawn('shambler')).toBeDefined();
  expect(drawn('rifle')).toBeDefined();
});
