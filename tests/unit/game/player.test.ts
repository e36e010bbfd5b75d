import { AXIS_MAX, teleport } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { describe, expect, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy } from '../../../game/sim/enemies/index.ts';
import { Message } from '../../../game/sim/level/triggers.ts';
import { Match, outcomeOf } from '../../../game/sim/match.ts';
import { Objective, Stage } from '../../../game/sim/objectives/objective.ts';
import { PickedUp } from '../../../game/sim/pickups.ts';
import { Jumped } from '../../../game/sim/player/movement.ts';
import { block, openArena } from './arena.ts';

const doing = (fields) => (command) => Object.assign(command, fields);
const press = (action) => doing({ held: action, pressed: action });
const forward = (held = 0) => doing({ moveY: AXIS_MAX, held });

describe('moving', () => {
  test.each([
    ['running', 0, 5.5],
    ['sprinting', Actions.sprint, 8],
    ['aiming', Actions.aim | Actions.sprint, 3],
    ['crouching', Actions.crouch, 2.2],
  ])('%s reaches its speed within 0.1 s, and no faster on a diagonal', async (_, held, speed) => {
    const arena = await openArena({});
    arena.step();
    arena.run(0.1, doing({ moveX: AXIS_MAX, moveY: AXIS_MAX, held }));

    const [x, , z] = arena.world.get(arena.player, Character).velocity;
    expect([x, z]).toEqual([speed, -speed].map((part) => expect.closeTo(part * Math.SQRT1_2, 2)));
  });

  test('a jump is 1.2 m high, and a press just before landing jumps again', async () => {
    const arena = await openArena({});
    arena.step();
    arena.step(press(Actions.jump));

    let apex = 0;
    for (let tick = 0; tick < 50; tick++) {
      arena.step(tick === 10 || tick === 39 ? press(Actions.jump) : undefined);
      apex = Math.max(apex, arena.at(arena.player)[1]);
    }
    expect(apex).toBeCloseTo(1.2, 2);
    expect(arena.seen(Jumped)).toHaveLength(2);
  });

  test.each([
    [4, 1],
    [9, 0],
  ])('%s ticks after running off a ledge, a press gives %s jumps', async (ticks, jumps) => {
    const arena = await openArena({ objects: [block([0, 0, 0], [4, 5, 4])], player: { at: [0, 5, 0] } });
    arena.step();
    arena.until(() => !arena.world.get(arena.player, Character).grounded, 2, forward());

    arena.run(ticks / 60, forward());
    arena.step(press(Actions.jump));
    expect(arena.seen(Jumped)).toHaveLength(jumps);
  });
});

describe('a match', () => {
  const objectives = [
    { kind: 'relay', name: 'Mast', at: [0, 0, -2], radius: 5, seconds: 1 },
    { kind: 'extraction', name: 'Pad', at: [20, 0, 0], radius: 5, seconds: 1 },
  ];
  const stages = ({ world }) => Array.from(world.query(Objective), (each) => world.get(each, Objective).stage);

  test('is won by switching on and holding each objective in turn', async () => {
    const arena = await openArena({ objectives });
    arena.run(2);
    expect(stages(arena)).toEqual([Stage.current, Stage.waiting]);

    arena.step(press(Actions.use));
    teleport(arena.world, arena.player, [20, 0, 0]);
    arena.run(2, press(Actions.use));
    expect(stages(arena)).toEqual([Stage.holding, Stage.waiting]);

    teleport(arena.world, arena.player, [0, 0, 0]);
    arena.run(1.1);
    expect([stages(arena), outcomeOf(arena.world)]).toEqual([[Stage.done, Stage.current], 'playing']);

    teleport(arena.world, arena.player, [20, 0, 0]);
    arena.run(1.1, press(Actions.use));
    expect(outcomeOf(arena.world)).toBe('won');
  });

  test('is lost at death, and a retry starts at the checkpoint with the next objective switched off', async () => {
    const arena = await openArena({ objectives });
    teleport(arena.world, arena.player, [2, 0, -1]);
    arena.run(1.2, press(Actions.use));
    teleport(arena.world, arena.player, [20, 0, 0]);
    arena.run(0.5, press(Actions.use));

    arena.world.set(arena.player, Health, { current: 0 });
    arena.step();
    arena.run(1, forward());
    expect([outcomeOf(arena.world), arena.at(arena.player)[2]]).toEqual(['lost', 0]);

    arena.step(press(Actions.retry));
    expect([outcomeOf(arena.world), arena.health(), stages(arena)]).toEqual([
      'playing',
      100,
      [Stage.done, Stage.current],
    ]);
    expect(arena.at(arena.player)).toEqual([2, 0, -1].map((part) => expect.closeTo(part, 3)));
    expect(arena.world.get(arena.world.first(Match), Match).deaths).toBe(1);
  });

  test('has each guard back at its post after a retry, however near the checkpoint', async () => {
    const guards = [-20, 34].map((at) => ({ kind: 'brute', at: [at, 0, at] }));
    const arena = await openArena({ objectives: [{ ...objectives[1], guards }] });
    for (const entity of arena.world.query(Enemy)) arena.world.set(entity, Health, { current: 1 });
    arena.world.set(arena.player, Health, { current: 0 });
    arena.step();
    arena.step(press(Actions.retry));

    const found = Array.from(arena.world.query(Enemy), (guard) => [arena.at(guard)[0], arena.health(guard)]);
    expect(found).toEqual([-20, 34].map((at) => [expect.closeTo(at, 1), 1100]));
  });

  test.each([
    [{ player: { at: [40, 0, 0] } }, 'arena.json, line 1: player.at: there is nothing to stand on below it.'],
    [
      { objectives: [{ ...objectives[0], at: [0, 9, -5] }] },
      'arena.json, line 1: objectives[0].at: there is nothing to stand on within 3 m',
    ],
  ])('is refused if it could never be won: %j', async (level, message) => {
    await expect(openArena(level)).rejects.toThrow(message);
  });

  test('is lost by falling out of the level', async () => {
    const arena = await openArena({ player: { at: [0, 0, -34] } });
    arena.run(4, forward());
    expect(outcomeOf(arena.world)).toBe('lost');
  });
});

test('a pick-up is left alone until it is needed', async () => {
  const arena = await openArena({ pickups: [{ kind: 'health', at: [0, 0, -1] }] });
  arena.run(0.2);
  expect(arena.seen(PickedUp)).toEqual([]);

  arena.world.set(arena.player, Health, { current: 45 });
  arena.run(0.2);
  expect([arena.health(), arena.seen(PickedUp).length]).toEqual([95, 1]);
});

test('a trigger fires once', async () => {
  const enemies = [{ kind: 'shambler', at: [30, 0, 30], count: 3 }];
  const arena = await openArena({ triggers: [{ at: [0, 1, -3], size: [4, 2, 2], message: 'Hello', enemies }] });

  arena.run(1, forward());
  arena.run(1, doing({ moveY: -AXIS_MAX }));
  expect(arena.seen(Message)).toMatchObject([{ text: 'Hello' }]);
  expect(arena.world.query(Enemy)).toHaveLength(3);
});
