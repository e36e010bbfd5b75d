// The torch, the stalker, the flare gun and vents, on a bare floor.

import { describe, expect, test } from 'vitest';
import { type Command, lookAt, teleport, type Vec3 } from '../../../engine/index.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Hurt } from '../../../game/sim/damage.ts';
import { Flare, FlareStage, FlareTuning } from '../../../game/sim/dark/flares.ts';
import { countStalkers, dropFromVent, isDark, setCircuit } from '../../../game/sim/dark/index.ts';
import { Dazzled, ExposureTuning, Stalker } from '../../../game/sim/dark/stalker.ts';
import { Torch } from '../../../game/sim/dark/torch.ts';
import { VentBurst, VentRattled } from '../../../game/sim/dark/vents.ts';
import { ammoShare } from '../../../game/sim/director/supplies.ts';
import { Enemy, EnemyAttacked, EnemyTold } from '../../../game/sim/enemies/enemy.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Mind, Passage } from '../../../game/sim/enemies/mind.ts';
import { outcomeOf } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { DownedTuning } from '../../../game/sim/player/downed.ts';
import { Aim } from '../../../game/sim/player/player.ts';
import { flareGunOf, heldWeapon, kindOfWeapon, Weapon, weaponsOf } from '../../../game/sim/weapons/arms.ts';
import { Fired } from '../../../game/sim/weapons/shooting.ts';
import { arenaLevel, block, openArena } from './arena.ts';
import { comingAndGoing, openTeam, press } from './team.ts';

const DARKNESS = { prefab: 'darkness', at: [0, 0, 0] };
const stalkerAt = (x: number, z: number) => ({ kind: 'stalker', at: [x, 0, z] });
const hold = (action: number) => (command: Command) => {
  command.held = action;
};

/** The player is at the origin, and looks along -Z. With `still`, enemies notice nothing and never walk. */
async function openDark({ objects = [] as object[], still = false, ...rest } = {}) {
  const arena = await openArena({ objects: [DARKNESS, ...objects], ...rest });
  const { world, player } = arena;

  arena.stopWandering();
  for (const { tuning } of still ? KINDS : [])
    for (const field of ['sight', 'chaseSpeed']) world.tune(tuning, field, 0);

  function aim(point: Vec3) {
    for (let tick = 0; tick < 4; tick++) arena.step((command) => lookAt(command, world.get(player, Aim).origin, point));
  }

  return {
    ...arena,
    aim,
    exposures: () => Array.from(world.query(Stalker), (stalker) => world.store(Stalker).exposure[stalker]),
    flares: () => world.get(flareGunOf(world, player), Weapon),

    /** Returns the flare, once it has struck something. */
    fireFlare(point: Vec3) {
      arena.step(press(0, Actions.flareGun));
      aim(point);
      arena.until(() => world.first(Flare), 1, hold(Actions.fire));
      arena.until(() => world.get(world.first(Flare), Flare).stage !== FlareStage.flying, 3);
      return world.first(Flare);
    },
  };
}

describe('a match', () => {
  test('has no torch and no flare gun unless its level asks, and there a stalker is always exposed', async () => {
    const { world, player, enemy, run, step } = await openArena({ enemies: [stalkerAt(0, 30)] });
    step(press(0, Actions.flareGun));
    run(1);

    expect([isDark(world), world.has(player, Torch), weaponsOf(world, player).length]).toEqual([false, false, 2]);
    expect(kindOfWeapon(world, heldWeapon(world, player)).name).toBe('rifle');
    expect(world.get(enemy, Stalker).exposure).toBe(1);
  });

  test('in the dark gives both to everyone, and a torch burns until its player bleeds out', async () => {
    const { world, players, knockDown, run } = await openTeam(
      [
        [0, 0, 0],
        [9, 0, 0],
      ],
      { objects: [DARKNESS] },
    );
    const torches = () => players.map((player) => world.has(player, Torch));

    for (const player of players) {
      expect(weaponsOf(world, player).map((gun) => kindOfWeapon(world, gun).name)).toEqual([
        'rifle',
        'shotgun',
        'flaregun',
      ]);
    }
    world.tune(DownedTuning, 'bleedSeconds', 1);
    knockDown(players[1]);
    run(0.5);
    expect(torches()).toEqual([true, true]);
    run(1);
    expect(torches()).toEqual([true, false]);
  });
});

describe('a torch', () => {
  test('exposes a stalker in its cone, but none aside, behind, beyond its reach or behind a wall', async () => {
    const enemies = [stalkerAt(0, -10), stalkerAt(7, -8), stalkerAt(0, 6), stalkerAt(1, -18), stalkerAt(-3, -10)];
    const { run, exposures } = await openDark({ enemies, objects: [block([-2.5, 0, -7], [2, 3, 0.2])], still: true });
    run(1);

    expect(exposures()).toEqual([1, 0, 0, 0, 0]);
  });

  test('reaches further and is narrower down the sights', async () => {
    const { run, exposures } = await openDark({ enemies: [stalkerAt(1, -18), stalkerAt(-3, -8)], still: true });

    run(1);
    expect(exposures()).toEqual([0, 1]);
    run(2, hold(Actions.aim));
    expect(exposures()).toEqual([1, 0]);
  });
});

describe('a stalker', () => {
  test('takes a fifth of a shot in the dark, and all of it in the light', async () => {
    const damageAt = async (distance: number) => {
      const { aim, run, step, seen } = await openDark({ enemies: [stalkerAt(0, -distance)], still: true });
      aim([0, 0.5, -distance]);
      run(2);
      step(hold(Actions.fire));
      return seen(Hurt)[0].amount;
    };

    expect(await damageAt(10)).toBe(18);
    expect(await damageAt(20)).toBeCloseTo(18 / 5);
  });

  test('reels once as the light gets through, crawls while it is held there, and is fast again after', async () => {
    const { world, enemy, run, until, aim, state, seen } = await openDark({ enemies: [stalkerAt(0, -12)] });
    const speed = () => Math.hypot(...world.get(enemy, Enemy).velocity);

    until(() => seen(Dazzled).length, 1);
    expect(state()).toBe('stagger');
    run(1.5);
    expect(speed()).toBeCloseTo(world.tuning(ExposureTuning).crawlSpeed, 1);
    expect(seen(Dazzled)).toHaveLength(1);

    aim([0, 1.5, 20]);
    until(() => speed() > 5, 1.5);
  });

  test('goes round a player to strike from behind, gives warning, and darts off', async () => {
    const { world, enemy, at, gap, run, until, unleash, seen, health } = await openDark({
      enemies: [stalkerAt(9, -8)],
    });
    unleash();

    until(() => seen(EnemyTold).length, 8);
    expect(at(enemy)[2]).toBeGreaterThan(0.4);
    until(() => seen(EnemyAttacked).length, 1);
    expect(seen(EnemyAttacked)[0].tick - seen(EnemyTold)[0].tick).toBeGreaterThan(30);
    expect(health()).toBe(86);

    run(1.5);
    expect(gap(enemy)).toBeGreaterThan(3.5);
    expect(seen(EnemyTold)).toHaveLength(1);
    until(() => seen(EnemyTold).length === 2, 6);
    expect(countStalkers(world)).toBe(1);
  });

  test('comes straight down a corridor that leaves no way round', async () => {
    const objects = [-1.5, 1.5].map((x) => block([x, 0, -10], [0.5, 3, 40]));
    const { until, unleash, health } = await openDark({ enemies: [stalkerAt(0, -20)], objects });

    unleash();
    until(() => health() < 100, 12);
  });

  test('is exposed in a lit area while its circuit is on, and stays asleep', async () => {
    const objects = [{ prefab: 'lit', at: [0, 2, 15], size: [12, 4, 2], turn: 90, poweredBy: 'hall' }];
    const arena = await openDark({ enemies: [stalkerAt(0, 20), stalkerAt(4, 15)], objects, still: true });

    setCircuit(arena.world, 'cellar', false);
    arena.run(1);
    expect(arena.exposures()).toEqual([1, 0]);
    expect(['idle', 'wander']).toContain(arena.state());

    setCircuit(arena.world, 'hall', false);
    arena.run(1.5);
    expect(arena.exposures()).toEqual([0, 0]);
  });
});

describe('a flare', () => {
  test('comes to rest near where it was aimed, exposes those that it can see, and burns out', async () => {
    const enemies = [stalkerAt(5, -14), stalkerAt(-4, -14), stalkerAt(12, -14)];
    const arena = await openDark({ enemies, objects: [block([-2, 0, -14], [0.2, 3, 8])], still: true });
    const flare = arena.fireFlare([0, 0, -15]);

    arena.aim([0, 1.5, 20]);
    arena.run(3);
    expect(Math.hypot(arena.at(flare)[0], arena.at(flare)[1], arena.at(flare)[2] + 15)).toBeLessThan(2);
    expect(arena.exposures()).toEqual([1, 0, 0]);
    expect(arena.flares()).toMatchObject({ loaded: 1, reserve: 1 });

    arena.world.tune(FlareTuning, 'burnSeconds', 5);
    arena.run(3);
    expect([arena.world.first(Flare), ...arena.exposures()]).toEqual([0, 0, 0, 0]);
  });

  test('bounces off a thin wall', async () => {
    const { fireFlare, run, at } = await openDark({ objects: [block([0, 0, -6], [10, 4, 0.1])] });
    const flare = fireFlare([0, 2, -6]);

    run(2);
    expect(at(flare)[1]).toBeLessThan(0.1);
    expect(at(flare)[2]).toBeGreaterThan(-5.9);
  });

  test('lodges in an enemy, burns it to death for its shooter, and drops out', async () => {
    const arena = await openDark({ enemies: [{ kind: 'shambler', at: [0, 0, -8] }], still: true });
    const { world, enemy, player } = arena;
    const flare = arena.fireFlare([0, 1.2, -8]);

    expect(world.get(flare, Flare).stage).toBe(FlareStage.lodged);
    arena.until(() => !world.has(enemy, Mind), 3);
    expect(arena.seen(Hurt).at(-1)).toMatchObject({ by: player, cause: 'flaregun', killed: true });
    arena.run(1.5);
    expect(arena.at(flare)[1]).toBeLessThan(0.1);
  });

  test('draws shamblers from the player for a while, but not a brute', async () => {
    const enemies = [
      { kind: 'shambler', at: [-8, 0, -12] },
      { kind: 'brute', at: [12, 0, -18] },
    ];
    const arena = await openDark({ enemies });
    const [shambler, brute] = arena.world.query(Enemy);
    const flare = arena.fireFlare([0, 0, -16]);

    arena.sparePlayer();
    arena.unleash();
    arena.run(6.5);
    expect(arena.gap(shambler, flare)).toBeLessThan(2);
    expect(arena.gap(brute, flare)).toBeGreaterThan(6);
    arena.run(5);
    expect(arena.gap(shambler, flare)).toBeGreaterThan(5);
  });

  test('is replaced by flares and not by ammunition, and lacking them is no lack of ammunition', async () => {
    const pickups = [
      { kind: 'ammo', at: [5, 0, 0] },
      { kind: 'flares', at: [10, 0, 0] },
    ];
    const { world, player, step, flares } = await openDark({ pickups });
    const reserveAt = (x: number) => {
      teleport(world, player, [x, 0, 0]);
      step();
      return flares().reserve;
    };

    world.set(flareGunOf(world, player), Weapon, { reserve: 0 });
    expect(ammoShare(world, player)).toBe(0.5);
    expect([reserveAt(5), reserveAt(10)]).toEqual([0, 2]);
  });
});

describe('a vent', () => {
  const ventAt = (z: number, values = {}) => ({ prefab: 'vent', at: [0, 4, z], ...values });

  test('rattles when a player first comes near, and then lets its stalkers fall one by one', async () => {
    const { world, player, at, run, until, seen } = await openDark({ objects: [ventAt(12, { count: 2 })] });

    run(0.5);
    expect(seen(VentRattled)).toHaveLength(0);
    teleport(world, player, [0, 0, 6]);
    until(() => seen(VentBurst).length, 2);
    expect(seen(VentBurst)[0].tick - seen(VentRattled)[0].tick).toBe(72);

    const [{ enemy }] = seen(VentBurst);
    const heights = [at(enemy)[1]];
    until(() => heights.push(at(enemy)[1]) && !world.has(enemy, Passage), 1);
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    expect([heights[0], at(enemy)[1]]).toEqual([3.5, expect.closeTo(0, 0)]);

    run(3);
    expect([seen(VentRattled).length, countStalkers(world)]).toEqual([1, 2]);
  });

  test('is chosen for a director only if it is quiet, and neither too near nor too far', async () => {
    const objects = [2, 10, 30].map((z) => ventAt(z, { radius: 0 }));
    const { world, run, seen } = await openDark({ objects });
    const context = { world, random: { below: () => 0 }, emit() {} };

    expect([dropFromVent(context, 'runner'), dropFromVent(context)]).toEqual([true, false]);
    run(1.5);
    expect(seen(VentBurst).map(({ at }) => at)).toEqual([[0, 4, 10]]);
    expect(KINDS[world.get(world.first(Enemy), Enemy).kind].name).toBe('runner');
  });

  test('is refused with no floor below it', async () => {
    await expect(openDark({ objects: [ventAt(60)] })).rejects.toThrow(/no walkable ground within 12 m below it/);
  });
});

describe('the bot', () => {
  test('lives through a pack of stalkers, spends one flare on it, and reloads after', async () => {
    const { world, until, run, unleash, seen, flares, player } = await openDark({
      enemies: [{ ...stalkerAt(0, -24), count: 4 }],
    });

    unleash();
    until(() => countStalkers(world) === 0, 30, bot);
    run(7, bot);
    expect(outcomeOf(world)).toBe('playing');
    expect(seen(Fired).filter(({ weapon }) => weapon === 'flaregun')).toHaveLength(1);
    expect(flares()).toMatchObject({ loaded: 1, reserve: 1 });
    expect(kindOfWeapon(world, heldWeapon(world, player)).name).toBe('rifle');
  });

  test('fetches flares when it is short of them', async () => {
    const { world, player, until, flares } = await openDark({ pickups: [{ kind: 'flares', at: [6, 0, 3] }] });

    world.set(flareGunOf(world, player), Weapon, { reserve: 0 });
    until(() => flares().reserve === 2, 3, bot);
  });
});

test('torches, flares, stalkers and vents roll back exactly, while players come and go', async () => {
  const level = arenaLevel({
    objects: [DARKNESS, { prefab: 'vent', at: [4, 4, 3] }, { prefab: 'lit', at: [-6, 2, 0], size: [4, 4, 20] }],
    enemies: [
      { ...stalkerAt(0, -15), count: 3 },
      { kind: 'shambler', at: [2, 0, -11], count: 6 },
    ],
  });
  const met = new Set<string>();
  const source = (command, world, seat) => {
    bot(command, world, seat);
    for (const flare of world.query(Flare)) met.add(Object.keys(FlareStage)[world.get(flare, Flare).stage]);
    for (const stalker of world.query(Stalker)) if (world.get(stalker, Stalker).isDazzled) met.add('dazzled');
    if (world.first(Passage)) met.add('dropping');
  };
  const seating = comingAndGoing({ 100: 1, 130: 1 });

  await syncTest(rules, { scenario: 'range', level, ticks: 260, rollbackTicks: 10, players: 2, source, seating });
  expect([...met].sort()).toEqual(['dazzled', 'dropping', 'flying', 'lodged', 'loose']);
});
