// Retake's page: each scene is an ordinary game, started by `startClient`, and so recorded and profiled as it plays.

import { Appearance, defineSim, type SimDefinition, Transform, type World } from 'retake-engine';
import { defineFrameSystem, defineView, extraction, type Page, render, startClient } from 'retake-engine/client';
import { boxModel, duskEnvironment, type Environment } from 'retake-engine/render';
import {
  CITY_FOG_DENSITY,
  FAR,
  FOV_DEGREES,
  GROUND,
  NEAR,
  ROUGHNESS,
  type SceneOptions,
  SKY_COLOR,
  SUN_INTENSITY,
  viewpointOf,
} from './scenes.ts';

/** What differs between the scenes. */
export interface RetakeScene {
  tick?(options: SceneOptions): SimDefinition['tick'];
  readonly extract?: (typeof extraction)[];
  spawn(world: World, count: number, options: SceneOptions): void;
  load(models: Page['models']): void | Promise<void>;
}

const SCENES = {
  cubes: () => import('./retake-cubes.ts'),
  crowd: () => import('./retake-crowd.ts'),
  city: () => import('./retake-city.ts'),
};

/** The sky is one colour, as the peers' is. The shaders do the same work for it, clouds included. */
function environmentOf(options: SceneOptions): Environment {
  const { sky, fog } = duskEnvironment();

  return {
    sun: { direction: viewpointOf(options).toSun, color: [1, 1, 1], intensity: SUN_INTENSITY, shadows: true },
    sky: { ...sky, zenith: SKY_COLOR, horizon: SKY_COLOR, glow: SKY_COLOR, ground: SKY_COLOR, ambient: 1 },
    fog: { ...fog, density: options.scene === 'city' ? CITY_FOG_DENSITY : 0 },
    exposure: 1,
  };
}

export async function start(options: SceneOptions): Promise<void> {
  const { scene: chosen }: { scene: RetakeScene } = await SCENES[options.scene]();
  const { position, pitch } = viewpointOf(options);
  const rotation = [Math.sin(pitch / 2), 0, 0, Math.cos(pitch / 2)];
  const environment = environmentOf(options);

  const camera = defineFrameSystem('camera', ({ scene }) => {
    scene.environment = environment;
    scene.camera.position.set(position);
    scene.camera.rotation.set(rotation);
    scene.camera.fovY = (FOV_DEGREES * Math.PI) / 180;
    scene.camera.near = NEAR;
    scene.camera.far = FAR;
  });

  const sim = defineSim({
    capacity: Math.ceil(options.count * 1.02) + 1,
    tick: chosen.tick?.(options) ?? {},
    scenarios: {
      only({ world }) {
        chosen.spawn(world, options.count, options);
        if (options.scene === 'city') return;

        const ground = world.spawn();
        world.add(ground, Transform, { position: [0, -GROUND.size[1] / 2, 0] });
        world.add(ground, Appearance, { model: 'ground' });
      },
    },
  });

  const view = defineView({
    frame: { camera: [camera], extract: [extraction, ...(chosen.extract ?? [])], draw: [render] },
    // No peer smooths its edges. `city` measures the low tier as it ships, and so pays for a pass that three.js lacks.
    antialias: options.scene === 'city',
    actions: {},
    controls: {},
    backend: () => options.api,
    menus(client) {
      client.quality = 'low';
    },
    prepare(_world, { models }) {
      models.set('ground', boxModel(GROUND.size, { baseColor: [...GROUND.color, 1], roughness: ROUGHNESS }));
      return chosen.load(models);
    },
  });

  startClient({ container: document.querySelector('main'), load: async () => ({ sim, view }) });
  await window.retake.ready;
  while (window.retake.stats().pipelinesUnbuilt > 0) await new Promise((resume) => setTimeout(resume, 20));
}
