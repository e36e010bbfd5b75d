// What a level costs, against the low tier's budget for a frame and against its format's limits.

import { tooManyToMerge } from '../../../client/level/copies.ts';
import { groupBy } from '../../../level/group-by.ts';
import type { Level } from '../../../level/level.ts';
import { isScenery } from '../../../level/list-objects.ts';
import type { LevelObject } from '../../../level/object.ts';
import { Quat, Vec3 } from '../../../math/vector.ts';
import { countTriangles } from '../../../model/detail-levels.ts';
import type { ModelData } from '../../../model/model-data.ts';
import type { Camera } from '../../../render/scene/render-scene.ts';
import type { EditorScene } from './editor-scene.ts';
import type { Figure } from './figure.ts';
import { FrameCost } from './frame-cost.ts';
import { countDraws } from './scenery-pieces.ts';

export interface BudgetLine {
  readonly label: string;
  readonly used: number;
  readonly limit: number;
  /** An object of the kind that costs most. */
  readonly worst?: LevelObject;
}

const FRAME_BUDGET = { draws: 100, triangles: 300_000 };
const MOST_PLACES = 12;
const DIRECTIONS = 8;
const EYE_HEIGHT = 2;
const LENS = { fovY: Math.PI / 3, near: 0.1, far: 1000 };

/** The meters and the list of problems both ask after each edit. */
const measured = new WeakMap<Level, { solids: readonly Figure[]; lines: BudgetLine[] }>();

/** Looks all round from the start, and from a spread of the places where things happen: goals, markers and props. */
export function budgetCameras({ start, objects }: Level): Camera[] {
  const marked = objects.filter(
    (object) => !isScenery(object) && !(object.prefab.marker && object.prefab.origin === 'engine'),
  );
  const stride = Math.ceil(marked.length / (MOST_PLACES - 1));

  return [start, ...marked.filter((_, index) => index % stride === 0)].flatMap(({ at }) =>
    Array.from({ length: DIRECTIONS }, (_, direction) => ({
      ...LENS,
      position: new Float32Array(Vec3.raised(at, EYE_HEIGHT)),
      rotation: new Float32Array(Quat.euler((2 * Math.PI * direction) / DIRECTIONS)),
    })),
  );
}

/** The first object of the model that costs most, given how many objects have it. */
function worstOf(
  figures: readonly Figure[],
  costOf: (model: ModelData, copies: number) => number,
): LevelObject | undefined {
  const kinds = Array.from(
    groupBy(figures, ({ model }) => model as ModelData),
    ([model, copies]) => ({ object: copies[0].object, cost: costOf(model, copies.length) }),
  );
  return kinds.sort((a, b) => b.cost - a.cost)[0]?.object;
}

function frameLines(editorScene: EditorScene, seen: readonly Figure[]): BudgetLine[] {
  const { editor, models, scene } = editorScene;

  const canMerge = ({ object }: Figure): boolean => isScenery(object) && !models.of(object.prefab).isPrepared;
  const instanced = tooManyToMerge(seen.filter(canMerge).map(({ model }) => model as ModelData));
  const isMerged = (figure: Figure): boolean => canMerge(figure) && !instanced.has(figure.model as ModelData);
  const apart = seen.filter((figure) => !isMerged(figure));
  const cost = new FrameCost(seen.filter(isMerged), apart, scene.environment.sun);
  const counts = budgetCameras(editor.document.level).map((camera) => cost.from(camera));

  return [
    {
      label: 'Triangles in a frame',
      used: Math.max(...counts.map(({ triangles }) => triangles)),
      limit: FRAME_BUDGET.triangles,
      worst: worstOf(seen, (model, copies) => countTriangles(model) * copies),
    },
    {
      label: 'Draws in a frame',
      used: Math.max(...counts.map(({ draws }) => draws)),
      limit: FRAME_BUDGET.draws,
      worst: worstOf([...apart, ...seen], countDraws),
    },
  ];
}

function countColliderTriangles({ prefab }: LevelObject, model?: ModelData): number {
  const ofGltf = (prefab.solids ?? []).filter(({ kind }) => kind === 'mesh');
  const generated = model && prefab.generateCollider === 'mesh' ? countTriangles(model) : 0;

  return ofGltf.reduce((sum, { indices }) => sum + indices.length / 3, generated);
}

function limitLines({ format: { limits }, file }: Level, solids: readonly Figure[]): BudgetLine[] {
  const total = (amountOf: (object: LevelObject, model?: ModelData) => number): number =>
    solids.reduce((sum, { object, model }) => sum + amountOf(object, model), 0);

  return [
    { label: 'Objects', used: total(({ path }) => Number(path !== undefined)), limit: limits.objects },
    { label: 'Colliders', used: total(({ prefab }) => prefab.colliders?.length ?? 0), limit: limits.colliders },
    { label: 'Collider triangles', used: total(countColliderTriangles), limit: limits.colliderTriangles },
    { label: 'Things that move', used: total(({ body }) => Number(body.type !== 'static')), limit: limits.movable },
    { label: 'Characters in the file', used: file.text.length, limit: limits.characters },
  ];
}

/**
 * A frame is the busiest of `budgetCameras`, and holds only the level: none of what the game spawns or draws itself.
 * Models that have not loaded count for nothing, so await the scene's `ready` first.
 */
export function measureBudget(editorScene: EditorScene): BudgetLine[] {
  const { level } = editorScene.editor.document;
  const solids = level.objects.filter(({ prefab }) => !prefab.marker).map((object) => editorScene.figureOf(object));
  const known = measured.get(level);
  if (known?.solids.every((figure, index) => figure === solids[index])) return known.lines;

  const seen = solids.filter(({ model }) => model);
  const lines = [...frameLines(editorScene, seen), ...limitLines(level, solids)];

  measured.set(level, { solids, lines });
  return lines;
}
