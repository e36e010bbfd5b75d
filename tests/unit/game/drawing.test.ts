// The real game's frame systems over the null device, at 1080p on the low tier.

import { Appearance, Random, Transform, teleport, Vec3 } from 'retake-engine';
import { defineFrameSystem, render } from 'retake-engine/client';
import { levelOf } from 'retake-engine/level';
import { Character } from 'retake-engine/physics';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { LevelLight } from '../../../engine/client/level/baked/level-light.ts';
import { prepareMatch } from '../../../engine/client/level/level-picture.ts';
import { frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { ModelCatalog } from '../../../engine/client/presentation/model-catalog.ts';
import { Presentation } from '../../../engine/client/presentation/presentation.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { sim } from '../../../game/game.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { DifficultyTunings } from '../../../game/sim/director/difficulty.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { placeEnemies } from '../../../game/sim/enemies/spawn.ts';
import { objectivesOf } from '../../../game/sim/level/markers.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { EXHIBIT_DESIGNS } from '../../../game/sim/range/exhibits.ts';
import { heldWeapon, kindOfWeapon } from '../../../game/sim/weapons/arms.ts';
import { AttractMode } from '../../../game/view/sound/speakers.ts';
import { view } from '../../../game/view/view.ts';
import { stubGameAssets } from '../../support/game-assets.ts';
import { createNullRenderer } from '../render/null-renderer.ts';

const BUDGET = { drawCalls: 100, triangles: 300_000, targetTrafficBytes: 150e6, gpuBytes: 128e6 };
/** There are no speakers here, and the dark plays its sounds as it draws. */
const mute = defineFrameSystem('mute', ({ state }) => {
  state(AttractMode).active = true;
});
const FRAME = { camera: [mute, ...view.frame.camera], extract: view.frame.extract, draw: [render] };

beforeAll(() => {
  stubGameAssets();
  // A bake needs a page and takes long, and its light adds no draw.
  vi.spyOn(LevelLight.prototype, 'update').mockReturnValue(undefined);
});
afterAll(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function openPage() {
  const models = new ModelCatalog();
  const rendering = await createNullRenderer({ models: models.library });
  const { scene, renderer } = rendering;
  scene.tier = renderer.tier;
  const venue = {
    page: { models, input: { endToggle() {} } },
    scene,
    lastingStates: new Map(),
    toolSystems: [],
    draw: () => renderer.render(scene),
    onFault(fault) {
      throw fault;
    },
  };

  async function open(scenario, mods = [], definition = sim, players = 1) {
    const match = await Match.create(definition, { scenario, mods, players });
    onTestFinished(() => match.dispose());
    return match;
  }

  async function present(match) {
    await prepareMatch(view, match.world, venue.page, () => {});
    await renderer.modelsReady();

    const presentation = new Presentation(match, venue);
    presentation.slots = frameSchedule(FRAME, match.rules);
    presentation.frame(1, undefined);
    return presentation;
  }
  return { stats: rendering.device.stats, errors: rendering.errors, models, scene, open, present };
}

test('every view along a whole campaign keeps to the low tier’s budget, and none builds a pipeline', async () => {
  const { stats, errors, open, present } = await openPage();
  const match = await open('campaign');
  const presentation = await present(match);
  const { pipelinesCreated } = stats;
  const nextEvent = match.events.cursor();
  const happened = new Set();
  const worst = { drawCalls: 0, triangles: 0, targetTrafficBytes: 0, gpuBytes: 0 };

  function look(angles) {
    presentation.frame(1, angles);
    const counts = { ...stats.frame, gpuBytes: stats.gpuBytes };
    for (const name in worst) worst[name] = Math.max(worst[name], counts[name]);
  }

  while (match.outcome !== 'won' && match.world.tick < 60_000) {
    if (match.world.tick === 600) match.world.set(match.world.first(Player), Health, { current: 0 });
    presentation.beforeTick();
    match.step(sim.bot);
    for (let event = nextEvent(); event; event = nextEvent()) happened.add(event.name);

    if (match.world.tick % 20 === 0) look(undefined);
    if (match.world.tick % 240 === 0)
      for (let turn = 0; turn < 8; turn++) look({ yaw: (turn * Math.PI) / 4, pitch: 0 });
  }

  console.log('The busiest low-tier frame:', worst);
  expect(match.outcome).toBe('won');
  expect([...happened]).toEqual(expect.arrayContaining(['game.Fired', 'game.Hurt', 'game.Exploded', 'game.Retried']));
  for (const name in BUDGET) expect(worst[name], name).toBeLessThanOrEqual(BUDGET[name]);
  expect(worst.triangles).toBeGreaterThan(100_000);
  expect([stats.pipelinesCreated, errors]).toEqual([pipelinesCreated, []]);
}, 240_000);

test('a horde of 5,000 keeps to the low tier’s budget from its middle and from a corner, with all in view drawn', async () => {
  const { stats, errors, scene, open, present } = await openPage();
  const match = await open('horde');
  const { world } = match;
  const presentation = await present(match);
  const { pipelinesCreated } = stats;
  const worst = { drawCalls: 0, triangles: 0, targetTrafficBytes: 0, gpuBytes: 0, instances: 0 };
  const uploads = [];

  function playAndLookRound(seconds) {
    for (let tick = 0; tick < seconds * 60; tick++) match.step(sim.bot);

    for (let turn = 0; turn < 8; turn++) {
      presentation.beforeTick();
      presentation.frame(1, { yaw: (turn * Math.PI) / 4, pitch: 0 });
      uploads.push(stats.frame.uploadedBytes);
      const counts = { ...stats.frame, gpuBytes: stats.gpuBytes, instances: scene.instances.count };
      for (const name in worst) worst[name] = Math.max(worst[name], counts[name]);
    }
  }

  world.tune(HordeTuning, 'opening', 5000);
  for (const difficulty of DifficultyTunings) world.tune(difficulty, 'damage', 0);
  playAndLookRound(1);
  playAndLookRound(9);
  teleport(world, world.first(Player), [46, 0.2, 46]);
  playAndLookRound(0.5);

  console.log('The busiest low-tier frame of a horde:', worst);
  for (const name in BUDGET) expect(worst[name], name).toBeLessThanOrEqual(BUDGET[name]);
  // The first frame also sends the clips.
  expect(Math.max(...uploads.slice(1))).toBeLessThan(1e6);
  expect(worst.instances).toBeGreaterThan(5000);
  expect(worst.triangles).toBeGreaterThan(200_000);
  expect([stats.pipelinesCreated, errors]).toEqual([pipelinesCreated, []]);
}, 240_000);

test.each([0, 1, 2, 3])(
  'four players’ fight at the station’s objective %i keeps to the low tier’s budget, looking all round',
  async (step) => {
    const { stats, errors, open, present } = await openPage();
    const match = await open('station', [], sim, 4);
    const { world } = match;
    const { at, rotation } = objectivesOf(levelOf(world))[step];
    const ahead = (metres) => Vec3.sum(at, Vec3.rotated([0, 0, -metres], rotation));
    const crowd = Object.entries({ shambler: 16, runner: 5, spitter: 2, stalker: 3, brute: 1 });
    const worst = { drawCalls: 0, triangles: 0, targetTrafficBytes: 0, gpuBytes: 0 };
    const FRAMES = 60;

    for (const difficulty of DifficultyTunings) world.tune(difficulty, 'damage', 0);
    for (const [index, player] of [...world.query(Player)].entries()) teleport(world, player, ahead(1.5 + 0.7 * index));
    placeEnemies(
      world,
      crowd.map(([kind, count]) => ({ kind, count, at: ahead(5), turn: 0 })),
      new Random(1),
    );
    const presentation = await present(match);
    const { pipelinesCreated } = stats;

    for (let frame = 0; frame < FRAMES; frame++) {
      for (let tick = 0; tick < 3; tick++) {
        presentation.beforeTick();
        match.step(sim.bot);
      }
      presentation.frame(1, { yaw: (frame / FRAMES) * 2 * Math.PI, pitch: 0 });
      // The first also draws the far shadows, which are then kept.
      if (frame === 0) continue;

      const counts = { ...stats.frame, gpuBytes: stats.gpuBytes };
      for (const name in worst) worst[name] = Math.max(worst[name], counts[name]);
    }

    console.log('The busiest low-tier frame in the station:', worst);
    for (const name in BUDGET) expect(worst[name], name).toBeLessThanOrEqual(BUDGET[name]);
    expect(worst.triangles).toBeGreaterThan(100_000);
    expect([stats.pipelinesCreated, errors]).toEqual([pipelinesCreated, []]);
  },
  120_000,
);

test('the station’s moon is off while the camera is underground, and comes back', async () => {
  const { scene, open, present } = await openPage();
  const match = await open('station');
  const presentation = await present(match);
  const { start } = levelOf(match.world);

  const moonlight = [start.at, [-6, -5, -14], start.at].map((at) => {
    teleport(match.world, match.world.first(Player), at);
    presentation.beforeTick();
    presentation.frame(1, undefined);
    return scene.environment.sun.intensity > 0;
  });
  expect(moonlight).toEqual([true, false, true]);
});

test('three teammates in view add few draws, and build no pipeline', async () => {
  const { stats, errors, open, present } = await openPage();
  const frames = [];

  for (const players of [1, 4]) {
    const match = await open('range', [], sim, players);
    const presentation = await present(match);
    const [own, ...teammates] = match.world.query(Player);
    const [x, y, z] = match.world.get(own, Transform).position;

    for (const [index, teammate] of teammates.entries()) teleport(match.world, teammate, [x + index - 1, y, z - 3]);
    presentation.beforeTick();
    presentation.frame(1, { yaw: 0, pitch: 0 });
    frames.push({ ...stats.frame, pipelines: stats.pipelinesCreated });
  }

  const [alone, team] = frames;
  expect(team.triangles).toBeGreaterThan(alone.triangles + 3 * 5000);
  expect(team.triangles).toBeLessThan(alone.triangles + 3 * 11_500);
  expect(team.drawCalls).toBeLessThanOrEqual(alone.drawCalls + 6);
  expect([team.pipelines, errors]).toEqual([alone.pipelines, []]);
});

test("a mod can show any of the range's exhibits in another level", async () => {
  const { errors, open, present } = await openPage();
  const match = await open('horde');
  const presentation = await present(match);

  for (const { name } of EXHIBIT_DESIGNS) {
    const exhibit = match.world.spawn();
    match.world.add(exhibit, Transform);
    match.world.add(exhibit, Appearance, { model: name });
  }
  match.step();
  expect(() => presentation.frame(1, undefined)).not.toThrow();
  expect(errors).toEqual([]);
});

test('loading a level 50 times leaves the GPU resources as they were', async () => {
  const { stats, open, present } = await openPage();
  const matches = [await open('range'), await open('horde')];
  const held = () => ({ ...stats.live, bytes: stats.gpuBytes });

  for (const match of matches) await present(match);
  await present(matches[0]);
  const before = held();

  await present(matches[1]);
  expect(held()).not.toEqual(before);
  for (let load = 0; load < 50; load++) await present(matches[0]);
  expect(held()).toEqual(before);
});

/** Jumps while firing, then takes out a gun that has no model. Returns what happened and what was drawn. */
async function drawJumpAndSwap(definition, mod) {
  const { stats, errors, models, scene, open, present } = await openPage();
  const match = await open('range', [mod], definition);
  const presentation = await present(match);
  const player = match.world.first(Player);
  const nextEvent = match.events.cursor();
  const frames = [];
  let firedInTheAir = false;

  models.delete('shotgun');
  for (const held of [Actions.fire | Actions.jump, Actions.weapon2]) {
    for (let tick = 0; tick < 40; tick++) {
      presentation.beforeTick();
      match.step((command) => Object.assign(command, { held, pressed: tick === 0 ? held : 0 }));
      presentation.frame(1, undefined);

      const isInTheAir = !match.world.get(player, Character).grounded;
      for (let event = nextEvent(); event; event = nextEvent())
        firedInTheAir ||= isInTheAir && event.name === 'game.Fired';
      frames.push({
        triangles: stats.frame.triangles,
        things: scene.instances.count + scene.lights.count + scene.lines.count,
      });
    }
  }

  return {
    errors,
    firedInTheAir,
    heldGun: kindOfWeapon(match.world, heldWeapon(match.world, player)).name,
    showsSpareGun: scene.instances.models.subarray(0, scene.instances.count).includes(models.id('rifle')),
    fewestTriangles: Math.min(...frames.map(({ triangles }) => triangles)),
    things: frames.reduce((sum, { things }) => sum + things, 0),
  };
}

test.each(sim.mods.filter((mod) => mod.view).map(({ name }) => name))(
  'the view of %s adds to the picture of a jump under fire, and draws a rifle for a gun that has no model',
  async (mod) => {
    const withoutViews = { ...sim, mods: sim.mods.map((each) => ({ ...each, view: undefined })) };
    const [plain, modded] = [await drawJumpAndSwap(withoutViews, mod), await drawJumpAndSwap(sim, mod)];

    expect(modded).toMatchObject({ errors: [], firedInTheAir: true, heldGun: 'shotgun', showsSpareGun: true });
    expect(modded.fewestTriangles).toBeGreaterThan(1000);
    expect(modded.things).toBeGreaterThan(plain.things);
  },
);
