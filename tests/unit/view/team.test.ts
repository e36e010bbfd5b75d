// What one seat's view makes of a match with several players.

import { entityOfSeat, Quat, Transform, teleport, Vec3 } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { DownedTuning } from '../../../game/sim/player/downed.ts';
import { CameraRig, camera } from '../../../game/view/camera.ts';
import { soldierModelOf } from '../../../game/view/characters/armor.ts';
import { playerCharacter } from '../../../game/view/characters/player.ts';
import { soldierOf } from '../../../game/view/characters/soldier-state.ts';
import { rescueText } from '../../../game/view/hud/rescue-panel.ts';
import { sound } from '../../../game/view/sound/sound.ts';
import { Speakers } from '../../../game/view/sound/speakers.ts';
import { Audience } from '../../../game/view/team/audience.ts';
import { shownPlayer } from '../../../game/view/team/viewpoint.ts';
import { openCharacterScene } from '../characters/character-scene.ts';

/** The players stand 10 m apart along X, looking along -Z. */
async function openView(seat, { players = 3, enemies = [] } = {}) {
  const last = {};
  const keep = defineFrameSystem('keep', (context) => Object.assign(last, { context }));
  const frame = { camera: [camera], extract: [playerCharacter], draw: [sound, keep] };
  const view = await openCharacterScene(enemies, { players, seat, frame });
  const { world } = view.match;
  const team = Array.from({ length: players }, (_, each) => entityOfSeat(world, each));
  const heard = [];

  onTestFinished(() => view.match.dispose());
  for (const [index, player] of team.entries()) teleport(world, player, [10 * index, 0, 0]);
  view.lastingStates.set(Speakers.name, {
    listen() {},
    sustain() {},
    play: (name, { at } = {}) => heard.push({ name, at }),
  });

  return {
    ...view,
    world,
    team,
    heard,
    context: () => last.context,
    panel: () => rescueText(last.context, shownPlayer(last.context)),

    /** `commands` are by seat. */
    run(ticks, commands = {}) {
      for (let tick = 0; tick < ticks; tick++) view.step((command, _, each) => Object.assign(command, commands[each]));
    },
  };
}

const FIRE = { held: Actions.fire, pressed: Actions.fire };

describe('the view of the second seat', () => {
  test('has its camera behind its own player, and draws each player in armour of their own', async () => {
    const { run, scene, models, drawn } = await openView(1);
    run(1);

    expect(Vec3.distance(scene.camera.position, [10, 1.6, 0])).toBeLessThan(3);
    const names = [0, 1, 2].map((seat) => soldierModelOf(models, seat));
    expect(names.map((name) => Math.round(drawn(name).position[0]))).toEqual([0, 10, 20]);

    const colorsOf = (name) => models.data(name).meshes[0].primitives.flatMap(({ colors }) => [...colors]);
    const [orange, blue] = names.map(colorsOf);
    const changed = orange.filter((value, index) => value !== blue[index]).length / orange.length;
    expect(changed).toBeGreaterThan(0.05);
    expect(changed).toBeLessThan(0.4);
  });

  test("points a teammate's gun where that one aims, with the gun that they hold", async () => {
    const { run, drawn, context, team } = await openView(1);
    run(1, { 2: { pressed: Actions.weapon2 } });
    run(60, { 2: { yaw: 16384, held: Actions.aim } });

    const barrel = Vec3.rotated([0, 0, -1], drawn('shotgun').rotation);
    expect(Vec3.distance(barrel, Vec3.rotated([0, 0, -1], Quat.euler(Math.PI / 2)))).toBeLessThan(0.1);
    expect(soldierOf(context(), team[2]).muzzle[0]).toBeCloseTo(19.2, 0);
  });

  test("hears a teammate's shot from where they stand, with no hit marker and no shake", async () => {
    const { run, heard, context, world } = await openView(1, { enemies: [{ kind: 'brute', at: [20.6, 0, -4] }] });
    run(2);
    run(1, { 2: FIRE });

    const { current, full } = world.get(world.first(Enemy), Health);
    expect(current).toBeLessThan(full);
    expect(heard.find(({ name }) => name === 'rifle').at[0]).toBeCloseTo(20);
    expect(heard.filter(({ name }) => name.endsWith('Marker'))).toEqual([]);
    expect(context().state(CameraRig).trauma).toBe(0);
  });

  test('hears its own shot from the middle, with the marker and the shake', async () => {
    const { run, heard, context } = await openView(1, { enemies: [{ kind: 'brute', at: [10.6, 0, -4] }] });
    run(2);
    run(1, { 1: FIRE });

    expect(heard).toContainEqual({ name: 'rifle', at: undefined });
    expect(heard.some(({ name }) => name.endsWith('Marker'))).toBe(true);
    expect(context().state(CameraRig).trauma).toBeGreaterThan(0);
  });
});

test('a revive is offered, and shown on both sides', async () => {
  const views = [await openView(0), await openView(1)];
  const panelsAfter = (ticks, commands) => views.map((view) => [view.run(ticks, commands), view.panel()][1]);

  for (const { world, team } of views) world.set(team[1], Health, { current: 0 });
  expect(panelsAfter(61)).toMatchObject([undefined, { title: 'You are down', detail: 'Bleeding out · 29 s' }]);
  expect(soldierOf(views[0].context(), views[0].team[1]).muzzle[1]).toBeLessThan(0.8);

  for (const { world, team } of views) teleport(world, team[0], [9, 0, 0]);
  expect(panelsAfter(1)[0]).toMatchObject({ title: 'Hold to revive Player 2', isPrompt: true });

  const use = { 0: { held: Actions.use } };
  expect(panelsAfter(75, use)).toMatchObject([
    { title: 'Reviving Player 2', share: expect.closeTo(0.5, 1) },
    { title: 'Player 1 is reviving you', share: expect.closeTo(0.5, 1) },
  ]);
  expect(panelsAfter(80, use)).toEqual([undefined, undefined]);
  expect(views[0].heard.map(({ name }) => name)).toEqual(expect.arrayContaining(['downed', 'revived']));
});

test('one who shoots while reviving does not kneel, and points the gun at the target', async () => {
  const { world, team, run, context } = await openView(0);
  const muzzle = () => soldierOf(context(), team[1]).muzzle;
  world.set(team[2], Health, { current: 0 });
  teleport(world, team[1], [19, 0, 0]);

  run(40, { 1: { held: Actions.use } });
  expect(muzzle()[2]).toBeGreaterThan(-0.5);
  run(30, { 1: { held: Actions.use | Actions.fire } });
  expect(muzzle()[1]).toBeGreaterThan(1.3);
  expect(muzzle()[2]).toBeLessThan(-0.7);
});

test('one who is out sees their fall, then watches the nearest teammate, and is followed again on their return', async () => {
  const { world, team, run, scene, panel } = await openView(2);
  world.tune(DownedTuning, 'bleedSeconds', 1);
  world.tune(DownedTuning, 'returnSeconds', 3);
  world.set(team[2], Health, { current: 0 });

  run(70);
  expect([panel().title, Math.round(scene.camera.position[0] / 10)]).toEqual(['Out', 2]);
  run(100, { 1: { yaw: 32768 } });
  expect(panel()).toMatchObject({ title: 'Watching Player 2', detail: 'Back in 2 s' });
  expect(Vec3.distance(scene.camera.position, [9.4, 1.6, -2.8])).toBeLessThan(0.3);

  run(100);
  expect(panel()).toBeUndefined();
  expect(Vec3.distance(scene.camera.position, world.get(team[2], Transform).position)).toBeLessThan(3.5);
});

test('one who is out moves on from a teammate who falls, and stays with the last', async () => {
  const { world, team, run, context } = await openView(2);
  const watchedAfterFall = (seat) => {
    world.set(team[seat], Health, { current: 0 });
    run(2);
    return team.indexOf(shownPlayer(context()));
  };

  world.tune(DownedTuning, 'bleedSeconds', 1);
  expect(watchedAfterFall(2)).toBe(2);
  run(160);
  expect([watchedAfterFall(1), watchedAfterFall(0)]).toEqual([0, 0]);
});

test('online, the sound of defeat waits until the defeat is confirmed', async () => {
  const { world, team, run, heard, presentation } = await openView(0, { players: 1 });
  const defeats = () => heard.filter(({ name }) => name === 'lose').length;

  presentation.state(Audience).confirmedOutcome = 'playing';
  run(1);
  world.set(team[0], Health, { current: 0 });
  run(5);
  expect(defeats()).toBe(0);

  presentation.state(Audience).confirmedOutcome = 'lost';
  run(5);
  expect(defeats()).toBe(1);
});
