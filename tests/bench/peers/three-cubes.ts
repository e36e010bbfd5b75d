// Moving cubes in three.js: as meshes that share a geometry and a material, or as one InstancedMesh.

import {
  BoxGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Quaternion,
  type Scene,
  Vector3,
} from 'three';
import { CUBE, places, ROUGHNESS, type SceneOptions } from '../scenes/scenes.ts';

export function build(scene: Scene, { count, instanced, api }: SceneOptions): (seconds: number) => void {
  const { size, color, height, orbit, radiansPerSecond } = CUBE;
  const geometry = new BoxGeometry(size, size, size);
  const material = new MeshStandardMaterial({ color: new Color(...color), roughness: ROUGHNESS });
  const cubes = places(count).map(({ x, z, phase }) => ({ x, z, phase: phase * 2 * Math.PI }));

  if (!instanced) {
    const meshes = cubes.map(() => new Mesh(geometry, material));
    for (const mesh of meshes) {
      mesh.castShadow = mesh.receiveShadow = true;
      scene.add(mesh);
    }

    return (seconds) => {
      for (let index = 0; index < count; index++) {
        const { x, z, phase } = cubes[index];
        const angle = phase + seconds * radiansPerSecond;
        const sine = Math.sin(angle);

        meshes[index].position.set(x + orbit * Math.cos(angle), height + orbit * sine, z + orbit * sine);
        meshes[index].rotation.y = 2 * angle;
      }
    };
  }

  // Composing the matrix directly is faster than the usual dummy Object3D, which keeps Euler angles too.
  const mesh = new InstancedMesh(geometry, material, count);
  const position = new Vector3();
  const rotation = new Quaternion();
  const scale = new Vector3(1, 1, 1);
  const matrix = new Matrix4();

  // With this hint the WebGPU renderer would upload the matrices again for each pass.
  if (api === 'webgl2') mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.frustumCulled = false;
  scene.add(mesh);

  return (seconds) => {
    for (let index = 0; index < count; index++) {
      const { x, z, phase } = cubes[index];
      const sine = Math.sin(phase + seconds * radiansPerSecond);
      const cosine = Math.cos(phase + seconds * radiansPerSecond);

      position.set(x + orbit * cosine, height + orbit * sine, z + orbit * sine);
      mesh.setMatrixAt(index, matrix.compose(position, rotation.set(0, sine, 0, cosine), scale));
    }
    mesh.instanceMatrix.needsUpdate = true;
  };
}
