// The small models that stand for things with no look of their own, and where each is drawn for a camera.

import { shapeModel } from '../../../client/level/shape-models.ts';
import type { LevelObject, Prefab } from '../../../level/object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import { mergeModels, type Placement } from '../../../model/merge-models.ts';
import { createMaterial, type MaterialData, type ModelData } from '../../../model/model-data.ts';
import { boxModel, capsuleModel, cylinderModel, meshModel, sphereModel } from '../../../model/shapes.ts';
import { rotationOnto } from '../../../physics/joints/frames.ts';
import { ring, type Segment, type Volume } from './volumes.ts';

/** It glows a little, so that it keeps its tint in the dark and still shows its form in the sun. */
const BRIGHT: Partial<MaterialData> = { baseColor: [0.35, 0.35, 0.35, 1], emissive: [0.55, 0.55, 0.55] };
const DARK: Partial<MaterialData> = { baseColor: [0.02, 0.02, 0.03, 1] };
const HAZE = createMaterial({ baseColor: [1, 1, 1, 0.11], alphaMode: 'blend', unlit: true });
const SEGMENTS = 12;

/** Beyond this many metres a glyph grows with its distance, up to a limit, so that an overview still shows it. */
const TRUE_SIZE_RANGE = 28;
const MOST_GROWTH = 4;
/** A joint or a lamp lies inside what it belongs to, so it is drawn this many metres nearer, at the same place on screen. */
const LIFT = 0.7;

const part = (model: ModelData, position: ReadonlyVec3 = [0, 0, 0], pitch = 0): Placement => ({
  model,
  position,
  rotation: Quat.euler(0, pitch),
});
const ball = (radius: number): ModelData => sphereModel(radius, BRIGHT, SEGMENTS);
const rod = (radius: number, height: number): ModelData => cylinderModel(radius, height, BRIGHT, SEGMENTS);

/** Flat-faced, with its base around the origin and its tip at -Z. */
function spike(width: number, height: number, length: number, sides = 4): ModelData {
  const rim = (side: number): number[] => {
    const angle = (2 * Math.PI * side) / sides;
    return [(width / 2) * Math.cos(angle), (height / 2) * Math.sin(angle), 0];
  };
  const faces = Array.from({ length: sides }, (_, side) => [
    [rim(side + 1), rim(side), [0, 0, -length]],
    [rim(side), rim(side + 1), [0, 0, 0]],
  ]);
  const positions = new Float32Array(faces.flat(3));

  return meshModel({ positions, indices: new Uint32Array(positions.length / 3).map((_, index) => index) }, BRIGHT);
}

/** Spikes that point away from the origin, along each axis. */
function star(from: number, width: number, length: number): Placement[] {
  const turns = [0, 1, 2, 3].map((quarter) => Quat.euler((quarter * Math.PI) / 2));

  return [...turns, Quat.euler(0, Math.PI / 2), Quat.euler(0, -Math.PI / 2)].map((rotation) => ({
    model: spike(width, width, length),
    position: Vec3.rotated([0, 0, -from], rotation),
    rotation,
  }));
}

const arrow = (from: number): Placement => part(spike(0.5, 0.08, 0.55), [0, 0.06, -from]);

const DESIGNS = {
  figure: () => [
    part(capsuleModel(0.2, 0.8, BRIGHT, SEGMENTS), [0, 1.1, 0]),
    ...[-1, 1].map((side) => part(capsuleModel(0.1, 0.95, BRIGHT, SEGMENTS), [side * 0.11, 0.48, 0])),
    ...[-1, 1].map((side) => part(capsuleModel(0.07, 0.7, BRIGHT, SEGMENTS), [side * 0.28, 1.08, 0])),
    part(ball(0.16), [0, 1.65, 0]),
    part(boxModel([0.22, 0.08, 0.1], DARK), [0, 1.67, -0.12]),
    part(rod(0.42, 0.04), [0, 0.03, 0]),
    arrow(0.52),
  ],
  pin: () => [part(ball(0.2), [0, 0.95, 0]), part(spike(0.3, 0.3, 0.85, 8), [0, 0.85, 0], -Math.PI / 2), arrow(0.15)],
  base: () => [...cageOf(ring({ at: [0, 0.06, 0], rotation: Quat.create() }, 0.5), 0.05), arrow(0.55)],
  gem: () => [-1, 1].map((side) => part(spike(0.45, 0.45, 0.3), [0, 0, 0], (side * Math.PI) / 2)),
  missing: () => [
    part(boxModel([0.6, 0.6, 0.6], BRIGHT), [0, 0.3, 0]),
    part(boxModel([0.62, 0.14, 0.62], DARK), [0, 0.3, 0]),
  ],
  light: () => [part(ball(0.15)), ...star(0.2, 0.09, 0.14)],
  spot: () => [part(ball(0.1)), part(spike(0.45, 0.45, 0.45, SEGMENTS), [0, 0, -0.45], Math.PI)],
  sun: () => [
    part(ball(0.3)),
    ...star(0.36, 0.2, 0.18),
    part(rod(0.05, 0.8), [0, 0, -0.6], Math.PI / 2),
    part(spike(0.3, 0.3, 0.35, 8), [0, 0, -1]),
  ],
  hinge: () => [part(rod(0.04, 0.7)), ...[-0.16, 0, 0.16].map((y) => part(rod(0.11, 0.13), [0, y, 0]))],
  slider: () => [part(rod(0.04, 0.8)), part(boxModel([0.22, 0.26, 0.22], BRIGHT))],
  ball: () => [part(ball(0.16)), part(rod(0.22, 0.05))],
  fixed: () => [part(boxModel([0.26, 0.26, 0.26], BRIGHT))],
  rope: () => [...[-0.14, 0, 0.14].map((y) => part(capsuleModel(0.07, 0.26, BRIGHT, SEGMENTS), [0, y, 0], 0.7))],
  spring: () => [-0.18, -0.06, 0.06, 0.18].map((y) => part(rod(0.14, 0.04), [0, y, 0], 0.2)),
} satisfies Record<string, () => Placement[]>;

export type GlyphName = keyof typeof DESIGNS;

export interface Glyph {
  readonly name: GlyphName;
  readonly at: ReadonlyVec3;
}

const models = new Map<string, ModelData>();
const hazes = new WeakMap<ModelData, ModelData>();

function made(name: string, make: () => ModelData): ModelData {
  if (!models.has(name)) models.set(name, { ...make(), name: `editor.${name}` });
  return models.get(name) as ModelData;
}

/** White, to be tinted. */
export function glyphModel(name: GlyphName): ModelData {
  return made(name, () => mergeModels(DESIGNS[name]()));
}

/** The same triangles as a faint filling. */
export function asHaze(model: ModelData): ModelData {
  if (!hazes.has(model)) hazes.set(model, { ...model, images: [], materials: model.materials.map(() => HAZE) });
  return hazes.get(model) as ModelData;
}

/** A metre each way, and centred on its origin. */
export function hazeModel(shape: Volume['shape']): ModelData {
  return made(`${shape} haze`, () => {
    const model = shapeModel(`level.${shape === 'box' ? 'block' : shape}`) as ModelData;
    return asHaze(mergeModels([{ model, position: [0, -0.5, 0] }]));
  });
}

/** Lines as bars, for a picture that can show only models. */
export function cageOf(edges: readonly Segment[], thickness: number): Placement[] {
  const bar = boxModel([1, thickness, thickness], BRIGHT);

  return edges.map(([from, to]) => ({
    model: bar,
    position: Vec3.mixed(from, to, 0.5),
    rotation: rotationOnto(Vec3.normalized(Vec3.difference(to, from))),
    scale: [Vec3.distance(from, to) + thickness, 1, 1],
  }));
}

/** Empty unless the prefab is the engine's, since a game may have one of the same name. */
export function builtInName({ name, origin }: Prefab): string {
  return origin === 'engine' ? name : '';
}

/** What stands for a marker that has no model and no volume. */
export function markerGlyph({ name, origin }: Prefab): GlyphName {
  if (origin !== 'engine') return 'pin';
  return name in DESIGNS ? (name as GlyphName) : 'figure';
}

export function placeGlyph(
  { name, at }: Glyph,
  { prefab }: LevelObject,
  eye: ArrayLike<number>,
): { position: ReadonlyVec3; scale: number } {
  const distance = Vec3.distance(eye, at);
  const scale = Math.min(Math.max(distance / TRUE_SIZE_RANGE, 1), MOST_GROWTH);
  const isBuried = prefab.origin === 'engine' && prefab.marker && name !== 'figure';
  const share = isBuried ? Math.max(1 - LIFT / distance, 0.5) : 1;

  return { position: Vec3.mixed(eye, at, share), scale: scale * share };
}
