// The PlayCanvas page: its device for the API that is asked for, one sun with one shadow map, and a scene.

import {
  Application,
  Color,
  createGraphicsDevice,
  Entity,
  FILLMODE_FILL_WINDOW,
  math,
  RESOLUTION_AUTO,
  SHADOW_PCF3_32F,
  TONEMAP_ACES,
} from 'playcanvas';
import {
  FAR,
  FOV_DEGREES,
  GROUND,
  NEAR,
  type SceneOptions,
  SHADOW_MAP_SIZE,
  SHADOW_RANGE,
  SKY_COLOR,
  SUN_INTENSITY,
  type Viewpoint,
  viewpointOf,
} from '../scenes/scenes.ts';
import { addCrowd } from './playcanvas-crowd.ts';
import { addCubes, plainMaterial } from './playcanvas-cubes.ts';

function addCameraAndLights(app: Application, { position, pitch, toSun }: Viewpoint): void {
  const sky = new Color(...SKY_COLOR).gamma();
  const [camera, sun, ground] = [new Entity(), new Entity(), new Entity()];

  camera.addComponent('camera', {
    fov: FOV_DEGREES,
    nearClip: NEAR,
    farClip: FAR,
    clearColor: sky,
    toneMapping: TONEMAP_ACES,
  });
  camera.setPosition(...position);
  camera.setEulerAngles(pitch * math.RAD_TO_DEG, 0, 0);

  sun.addComponent('light', {
    type: 'directional',
    intensity: SUN_INTENSITY,
    castShadows: true,
    shadowType: SHADOW_PCF3_32F,
    shadowResolution: SHADOW_MAP_SIZE,
    shadowDistance: SHADOW_RANGE,
    shadowBias: 0.2,
    normalOffsetBias: 0.05,
  });
  // A light shines down its own Y axis.
  sun.lookAt(...toSun);
  sun.rotateLocal(-90, 0, 0);

  ground.addComponent('render', { type: 'box', material: plainMaterial(GROUND.color), castShadows: false });
  ground.setLocalScale(...GROUND.size);
  ground.setPosition(0, -GROUND.size[1] / 2, 0);

  app.scene.ambientLight = sky;
  for (const entity of [camera, sun, ground]) app.root.addChild(entity);
}

export async function start(options: SceneOptions): Promise<void> {
  const canvas = document.querySelector('main').appendChild(document.createElement('canvas'));
  const graphicsDevice = await createGraphicsDevice(canvas, { deviceTypes: [options.api], antialias: false });
  const app = new Application(canvas, { graphicsDevice });

  app.setCanvasFillMode(FILLMODE_FILL_WINDOW);
  app.setCanvasResolution(RESOLUTION_AUTO);
  addEventListener('resize', () => app.resizeCanvas());

  addCameraAndLights(app, viewpointOf(options));
  await (options.scene === 'crowd' ? addCrowd : addCubes)(app, options);
  app.start();
}
