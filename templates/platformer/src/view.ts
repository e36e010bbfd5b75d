// What the player sees. Frame systems only read the world.

import { Vec3 } from 'retake-engine';
import {
  animation,
  defineFrameSystem,
  defineView,
  extraction,
  followCamera,
  loadModels,
  MOVE_BINDINGS,
  render,
  sprite,
  text,
} from 'retake-engine/client';
import { levelOf } from 'retake-engine/level';
import { castRay, createHit } from 'retake-engine/physics';
import { dayEnvironment, loadImage, loadSky, skyEnvironment } from 'retake-engine/render';
import daySky from './assets/meadow.jpg';
import duskSky from './assets/peak.jpg';
import shadowFile from './assets/shadow.png';
import { Actions, Hero } from './components.ts';
import { hint } from './level.ts';
import flutter from './shaders/flutter.wgsl';
import sway from './shaders/sway.wgsl';
import { feedback } from './view-feedback.ts';
import { hud, results } from './view-hud.ts';

const MODELS = import.meta.glob<string>('./assets/models/*.glb', { eager: true, query: '?packed', import: 'default' });
const SHADOW = await loadImage(shadowFile);
const DAY = { picture: daySky, ambient: 0.62, direction: [-0.55, 0.72, 0.42], color: [1, 0.88, 0.66], intensity: 1.6 };
const DUSK = { picture: duskSky, ambient: 1.7, direction: [-0.85, 0.5, 0.15], color: [1, 0.7, 0.48], intensity: 2.5 };

let environment = dayEnvironment();

const scenery = defineFrameSystem('scenery', (frame) => {
  const { world, scene, between } = frame;
  const hero = world.first(Hero);
  const feet = between.position(hero);
  scene.environment = environment;

  // The sun's shadow falls to one side, so a spot straight below him shows where he will land.
  const hit = createHit();
  if (castRay(world, Vec3.raised(feet, 0.5), [0, -1, 0], 20, hit, { ignore: hero })) {
    sprite(frame, SHADOW, Vec3.raised(hit.point, 0.05), { facing: 'flat', size: 0.9 });
  }

  // A hint shows as he comes near, and fades before it is in the camera's way.
  for (const { at, values } of levelOf(world).objectsOf(hint)) {
    const opacity = Math.min(1, 4 - Vec3.distance(feet, at) / 2.5, Vec3.distance(scene.camera.position, at) - 6);
    if (opacity > 0) text(frame, values.text, at, { size: 0.5, opacity });
  }
});

export const view = defineView({
  frame: {
    camera: [followCamera(Hero, { distance: 7, height: 2.1, heightLag: 0.25 })],
    extract: [scenery, animation, feedback, extraction],
    draw: [render, hud],
  },
  actions: Actions,
  controls: { bindings: { ...MOVE_BINDINGS, jump: ['Space', 'PadA'] }, touch: { buttons: { jump: { size: 104 } } } },
  materials: { sway, flutter },
  theme: { accent: '#ffc83c', shade: '#1d2050', radius: '12px' },
  saves: true,
  results,

  async prepare(world, { models }) {
    const { picture, ambient, ...sun } = levelOf(world).name === 'peak' ? DUSK : DAY;
    const [sky] = await Promise.all([loadSky(picture), loadModels(models, MODELS)]);

    environment = { ...skyEnvironment(sky), contactShadows: 1 };
    environment.sky.ambient = ambient;
    Object.assign(environment.sun, sun);
    models.set('grass', models.data('grass'), { materials: { '*': 'sway' } });
    models.set('flag', models.data('flag'), { materials: { '*': 'flutter' } });
  },
});
