// The models of the range's exhibits, made from the designs that also give their bodies.

import { type ReadonlyVec3, Vec3 } from 'retake-engine';
import type { ModelCatalog } from 'retake-engine/client';
import {
  boxModel,
  cylinderModel,
  type ModelData,
  mergeModels,
  meshModel,
  type Placement,
  sphereModel,
} from 'retake-engine/render';
import { PAINT, type Part, repeat, rod, SIDES } from '../../sim/range/design.ts';
import { EXHIBIT_DESIGNS } from '../../sim/range/exhibits.ts';
import { MOGULS_MODEL, mogulsShape } from '../../sim/range/moguls.ts';
import { linearColor } from '../color.ts';

/** Each model is one turn, `pitch` metres up its Y from the origin. Laid end to end they make any length. */
export const CORDS = {
  rope: { model: 'range.rope', pitch: 0.3 },
  coil: { model: 'range.coil', pitch: 0.1 },
} as const;

const MATT = { roughness: 0.9 };
/** In metres, and as a share of a box's thinnest side. */
const BEVEL = { most: 0.025, share: 0.22 };
const ROUND_SIDES = { least: 8, perMetre: 30, most: 40 };

/** A box's 6 faces, 12 edges and 8 corners, each as the corners of the faces that it touches. */
function bevelledFaces(size: ReadonlyVec3): Vec3[][] {
  const bevel = Math.min(BEVEL.most, Math.min(...size) * BEVEL.share);
  const cornerOf = (face: number, signs: readonly number[]): Vec3 =>
    size.map((side, axis) => signs[axis] * (side / 2 - (axis === face ? 0 : bevel))) as Vec3;

  const faces: Vec3[][] = [];
  for (const axis of [0, 1, 2]) {
    const next = (axis + 1) % 3;
    const at = (face: number, ...signs: number[]): Vec3 =>
      cornerOf(
        face,
        repeat(3, (each) => signs[(each - axis + 3) % 3]),
      );

    for (const a of SIDES) {
      faces.push([at(axis, a, -1, -1), at(axis, a, 1, -1), at(axis, a, 1, 1), at(axis, a, -1, 1)]);
      for (const b of SIDES) faces.push([at(axis, a, b, -1), at(axis, a, b, 1), at(next, a, b, 1), at(next, a, b, -1)]);
    }
  }
  for (const x of SIDES)
    for (const y of SIDES) for (const z of SIDES) faces.push(repeat(3, (face) => cornerOf(face, [x, y, z])));
  return faces;
}

function bevelledBox(size: ReadonlyVec3): ModelData {
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];

  for (const face of bevelledFaces(size)) {
    const [a, b, c] = face;
    const normal = Vec3.normalized(Vec3.crossProduct(Vec3.difference(b, a), Vec3.difference(c, a)));
    const facesOut = Vec3.dot(normal, a) > 0;
    const first = positions.length / 3;

    for (const corner of facesOut ? face : face.toReversed()) {
      positions.push(...corner);
      normals.push(...Vec3.scaled(normal, facesOut ? 1 : -1));
    }
    for (let corner = 2; corner < face.length; corner++) indices.push(first, first + corner - 1, first + corner);
  }

  const model = boxModel(size, MATT);
  model.meshes[0].primitives[0] = {
    material: 0,
    indices: new Uint16Array(indices),
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    morphTargets: [],
  };
  return model;
}

function shapeOf({ shape, size }: Part): ModelData {
  if (shape === 'box') return bevelledBox(size);

  const sides = Math.min(ROUND_SIDES.most, Math.max(ROUND_SIDES.least, Math.round(size[0] * ROUND_SIDES.perMetre)));
  return shape === 'sphere' ? sphereModel(size[0] / 2, MATT, sides) : cylinderModel(size[0] / 2, size[1], MATT, sides);
}

function modelOf(name: string, parts: readonly Part[]): ModelData {
  // Many parts are alike, and every visit makes these models.
  const shapes = new Map<string, ModelData>();

  const placements = parts.map((part): Placement => {
    const key = `${part.shape} ${part.size}`;
    const model = shapes.get(key) ?? shapeOf(part);

    shapes.set(key, model);
    return { ...part, model, tint: linearColor(part.paint) };
  });
  return mergeModels(placements, name);
}

/** One turn of a wire about Y, over a height of `pitch`. */
function helix(radius: number, pitch: number, wire: number, paint: string, phase = 0): Part[] {
  const steps = 8;
  const at = (step: number): Vec3 =>
    Vec3.raised(Vec3.scaled(Vec3.forward(2 * Math.PI * (step / steps + phase)), radius), (pitch * step) / steps);

  return repeat(steps, (step) => rod(at(step - 0.1), at(step + 1.1), wire, paint));
}

export function addExhibitModels(models: ModelCatalog): void {
  if (models.has(CORDS.rope.model)) return;

  for (const { name, solid, trim } of EXHIBIT_DESIGNS) models.set(name, modelOf(name, [...solid, ...trim]));

  models.set(MOGULS_MODEL, meshModel(mogulsShape(), linearColor('#a9804f')));

  const { rope, coil } = CORDS;
  const strands = [PAINT.rope, PAINT.paleWood].flatMap((paint, strand) =>
    helix(0.013, rope.pitch, 0.018, paint, strand / 2),
  );
  models.set(rope.model, modelOf(rope.model, strands));
  models.set(coil.model, modelOf(coil.model, helix(0.07, coil.pitch, 0.013, PAINT.yellow)));
}
