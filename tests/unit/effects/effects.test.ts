// Particles, tracers and decals as the sprites that they become.

import { mat4 } from 'gl-matrix';
import { beforeEach, expect, test } from 'vitest';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { Effects, MAX_DECALS, MAX_PARTICLES } from '../../../engine/render/effects/effects.ts';
import { createEffectsDrawer } from '../../../engine/render/effects/effects-drawer.ts';
import { FillBudget } from '../../../engine/render/effects/fill-budget.ts';
import { BURSTS, DECALS, TRACERS } from '../../../engine/render/effects/presets.ts';
import { OPACITY, SPRITE_FLOATS, SpriteList } from '../../../engine/render/effects/sprite-list.ts';

const ORIGIN = [0, 0, 0];
const UP = [0, 1, 0];
const DOT = { shape: 'glow', count: 1, lifeSeconds: [10, 10], radius: [0.1, 0.1], color: [1, 1, 1] };

let effects = new Effects();

beforeEach(() => {
  effects = new Effects();
});

/** Seen from the origin, looking along -Z. */
function sprites() {
  const list = new SpriteList();
  list.fill(effects, mat4.create());
  return Array.from({ length: list.count }, (_, index) => [
    ...list.data.subarray(index * SPRITE_FLOATS, (index + 1) * SPRITE_FLOATS),
  ]);
}

const positions = () => sprites().map((sprite) => sprite.slice(0, 3));

test('a seed repeats a burst, and another seed changes it', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    effects.clear(seed);
    effects.burst(BURSTS.explosion, ORIGIN);
    effects.advance(0.1);
    return sprites();
  });

  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a particle flies on a parabola, and lands on the ground', () => {
  effects.burst([{ ...DOT, speed: [4, 4], spread: 0, gravity: 10 }], [0, 6, 0], [2, 0, 0]);
  effects.advance(1);
  expect(positions()).toEqual([[expect.closeTo(4, 1), expect.closeTo(1, 1), 0]]);

  effects.groundHeight = 0;
  effects.advance(1);
  expect(positions()[0][1]).toBeCloseTo(0.05, 1);
});

test.each([[UP], [[0, 0, -1]], [[0.6, 0, 0.8]], [[-0.48, 0.6, -0.64]]])(
  'particles leave within their spread of %j',
  (direction) => {
    effects.burst([{ ...DOT, count: 300, speed: [1, 1], spread: 0.25 }], ORIGIN, direction);
    effects.advance(1);
    const along = positions().map(([x, y, z]) => x * direction[0] + y * direction[1] + z * direction[2]);

    for (const position of positions()) expect(Math.hypot(...position)).toBeCloseTo(1, 1);
    expect(Math.min(...along)).toBeCloseTo(Math.SQRT1_2, 1);
    expect(Math.max(...along)).toBeCloseTo(1, 1);
  },
);

test('far bursts are drawn before near ones', () => {
  for (const z of [-5, -40, -12]) effects.burst([DOT], [0, 0, z]);
  expect(positions().map(([, , z]) => z)).toEqual([-40, -12, -5]);
});

test('a delayed particle waits', () => {
  effects.burst([{ ...DOT, delaySeconds: [1, 1] }], ORIGIN);
  effects.advance(0.9);
  expect(sprites()).toHaveLength(0);
  effects.advance(0.2);
  expect(sprites()).toHaveLength(1);
});

test('a flash shorter than a frame is still drawn once', () => {
  effects.burst([{ ...DOT, lifeSeconds: [0.02, 0.02] }], ORIGIN);
  effects.tracer(TRACERS.rifle, ORIGIN, [0, 0, -2]);
  effects.advance(0.1);
  expect(sprites()).toHaveLength(2);
  effects.advance(0.1);
  expect(sprites()).toHaveLength(0);
});

test('a tracer stays between its ends', () => {
  effects.tracer(TRACERS.rifle, ORIGIN, [30, 0, 0]);
  const heads = [];

  for (; effects.tracers.count > 0; effects.advance(1 / 60)) {
    const [sprite] = sprites();
    heads.push(sprite[0]);
    expect(sprite[0] + sprite[4]).toBeGreaterThan(-1e-4);
  }
  expect([heads[0], heads.at(-1)]).toEqual([expect.closeTo(TRACERS.rifle.length), 30]);
});

test('when full, the oldest make room for the newest', () => {
  for (let x = 0; x < MAX_DECALS + 10; x++) effects.decal(DECALS.bulletHole, [x, 0, 0], UP);
  expect(positions().map(([x]) => x)).toEqual(Array.from({ length: MAX_DECALS }, (_, index) => index + 10));

  effects.clear();
  effects.burst([{ ...DOT, count: 1e9 }], ORIGIN);
  effects.burst([DOT], [7, 0, 0]);
  expect(positions()).toHaveLength(MAX_PARTICLES);
  expect(positions().at(-1)).toEqual([7, 0, 0]);
});

test('zero directions, zero lengths and bad time steps give no NaN', () => {
  for (const burst of Object.values(BURSTS)) effects.burst(burst, ORIGIN, ORIGIN);
  effects.decal(DECALS.scorch, ORIGIN, [Number.NaN, 0, 0]);
  effects.tracer(TRACERS.rifle, ORIGIN, ORIGIN);
  for (const seconds of [Number.NaN, -1, 0, 0.01]) effects.advance(seconds);

  expect(sprites().length).toBeGreaterThan(100);
  expect(sprites().flat().every(Number.isFinite)).toBe(true);
});

test('large particles are thinned to the fill budget, and small or unseen ones are not', () => {
  const view = { view: mat4.create(), projection: mat4.perspectiveZO(mat4.create(), Math.PI / 2, 1, 0.1, 100) };
  const survivors = (count, radius, position) => {
    const list = new SpriteList();
    effects.clear();
    effects.burst([{ ...DOT, count, radius: [radius, radius] }], position);
    list.fill(effects, view.view);
    new FillBudget().apply(list, view, 4);
    return list.data.filter((value, index) => index % SPRITE_FLOATS === OPACITY && value > 0).length;
  };

  // Each of these covers about a quarter of the screen.
  expect(survivors(10, 5, [0, 0, -10])).toBe(10);
  expect(survivors(400, 5, [0, 0, -10])).toSatisfy((count) => count > 8 && count < 24);
  expect(survivors(400, 5, [40, 0, -10])).toBe(400);
  expect(survivors(4000, 0.3, [0, 0, -10])).toBe(4000);
});

test('an unknown shape is named, with the choices', () => {
  expect(() => effects.burst([{ ...DOT, shape: 'smoke' }], ORIGIN)).toThrow(/Unknown effect shape "smoke".*puff/);
});

test('everything is one draw, nothing is none, and the drawer gives back what it took', async () => {
  const device = createNullDevice();
  const before = structuredClone(device.stats.live);
  const drawer = await createEffectsDrawer(device);

  const countDraws = () => {
    device.beginFrame();
    drawer.prepare(effects, { view: mat4.create(), projection: mat4.create(), timeSeconds: 0, exposure: 1 }, false, {
      ambient: UP,
      fogDensity: 0,
    });
    drawer.draw(
      device.beginPass({ label: 'scene', color: { texture: device.screen }, depth: { texture: device.screenDepth } }),
    );
    device.endFrame();
    return device.stats.frame.drawCalls;
  };

  expect(countDraws()).toBe(0);
  effects.burst(BURSTS.explosion, ORIGIN);
  effects.tracer(TRACERS.rifle, ORIGIN, UP);
  effects.decal(DECALS.scorch, ORIGIN, UP);
  expect(countDraws()).toBe(1);

  drawer.destroy();
  expect(device.stats.live).toEqual(before);
});
