// The three.js page: its renderer for the API that is asked for, and a scene. The city brings its own light.

import {
  ACESFilmicToneMapping,
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import {
  type Api,
  FAR,
  FOV_DEGREES,
  GROUND,
  NEAR,
  ROUGHNESS,
  type SceneOptions,
  SHADOW_MAP_SIZE,
  SHADOW_RANGE,
  SKY_COLOR,
  SUN_INTENSITY,
  type Viewpoint,
  viewpointOf,
} from '../scenes/scenes.ts';

const SUN_DISTANCE = 150;

const SCENES = {
  cubes: () => import('./three-cubes.ts'),
  crowd: () => import('./three-crowd.ts'),
  city: () => import('./three-city.ts'),
};

async function createRenderer(api: Api) {
  if (api === 'webgl2') return new WebGLRenderer({ antialias: false });

  const { WebGPURenderer } = await import('three/webgpu');
  return new WebGPURenderer({ antialias: false }).init();
}

function addLights(scene: Scene, { position, toSun }: Viewpoint): void {
  const sky = new Color(...SKY_COLOR);
  const sun = new DirectionalLight(0xffffff, SUN_INTENSITY * Math.PI);

  sun.target.position.set(...position);
  sun.position
    .set(...toSun)
    .setLength(SUN_DISTANCE)
    .add(sun.target.position);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
  Object.assign(sun.shadow.camera, {
    left: -SHADOW_RANGE,
    right: SHADOW_RANGE,
    bottom: -SHADOW_RANGE,
    top: SHADOW_RANGE,
    far: SUN_DISTANCE + SHADOW_RANGE,
  });

  scene.background = sky;
  scene.add(sun, sun.target, new HemisphereLight(sky, sky, Math.PI));
}

function addGround(scene: Scene): void {
  const material = new MeshStandardMaterial({ color: new Color(...GROUND.color), roughness: ROUGHNESS });
  const ground = new Mesh(new BoxGeometry(...GROUND.size), material);

  ground.position.y = -GROUND.size[1] / 2;
  ground.receiveShadow = true;
  scene.add(ground);
}

export async function start(options: SceneOptions): Promise<void> {
  const viewpoint = viewpointOf(options);
  const renderer = await createRenderer(options.api);
  const camera = new PerspectiveCamera(FOV_DEGREES, innerWidth / innerHeight, NEAR, FAR);
  const scene = new Scene();

  renderer.shadowMap.enabled = true;
  renderer.toneMapping = ACESFilmicToneMapping;
  renderer.setSize(innerWidth, innerHeight);
  addEventListener('resize', () => renderer.setSize(innerWidth, innerHeight));
  document.querySelector('main').append(renderer.domElement);

  camera.position.set(...viewpoint.position);
  camera.rotation.x = viewpoint.pitch;
  if (options.scene !== 'city') {
    addLights(scene, viewpoint);
    addGround(scene);
  }

  const update = await (await SCENES[options.scene]()).build(scene, options, camera);
  await renderer.setAnimationLoop((stampMs: number) => {
    update(stampMs / 1000);
    renderer.render(scene, camera);
  });
}
