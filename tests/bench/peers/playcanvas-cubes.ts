// Moving cubes in PlayCanvas: as entities that share a mesh and a material, or as one instanced mesh.

import {
  type Application,
  BoundingBox,
  BoxGeometry,
  BUFFER_DYNAMIC,
  Color,
  Entity,
  Mat4,
  Mesh,
  MeshInstance,
  Quat,
  StandardMaterial,
  Vec3,
  VertexBuffer,
  VertexFormat,
} from 'playcanvas';
import { CUBE, places, ROUGHNESS, type SceneOptions, SHADOW_RANGE, type Triple } from '../scenes/scenes.ts';

const MATRIX_FLOATS = 16;

export function plainMaterial(color: Triple): StandardMaterial {
  const material = new StandardMaterial();

  material.diffuse = new Color(...color).gamma();
  material.useMetalness = true;
  material.metalness = 0;
  material.gloss = 1 - ROUGHNESS;
  material.update();
  return material;
}

export function addCubes(app: Application, { count, instanced }: SceneOptions): void {
  const { size, color, height, orbit, radiansPerSecond } = CUBE;
  const halfExtents = new Vec3(size / 2, size / 2, size / 2);
  const mesh = Mesh.fromGeometry(app.graphicsDevice, new BoxGeometry({ halfExtents }));
  const material = plainMaterial(color);
  const cubes = places(count).map(({ x, z, phase }) => ({ x, z, phase: phase * 2 * Math.PI }));
  let seconds = 0;

  function addCube(): Entity {
    const entity = new Entity();
    entity.addComponent('render', { meshInstances: [new MeshInstance(mesh, material)] });
    app.root.addChild(entity);
    return entity;
  }

  if (!instanced) {
    const entities = cubes.map(addCube);

    app.on('update', (dt: number) => {
      seconds += dt;
      for (let index = 0; index < count; index++) {
        const { x, z, phase } = cubes[index];
        const sine = Math.sin(phase + seconds * radiansPerSecond);
        const cosine = Math.cos(phase + seconds * radiansPerSecond);

        entities[index].setLocalPosition(x + orbit * cosine, height + orbit * sine, z + orbit * sine);
        entities[index].setLocalRotation(0, sine, 0, cosine);
      }
    });
    return;
  }

  const matrices = new Float32Array(count * MATRIX_FLOATS);
  const format = VertexFormat.getDefaultInstancingFormat(app.graphicsDevice);
  const buffer = new VertexBuffer(app.graphicsDevice, format, count, { usage: BUFFER_DYNAMIC, data: matrices });
  const { render } = addCube();
  const position = new Vec3();
  const rotation = new Quat();
  const matrix = new Mat4();

  render.meshInstances[0].setInstancing(buffer);
  render.customAabb = new BoundingBox(Vec3.ZERO, new Vec3(SHADOW_RANGE, 2 * height, SHADOW_RANGE));

  app.on('update', (dt: number) => {
    seconds += dt;
    for (let index = 0; index < count; index++) {
      const { x, z, phase } = cubes[index];
      const sine = Math.sin(phase + seconds * radiansPerSecond);
      const cosine = Math.cos(phase + seconds * radiansPerSecond);

      position.set(x + orbit * cosine, height + orbit * sine, z + orbit * sine);
      matrices.set(matrix.setTRS(position, rotation.set(0, sine, 0, cosine), Vec3.ONE).data, index * MATRIX_FLOATS);
    }
    buffer.setData(matrices);
  });
}
