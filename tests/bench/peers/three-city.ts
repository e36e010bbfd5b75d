// The city in three.js, with the standard materials that its glTF loader makes. As its manual advises for many static
// objects, they are merged: by material, and by block so that culling and front-to-back sorting still work.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  FogExp2,
  Matrix4,
  Mesh,
  Quaternion,
  type Scene,
  Vector3,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { placeCity } from '../scenes/city-placements.ts';
import { CITY_FOG_DENSITY, SKY_COLOR } from '../scenes/scenes.ts';

const BLOCK_METRES = 40;
/** What Retake filters textures with. */
const ANISOTROPY = 4;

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

export async function build(scene: Scene): Promise<() => void> {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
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

  scene.fog = new FogExp2(new Color(...SKY_COLOR), CITY_FOG_DENSITY);
  return () => {};
}
