// Small glTF levels for tests, written as their nodes.

import { createSimulation } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { gltfLevelText } from '../../../../engine/level/gltf-file.ts';
import { loadLevel } from '../../../../engine/level/reading/read-level.ts';
import { boxModel } from '../../../../engine/model/shapes.ts';
import { format, simOf } from '../yard.ts';

/** Mesh 0 is a cube of a metre about its origin, and mesh 1 only its top, at the height of its origin. */
export const [CUBE, PLANE] = [0, 1];
export const FLOOR = { name: 'Floor', mesh: CUBE, translation: [0, -0.5, 0], scale: [40, 1, 40] };
export const START = { name: 'Start', translation: [0, 0, 15], extras: { prefab: 'player' } };

const [cube] = boxModel().meshes[0].primitives;
const SQUARE = [-0.5, 0, 0.5, 0.5, 0, 0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, -0.5, 0, -0.5];

export const turned = (axis: number, degrees: number) => {
  const half = (degrees * Math.PI) / 360;
  return [...[0, 1, 2].map((each) => (each === axis ? Math.sin(half) : 0)), Math.cos(half)];
};

/** A node's `children` are nodes too, and `copies` are the places of its `EXT_mesh_gpu_instancing`. */
export function gltfOf(roots, { lights = undefined, meshExtras = undefined, ...others } = {}) {
  const json = { nodes: [], accessors: [], bufferViews: [], buffers: [] };

  function addPoints(points) {
    const bytes = Buffer.from(new Float32Array(points).buffer);
    const buffer = json.buffers.push({ byteLength: bytes.length, uri: `data:;base64,${bytes.toString('base64')}` }) - 1;
    const bufferView = json.bufferViews.push({ buffer, byteLength: bytes.length }) - 1;
    return json.accessors.push({ bufferView, componentType: 5126, type: 'VEC3', count: points.length / 3 }) - 1;
  }

  function addNode({ children, light, copies, ...node }) {
    const extensions = {
      KHR_lights_punctual: light === undefined ? undefined : { light },
      EXT_mesh_gpu_instancing: copies && { attributes: { TRANSLATION: addPoints(copies.flat()) } },
    };
    return json.nodes.push({ ...node, extensions, children: children?.map(addNode) }) - 1;
  }

  const corners = [...cube.indices].flatMap((vertex) => [...cube.positions.subarray(vertex * 3, vertex * 3 + 3)]);
  const meshOf = (name, points) => ({ name, primitives: [{ attributes: { POSITION: addPoints(points) } }] });

  return JSON.stringify({
    asset: { version: '2.0', generator: 'Khronos glTF Blender I/O' },
    meshes: [{ ...meshOf('Cube', corners), extras: meshExtras }, meshOf('Plane', SQUARE)],
    scenes: [{ nodes: roots.map(addNode) }],
    extensionsUsed: ['KHR_lights_punctual', 'EXT_mesh_gpu_instancing'],
    extensions: { KHR_lights_punctual: { lights } },
    ...json,
    ...others,
  });
}

export function fileOf(roots, { fields = {}, ...options } = {}) {
  const text = JSON.stringify({ ...JSON.parse(gltfLevelText('yard.gltf')), ...fields });
  return { name: 'yard.level.json', text, files: [{ path: 'yard.gltf', blob: new Blob([gltfOf(roots, options)]) }] };
}

/** These nodes on a floor, with a start. */
export const read = (nodes, options = {}, levelFormat = format) =>
  loadLevel(levelFormat, fileOf([FLOOR, START, ...nodes], options));

export const play = (nodes, options = {}, levelFormat = format) =>
  createSimulation(simOf(fileOf([FLOOR, START, ...nodes], options), levelFormat));

export const named = (level, name) => level.objects.find((object) => object.name === name);

export function groundAt(world, x, z) {
  const hit = createHit();
  return castRay(world, [x, 20, z], [0, -1, 0], 40, hit) ? 20 - hit.distance : undefined;
}
