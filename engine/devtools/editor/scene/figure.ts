// All that stands for one object in the editor, worked out once for drawing and for picking.

import { parseColor } from '../../../level/color.ts';
import type { Level } from '../../../level/level.ts';
import type { LevelObject } from '../../../level/object.ts';
import { Vec3 } from '../../../math/vector.ts';
import { emptyBounds } from '../../../model/bounds.ts';
import type { Bounds, ModelData } from '../../../model/model-data.ts';
import { placeBounds } from '../../../physics/bounds.ts';
import { COLOR, colorOf } from './colors.ts';
import { type Glyph, glyphModel, markerGlyph } from './glyphs.ts';
import type { LoadedModel } from './scene-models.ts';
import { stanceOf } from './stance.ts';
import { colliderVolumes, edgesOf, modelVolume, type Segment, sizeVolumes, type Volume } from './volumes.ts';

export interface Figure {
  readonly object: LevelObject;
  readonly model?: ModelData;
  /** Why it has none, though its prefab names one. */
  readonly failure?: string;
  readonly tint: number;
  /** Of its glyph and its volumes. */
  readonly color: number;
  readonly glyph?: Glyph;
  readonly volumes: readonly Volume[];
  /** What its first volume is the box of. */
  readonly unseenMesh?: ModelData;
  /** Of the volumes. */
  readonly edges: readonly Segment[];
  /** Of a plain shape, which would otherwise melt into its neighbours of the same tint. */
  readonly creases: readonly Segment[];
  /** Around its model, or else its volumes or its glyph. */
  readonly frames: readonly Volume[];
  readonly bounds: Bounds;
  /** A skyline or a plume of smoke. Only its glyph is picked. */
  readonly isBackdrop: boolean;
  /** Whether other things can be put on it. */
  readonly isSurface: boolean;
}

/** In metres. A thing with no collider is a backdrop from this height, and paint on the ground below that one. */
const BACKDROP_HEIGHT = 45;
const PAINT_HEIGHT = 0.06;
/** The engine's shapes that have edges, and a game's own of the same names. */
const PLAIN_MODELS = /^(level\.)?(block|ramp|cylinder)$/;

export function boundsAround(volumes: readonly Volume[]): Bounds {
  const { min, max } = emptyBounds();

  for (const { center, rotation, size } of volumes) {
    const { half } = placeBounds({ center: [0, 0, 0], half: Vec3.scaled(size, 0.5) }, center, rotation);

    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], center[axis] - half[axis]);
      max[axis] = Math.max(max[axis], center[axis] + half[axis]);
    }
  }
  return { min, max };
}

function glyphOf(object: LevelObject, loaded: LoadedModel, volumes: readonly Volume[]): Glyph | undefined {
  const { prefab, at } = object;

  if (loaded.data) return prefab.marker ? { name: 'base', at } : undefined;
  if (loaded.failure) return { name: 'missing', at };
  if (volumes.length > 0) return { name: 'gem', at: prefab.marker ? at : volumes[0].center };
  return { name: prefab.marker ? markerGlyph(prefab) : 'gem', at };
}

export function makeFigure(object: LevelObject, loaded: LoadedModel, level: Level): Figure {
  const { prefab, at, body } = object;
  const model = loaded.data;
  const box = model && modelVolume(object, stanceOf(model).bounds);

  // The unseen part of a glTF has triangles for its collider, and no model.
  const unseenMesh = prefab.model ? undefined : prefab.mesh;
  const hull = unseenMesh ? [modelVolume(object, unseenMesh.bounds)] : [];
  const volumes = [...hull, ...(model ? [] : colliderVolumes(object)), ...sizeVolumes(object)];

  const isIntangible = !prefab.colliders?.length && !prefab.generateCollider && !prefab.solids?.length;
  const height = box?.size[1] ?? 0;
  const isBackdrop = isIntangible && height > BACKDROP_HEIGHT;
  const isPlainShape = model && PLAIN_MODELS.test(prefab.model ?? '');

  const glyph = isBackdrop ? ({ name: 'gem', at } as const) : glyphOf(object, loaded, volumes);
  const frames = box ? [box] : volumes.length > 0 ? volumes : [glyphVolume(object, glyph as Glyph)];

  return {
    object,
    model,
    failure: loaded.failure,
    tint: parseColor(object.tint),
    color: loaded.failure ? COLOR.missing : colorOf(object, level),
    glyph,
    volumes,
    unseenMesh,
    edges: volumes.flatMap(edgesOf),
    creases: isPlainShape ? colliderVolumes(object).flatMap(edgesOf) : [],
    frames,
    bounds: boundsAround(frames),
    isBackdrop,
    isSurface: !!model && !prefab.marker && !body.sensor && !isBackdrop && !(isIntangible && height < PAINT_HEIGHT),
  };
}

function glyphVolume(object: LevelObject, { name }: Glyph): Volume {
  return modelVolume({ ...object, scale: [1, 1, 1] }, glyphModel(name).bounds);
}
