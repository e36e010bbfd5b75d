// What the editor shows, drawn straight from the document, and what of it lies under the pointer.

import type { LevelObject, Prefab } from '../../../level/object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Bounds, ModelData } from '../../../model/model-data.ts';
import { RenderScene } from '../../../render/scene/render-scene.ts';
import type { Ray } from '../../inspect/picking.ts';
import type { Editor } from '../editor.ts';
import { annotate } from './annotate.ts';
import { drawFigure, type Emphasis } from './draw-figure.ts';
import { EditorLight } from './editor-light.ts';
import { boundsAround, type Figure, makeFigure } from './figure.ts';
import { drawGrid } from './grid.ts';
import { hitModels, pickFigure } from './pick.ts';
import { SceneModels } from './scene-models.ts';
import { ScenePen } from './scene-pen.ts';

/** In metres: how far ahead the grid may lie when nothing is selected. */
const GRID_REACH = 300;

export class EditorScene {
  /** Others write its camera. */
  readonly scene = new RenderScene();
  /** By id: drawn in place of the document's object. One with an unknown id is drawn as well. */
  readonly preview = new Map<string, LevelObject>();
  /** An object's id. */
  hovered: string | undefined;
  /** Each adds to every frame. */
  readonly overlays: ((scene: RenderScene) => void)[] = [];
  readonly editor: Editor;
  readonly models: SceneModels;
  readonly light: EditorLight;
  /** What lies wholly above this height is not shown or picked, which opens a building from above. */
  cutHeight = Infinity;

  /** An object never changes, so its figure lasts as long as its model. */
  private readonly figures = new WeakMap<LevelObject, Figure>();

  constructor(editor: Editor) {
    this.editor = editor;
    this.models = new SceneModels(editor);
    this.light = new EditorLight(editor, this.models);
  }

  /** Refills the scene. */
  frame(): RenderScene {
    const { scene, models, preview } = this;
    const { document, host } = this.editor;
    const pen = new ScenePen(scene, host.display.graphics.device.screen.height);
    const drawing = { scene, pen, models };

    const figures = this.shownFigures();
    const selected = new Set(document.selected.map(({ id }) => id));
    const emphasisOf = ({ object: { id } }: Figure): Emphasis =>
      selected.has(id) ? 'selected' : id === this.hovered ? 'hovered' : undefined;

    scene.clear();
    models.dropOutdated();
    this.light.addTo(
      scene,
      figures.map(({ object }) => object),
    );
    this.drawGrid(figures, selected);
    for (const figure of figures) drawFigure(drawing, figure, emphasisOf(figure), preview.has(figure.object.id));
    annotate(drawing, figures, emphasisOf);

    for (const overlay of this.overlays) overlay(scene);
    return scene;
  }

  /** Settles once the models of the document's objects have loaded or failed, and can be drawn. */
  async ready(): Promise<void> {
    const { document, host } = this.editor;

    await Promise.all(document.objects.map(({ prefab }) => this.models.of(prefab).loading));
    this.models.dropOutdated();
    for (const { object, model } of this.shownFigures()) if (model) this.models.idOf(model, object.prefab.model);
    await host.display.modelsReady();
  }

  /** One of the document's objects. `direction` has length 1. */
  pick(ray: Ray): LevelObject | undefined {
    return pickFigure(ray, this.uncutFigures(this.editor.document.objects))?.object;
  }

  /** Where the ray meets a drawn solid of the document. Backdrops, sensors and paint on the ground do not count. */
  surfaceAt(ray: Ray, ignoreIds: Iterable<string> = []): { point: Vec3; normal: Vec3 } | undefined {
    const ignored = new Set(ignoreIds);
    const figures = this.uncutFigures(this.editor.document.objects);
    const hit = hitModels(
      ray,
      figures.filter(({ object, isSurface }) => isSurface && !ignored.has(object.id)),
    );

    return hit && { point: Vec3.moved(ray.origin, ray.direction, hit.distance), normal: hit.normal };
  }

  /** Along the world's axes, around these very objects and not their previews. With none, it is the origin. */
  boundsOf(objects: readonly LevelObject[]): Bounds {
    if (objects.length === 0) return { min: [0, 0, 0], max: [0, 0, 0] };
    return boundsAround(objects.flatMap((object) => this.figureOf(object).frames));
  }

  /** Undefined until it has loaded, which this starts. */
  modelOf(prefab: Prefab): ModelData | undefined {
    return this.models.of(prefab).data;
  }

  figureOf(object: LevelObject): Figure {
    const loaded = this.models.of(object.prefab);
    const known = this.figures.get(object);
    if (known && known.model === loaded.data && known.failure === loaded.failure) return known;

    const figure = makeFigure(object, loaded, this.editor.document.level);
    this.figures.set(object, figure);
    return figure;
  }

  dispose(): void {
    this.models.dispose();
    this.light.dispose();
  }

  private shownFigures(): Figure[] {
    const { document } = this.editor;
    const extra = [...this.preview].flatMap(([id, object]) => (document.find(id) ? [] : [object]));

    return this.uncutFigures([...document.objects, ...extra].map((object) => this.preview.get(object.id) ?? object));
  }

  private uncutFigures(objects: readonly LevelObject[]): Figure[] {
    const figures = objects.map((object) => this.figureOf(object));
    return this.cutHeight === Infinity
      ? figures
      : figures.filter(({ frames }) => boundsAround(frames).min[1] < this.cutHeight);
  }

  /** Under what is being dragged, or else the selection, or else the middle of the view. */
  private drawGrid(figures: readonly Figure[], selected: ReadonlySet<string>): void {
    const { grid } = this.editor.snapping;
    if (grid <= 0) return;

    const [dragged] = this.preview.values();
    const worked = dragged ?? figures.find(({ object }) => selected.has(object.id))?.object;
    const focus = worked?.at ?? this.groundAhead();
    if (focus) drawGrid(this.scene, focus, grid);
  }

  /** Where the view meets nothing, height 0 stands in for the ground. */
  private groundAhead(): ReadonlyVec3 | undefined {
    const { position, rotation } = this.scene.camera;
    const ray = { origin: Vec3.copy(Vec3.create(), position), direction: Vec3.rotated([0, 0, -1], rotation) };
    const hit = this.surfaceAt(ray);
    if (hit) return hit.normal[1] > 0.99 ? hit.point : undefined;

    const distance = -ray.origin[1] / ray.direction[1];
    return distance > 0 && distance < GRID_REACH ? Vec3.moved(ray.origin, ray.direction, distance) : undefined;
  }
}
