// The lights and sounds that a view makes of the dark.

import { entityOfSeat, Transform, teleport } from 'retake-engine';
import { expect, onTestFinished, test } from 'vitest';
import { defineSounds } from '../../../engine/client/audio/speakers.ts';
import { LIGHT, WISH } from '../../../engine/render/scene/light-list.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Enemy, EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { camera } from '../../../game/view/camera.ts';
import { playerCharacter } from '../../../game/view/characters/player.ts';
import { dark } from '../../../game/view/dark/dark.ts';
import { DARK_SOUNDS } from '../../../game/view/dark/dark-sounds.ts';
import { needsDarkModels } from '../../../game/view/dark/needs.ts';
import { addGlowModels } from '../../../game/view/feedback/glow-models.ts';
import { sound } from '../../../game/view/sound/sound.ts';
import { Speakers } from '../../../game/view/sound/speakers.ts';
import { openCharacterScene } from '../characters/character-scene.ts';
import { block, openArena } from '../game/arena.ts';

const DARKNESS = { prefab: 'darkness', at: [0, 0, 0] };

async function openView({ objects = [] as object[], enemies = [] as object[], players = 1, seat = 0 } = {}) {
  const frame = { camera: [camera], extract: [playerCharacter, dark], draw: [sound] };
  const view = await openCharacterScene(enemies, { players, seat, frame, objects: [DARKNESS, ...objects] });
  const heard: string[] = [];
  const mixer = { listen() {}, sustain: (name) => heard.push(name), play: (name) => heard.push(name) };

  onTestFinished(() => view.match.dispose());
  addGlowModels(view.models);
  for (const { name } of [Speakers, defineSounds(DARK_SOUNDS)]) view.lastingStates.set(name, mixer);

  function lights() {
    const { floats, wishes, count } = view.scene.lights;

    return Array.from({ length: count }, (_, index) => {
      const three = (offset: number) => [...floats.subarray(index * LIGHT.floats + offset).subarray(0, 3)];
      const shadow = wishes[index * WISH.floats + WISH.shadow];
      return { at: three(LIGHT.position), color: three(LIGHT.color), direction: three(LIGHT.direction), shadow };
    });
  }

  return {
    ...view,
    world: view.match.world,
    heard,
    lights,
    torches: () => lights().filter(({ direction }) => direction.some(Boolean)),
    run(ticks: number, source?) {
      for (let tick = 0; tick < ticks; tick++) view.step(source);
    },
  };
}

test("each torch shines along its player's aim from ahead of the body, and the view's own has first claim on a shadow", async () => {
  const { world, run, torches } = await openView({ players: 2, seat: 1 });
  teleport(world, entityOfSeat(world, 1), [10, 0, 0]);
  run(3);
  const [teammate, own] = torches();

  expect(own.shadow).toBeGreaterThan(teammate.shadow);
  expect(teammate.shadow).toBeGreaterThan(0);
  expect(own.direction).toEqual([0, 0, -1].map((part) => expect.closeTo(part)));
  expect(own.at[0]).toBeCloseTo(10, 0);
  expect(own.at[2]).toBeLessThan(-0.45);
});

test('a torch that is pressed to a thin wall stays on this side of it, and dims', async () => {
  const { world, run, torches } = await openView({ objects: [block([0, 0, -12.1], [10, 4, 0.2])] });
  const player = entityOfSeat(world, 0);
  const aiming = (command) => Object.assign(command, { held: Actions.aim });
  run(2);
  const [fromAfar] = torches();

  teleport(world, player, [0, 0, -11.6]);
  run(40, aiming);
  const [pressed] = torches();

  expect(world.get(player, Transform).position[2]).toBeCloseTo(-11.6, 1);
  expect(pressed.at[2]).toBeGreaterThan(-11.9);
  expect(pressed.color[0]).toBeLessThan(fromAfar.color[0] / 5);
});

test("a vent's drop and a stalker's blow are each seen and heard before they come", async () => {
  const { world, run, heard, lights } = await openView({ objects: [{ prefab: 'vent', at: [0, 4, 5] }] });
  const violet = () => lights().filter(({ color: [red, green, blue] }) => blue > red && red > 2 * green);

  run(10);
  expect([world.first(Enemy), violet().length, heard.includes('ventRattle')]).toEqual([0, 1, true]);

  for (let tick = 0; tick < 400 && world.store(Enemy).state[world.first(Enemy)] !== EnemyState.windUp; tick++) run(1);
  run(10);
  expect(violet()).toHaveLength(1);
  expect(heard).toEqual(expect.arrayContaining(['ventBurst', 'stalkerCall', 'stalkerTell']));
  expect(heard).not.toContain('hurt');
});

test("on the low tier a teammate's torch asks for a shadow only where the moon casts none", async () => {
  const { run, torches, scene } = await openView({ players: 2 });
  const casting = () => {
    run(1);
    return torches().map(({ shadow }) => shadow > 0);
  };

  Object.assign(scene, { tier: 'low' });
  expect(casting()).toEqual([true, false]);
  scene.environment.sun.intensity = 0;
  expect(casting()).toEqual([true, true]);
});

test('a flare is a red light that hisses, and its gun has a sound of its own', async () => {
  const { run, heard, lights, drawn } = await openView();

  run(1, (command) => Object.assign(command, { pressed: Actions.flareGun }));
  run(40, (command) => Object.assign(command, { held: Actions.fire }));

  expect(lights().filter(({ color: [red, green] }) => red > 10 && red > 5 * green)).toHaveLength(1);
  expect([drawn('flaregun'), drawn('flare')]).not.toContain(undefined);
  expect(heard).toEqual(expect.arrayContaining(['flaregun', 'flareBurn']));
  expect(heard).not.toContain('rifle');
});

test('a flare asks for a shadow only at rest, and on the low tier only where the moon casts none', async () => {
  const { run, lights, scene } = await openView({ objects: [block([0, 0, -8], [10, 4, 1])] });
  const shadowOn = (tier) => {
    Object.assign(scene, { tier });
    run(1);
    return lights().find(({ color: [red, green] }) => red > 5 * green)?.shadow;
  };

  run(1, (command) => Object.assign(command, { pressed: Actions.flareGun }));
  run(40, (command) => Object.assign(command, { held: Actions.fire }));
  expect(shadowOn('medium')).toBe(0);
  run(120);
  expect(shadowOn('medium')).toBeGreaterThan(0);
  run(180);
  expect(shadowOn('low')).toBe(0);
  scene.environment.sun.intensity = 0;
  expect(shadowOn('low')).toBeGreaterThan(0);
});

test.each([
  [false, { enemies: [{ kind: 'runner', at: [0, 0, 9] }] }],
  [true, { objects: [DARKNESS] }],
  [true, { triggers: [{ at: [0, 0, 9], enemies: [{ kind: 'stalker', at: [0, 0, 20] }] }] }],
])('needing the models of the dark is %s of %j', async (isNeeded, level) => {
  expect(needsDarkModels((await openArena(level)).world)).toBe(isNeeded);
});
