import { quantisePitch, Transform, Vec3 } from 'retake-engine';
import { describe, expect, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Hurt } from '../../../game/sim/damage.ts';
import { Enemy } from '../../../game/sim/enemies/index.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { Aim } from '../../../game/sim/player/player.ts';
import { Arms, heldWeapon, spreadOf, Weapon } from '../../../game/sim/weapons/arms.ts';
import { Exploded, Fuse } from '../../../game/sim/weapons/explosions.ts';
import { WEAPONS } from '../../../game/sim/weapons/kinds.ts';
import { DryFired, Fired, Impact } from '../../../game/sim/weapons/shooting.ts';
import { block, openArena } from './arena.ts';

const [RIFLE, SHOTGUN] = WEAPONS;
const press =
  (action, pitch = 0) =>
  (command) =>
    Object.assign(command, { held: action, pressed: action, pitch: quantisePitch(pitch) });
const shambler = (at) => ({ kind: 'shambler', at });
const gun = ({ world, player }) => world.get(heldWeapon(world, player), Weapon);

/** A settled player with a perfectly true rifle, among enemies that stand still. */
async function firingLine(level) {
  const arena = await openArena(level);
  arena.world.tune(RIFLE.tuning, 'spread', 0);
  for (const { tuning } of KINDS) for (const field of ['wanderSpeed', 'sight']) arena.world.tune(tuning, field, 0);
  arena.run(0.1);
  return arena;
}

describe('shots', () => {
  test.each([2, 50])('land on the crosshair at %s m', async (distance) => {
    const arena = await firingLine({ objects: [block([0, 0, -distance - 0.5], [20, 10, 1])] });
    arena.step(press(Actions.fire, 0.05));

    const { origin, direction } = arena.world.get(arena.player, Aim);
    const expected = Vec3.scaleAndAdd(Vec3.create(), origin, direction, distance / -direction[2]);
    expect(origin[0]).toBeCloseTo(0.6);
    expect(Vec3.distance(arena.seen(Impact)[0].point, expected)).toBeLessThan(0.001);
  });

  test('hit the wall when the muzzle is blocked, though the crosshair is on an enemy', async () => {
    const shoot = async (objects) => {
      const arena = await firingLine({ objects, enemies: [shambler([0.6, 0, -10])] });
      arena.step(press(Actions.fire, -0.04));
      return arena.seen(Impact)[0];
    };

    expect((await shoot([])).surface).toBe('flesh');
    expect(await shoot([block([-0.55, 0, -1.5], [2, 3, 1])])).toMatchObject({
      surface: 'stone',
      point: { 2: expect.closeTo(-1, 3) },
    });
  });

  test('leave an enemy between camera and player unhurt', async () => {
    const arena = await firingLine({ enemies: [shambler([0.6, 0, 1.8])] });
    arena.step(press(Actions.fire));

    expect([arena.seen(Fired).length, arena.seen(Hurt)]).toEqual([1, []]);
  });

  test('do 2.5 times the damage to a head', async () => {
    const amounts = {};
    for (let pitch = -0.08; pitch < 0.04; pitch += 0.02) {
      const arena = await firingLine({ enemies: [shambler([0.6, 0, -6])] });
      arena.step(press(Actions.fire, pitch));
      for (const { zone, amount } of arena.seen(Hurt)) amounts[zone] = amount;
    }
    expect(amounts.head / amounts.body).toBeCloseTo(2.5);
  });

  test('knock a prop over', async () => {
    const arena = await firingLine({ objects: [{ prefab: 'target', at: [0.6, 0, -6] }] });
    const rotation = () => arena.world.get(arena.world.first(Prop), Transform).rotation;
    const uprightness = () => Vec3.transformQuat(Vec3.create(), [0, 1, 0], rotation())[1];

    arena.run(3);
    expect(uprightness()).toBeCloseTo(1);

    arena.step(press(Actions.fire, -0.03));
    arena.run(3);
    expect(uprightness()).toBeLessThan(0.7);
  });
});

describe('handling', () => {
  test('the rifle fires ten a second, blooms and kicks, recovers, and reloads itself when empty', async () => {
    const arena = await firingLine({});
    const { world, player } = arena;
    const { reserve } = gun(arena);

    arena.run(2.95, press(Actions.fire));
    expect([arena.seen(Fired).length, gun(arena).loaded]).toEqual([30, 0]);
    expect(spreadOf(world, player)).toBeGreaterThan(1);
    expect(world.get(player, Aim).kick).toBeGreaterThan(0.005);

    arena.run(1.6);
    expect(gun(arena).loaded).toBe(0);
    arena.run(0.1);
    expect(gun(arena)).toMatchObject({ loaded: 30, reserve: reserve - 30 });
    expect(spreadOf(world, player) + world.get(player, Aim).kick).toBeLessThan(0.02);
  });

  test('switching ends a reload, the shotgun throws eight pellets within its spread, and an empty gun clicks', async () => {
    const arena = await firingLine({ objects: [block([0, 0, -10.5], [20, 10, 1])] });
    arena.step(press(Actions.fire));
    arena.step(press(Actions.reload));
    arena.step(press(Actions.nextWeapon));
    arena.run(2);
    expect(arena.world.get(arena.world.first(Weapon), Weapon).loaded).toBe(29);

    arena.step(press(Actions.fire));
    const pellets = arena.seen(Impact).filter(({ weapon }) => weapon === 'shotgun');
    const reach = 10 * Math.tan((arena.world.tuning(SHOTGUN.tuning).spread * Math.PI) / 180);
    expect(new Set(pellets.map(({ point }) => point[0])).size).toBe(8);
    for (const { point } of pellets) expect(Math.hypot(point[0] - 0.6, point[1] - 1.6)).toBeLessThan(reach + 0.01);

    arena.world.set(heldWeapon(arena.world, arena.player), Weapon, { loaded: 0, reserve: 0 });
    arena.run(1);
    arena.step(press(Actions.fire));
    expect(arena.seen(DryFired)).toHaveLength(1);
  });
});

test('a shove staggers what is in front and not what is behind', async () => {
  const arena = await firingLine({ enemies: [shambler([0, 0, -1.8]), shambler([0, 0, 1.8])] });
  arena.step(press(Actions.melee));

  expect(arena.seen(Hurt)).toMatchObject([{ target: arena.enemy, cause: 'melee' }]);
  expect(arena.state()).toBe('stagger');
});

describe('blasts', () => {
  test('a grenade leaves when the button is let go, and explodes ahead after its fuse', async () => {
    const arena = await firingLine({});
    const before = arena.world.get(arena.player, Arms).grenades;

    arena.run(1, press(Actions.grenade));
    expect(arena.world.query(Fuse)).toHaveLength(0);
    arena.run(3);

    const [{ position }] = arena.seen(Exploded);
    expect(-position[2]).toBeGreaterThan(12);
    expect([arena.world.get(arena.player, Arms).grenades, arena.health()]).toEqual([before - 1, 100]);
  });

  test('a shot barrel kills, throws props and sets off its neighbour, but not through a wall', async () => {
    const arena = await firingLine({
      objects: [
        { prefab: 'barrel', at: [0.6, 0, -15] },
        { prefab: 'barrel', at: [-2, 0, -17] },
        { prefab: 'crate', at: [-1, 0, -13] },
        block([2, 0, -16], [0.4, 4, 10]),
      ],
      enemies: [shambler([-0.5, 0, -16]), shambler([3.2, 0, -15])],
    });
    const crate = arena.world.query(Prop)[2];
    const [exposed, sheltered] = arena.world.query(Enemy);
    const fullHealth = arena.health(sheltered);
    for (const { tuning } of KINDS) arena.world.tune(tuning, 'chaseSpeed', 0);

    arena.until(() => arena.seen(Exploded).length > 0, 1, press(Actions.fire, -0.075));
    arena.run(1);

    expect(arena.seen(Exploded)).toHaveLength(2);
    expect([arena.health(exposed), arena.health(sheltered)]).toEqual([0, fullHealth]);
    expect(Vec3.distance(arena.at(crate), [-1, 0, -13])).toBeGreaterThan(2);
  });
});
