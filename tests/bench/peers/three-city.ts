// The city in three.js, with the standard materials that its glTF loader makes. As its manual advises for many static
// objects, they are merged: by material, and by block so that culling and front-to-back sorting still work.

import {
  BufferGeometry,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  type PerspectiveCamera,
  Quaternion,
  type Scene,
  Vector3,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { placeCity } from '../scenes/city-placements.ts';
import { CAR_FILE, CITY_SHADOW_RANGE, momentAt } from '../scenes/city-walk.ts';
import { type SceneOptions, SHADOW_MAP_SIZE, SUN_INTENSITY, viewpointOf } from '../scenes/scenes.ts';
import { addHeightFog } from './three-fog.ts';
import { paintSky } from './three-sky.ts';

const BLOCK_METRES = 40;
/** What Retake filters textures with. */
const ANISOTROPY = 4;
/** Panoramas of these widths give cube maps as fine as the picture, and as Retake's map of reflections. */
const BACKGROUND_WIDTH = 2048;
const ENVIRONMENT_WIDTH = 256;

/** Quantised attributes cannot hold world positions. The tint goes into the vertex colours. */
function inWorld(mesh: Mesh, placement: Matrix4, tint: number[]): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(mesh.geometry.index.clone());

  for (const [name, source] of Object.entries<Float32BufferAttribute>(mesh.geometry.attributes)) {
    const { count, itemSize } = source;
    const values = Array.from({ length: count * itemSize }, (_, at) => {
      const value = source.getComponent(Math.floor(at / itemSize), at % itemSize);
      return name === 'color' ? value * (tint[at % itemSize] ?? 1) : value;
    });
    geometry.setAttribute(name, new Float32BufferAttribute(values, itemSize));
  }
  return geometry.applyMatrix4(placement.clone().multiply(mesh.matrixWorld));
}

async function addBuildings(scene: Scene, loader: GLTFLoader): Promise<void> {
  const materials = new Map();
  const blocks = new Map();

  for (const { model, position, rotation, scale, tint } of await placeCity((url) => loader.loadAsync(url))) {
    const placement = new Matrix4().compose(
      new Vector3(...position),
      new Quaternion(...rotation),
      new Vector3(...scale),
    );

    model.scene.updateMatrixWorld();
    for (const mesh of model.scene.getObjectsByProperty('isMesh', true)) {
      // The city's materials are named after all that they hold.
      const kind = `${mesh.material.name} ${mesh.geometry.attributes.color?.itemSize}`;
      const key = `${kind} ${Math.round(position[0] / BLOCK_METRES)} ${Math.round(position[2] / BLOCK_METRES)}`;

      if (!materials.has(kind)) materials.set(kind, mesh.material);
      if (!blocks.has(key)) blocks.set(key, { material: materials.get(kind), parts: [] });
      blocks.get(key).parts.push(inWorld(mesh, placement, tint));
    }
  }

  for (const { material, parts } of blocks.values()) {
    const mesh = new Mesh(mergeGeometries(parts), material);
    if (material.map) material.map.anisotropy = ANISOTROPY;
    mesh.castShadow = !material.transparent;
    mesh.receiveShadow = true;
    mesh.matrixAutoUpdate = false;
    scene.add(mesh);
  }
}

/** `SunLight` has two cascades, as Retake's low tier has two layers. */
async function addSunAndSky(scene: Scene, options: SceneOptions): Promise<void> {
  if (options.api === 'webgpu')
    SunLight.registerNode((await import('three/addons/lights/SunLightNode.js')).SunLightNode);

  const sun = new SunLight(0xffffff, SUN_INTENSITY * Math.PI);
  sun.position.set(...viewpointOf(options).toSun).normalize();
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
  sun.shadow.camera.far = CITY_SHADOW_RANGE;

  scene.add(sun);
  scene.background = paintSky(BACKGROUND_WIDTH, sun.position, true);
  scene.environment = paintSky(ENVIRONMENT_WIDTH, sun.position, false);
}

export async function build(scene: Scene, options: SceneOptions, camera: PerspectiveCamera): Promise<() => void> {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const { scene: car } = await loader.loadAsync(CAR_FILE);
  let frame = 0;

  await addBuildings(scene, loader);
  await addSunAndSky(scene, options);
  await addHeightFog(scene, options.api);

  for (const mesh of car.getObjectsByProperty('isMesh', true)) {
    mesh.castShadow = !mesh.material.transparent;
    mesh.receiveShadow = true;
  }
  scene.add(car);

  return () => {
    const moment = momentAt(++frame);

    camera.position.set(...moment.eye);
    camera.rotation.y = moment.yaw;
    car.position.set(...moment.car);
  };
}
