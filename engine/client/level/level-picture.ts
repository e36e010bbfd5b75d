// Loads the models of a match's level, and draws what of it is no entity: its scenery and its lights.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import { parseColor } from '../../level/color.ts';
import { CurrentLevel } from '../../level/current-level.ts';
import { groupBy } from '../../level/group-by.ts';
import type { Level } from '../../level/level.ts';
import { isScenery } from '../../level/list-objects.ts';
import type { LevelObject } from '../../level/object.ts';
import { mergeModels, type Placement } from '../../model/merge-models.ts';
import type { ModelData } from '../../model/model-data.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import type { ViewDefinition } from '../client.ts';
import type { ModelCatalog } from '../presentation/model-catalog.ts';
import type { Page } from '../presentation/view.ts';
import type { LevelLight } from './baked/level-light.ts';
import { tooManyToMerge } from './copies.ts';
import { partGlow } from './glow-models.ts';
import { loadModelOf } from './level-models.ts';
import { addLighting, bakesLight, circuitLevel, circuitOf, type Lighting, lightingOf, linearColor } from './lights.ts';

const SCENERY_MODEL = 'level.scenery';
/** Followed by a circuit's name. */
const GLOW_MODEL = 'level.glow.';
const DISPLAY_GAMMA = 2.2;
const NO_LIGHTING: Lighting = { lights: [] };

type LoadedModels = ReadonlyMap<string | undefined, ModelData | undefined>;

interface Picture {
  readonly lighting: Lighting;
  /** Scenery that is not merged: many copies, and what `prepare` sets, which keeps its materials and follows a swap. */
  readonly apart: readonly LevelObject[];
  /** Those that have glowing scenery. */
  readonly circuits: readonly string[];
  readonly baked?: LevelLight;
}

const pictures = new WeakMap<Level, Picture>();
/** A page's last level with baked light. When its file is built again, that light stays until the new is baked. */
const lastBaked = new WeakMap<Page, { file: string; light: LevelLight }>();

function seenObjects({ objects }: Level): LevelObject[] {
  return objects.filter(({ prefab }) => prefab.model && !prefab.marker);
}

async function loadModels(level: Level, view: ViewDefinition, report: (share: number) => void): Promise<LoadedModels> {
  const prefabs = new Map(seenObjects(level).map(({ prefab }) => [prefab.model, prefab]));
  const loaded = new Map<string | undefined, ModelData | undefined>();

  await Promise.all(
    Array.from(prefabs, async ([name, prefab]) => {
      loaded.set(name, await loadModelOf(level, prefab, { view }));
      report(loaded.size / prefabs.size);
    }),
  );
  return loaded;
}

/** A view without `extraction` draws no level, and need not have its models. */
function checkModels(level: Level, loaded: LoadedModels, models: ModelCatalog, { frame }: ViewDefinition): void {
  if (!Object.values(frame).some((systems) => systems?.some(({ name }) => name === 'extraction'))) return;

  for (const object of seenObjects(level)) {
    const { model: name = '' } = object.prefab;
    if (loaded.get(name) || models.has(name) || name.startsWith('engine.')) continue;

    throw level.mistake(object, `there is no model "${name}". Set it in the view's prepare, or name a .glb file.`);
  }
}

function makePicture(level: Level, loaded: LoadedModels, models: ModelCatalog): Picture {
  const seen = seenObjects(level);
  const instanced = tooManyToMerge(seen.filter(isScenery).flatMap(({ prefab }) => loaded.get(prefab.model) ?? []));
  const merged: Placement[] = [];
  const glowing: (Placement & { circuit: string })[] = [];
  const apart: LevelObject[] = [];

  for (const object of seen) {
    const { prefab, at: position, rotation, scale, tint } = object;
    const { model: name = '' } = prefab;
    const model = loaded.get(name);
    const circuit = circuitOf(object);

    if (model && isScenery(object) && (circuit || !instanced.has(model))) {
      const placed = { position, rotation, scale, tint: linearColor(tint) };

      merged.push({ ...placed, model: circuit ? partGlow(model).plain : model });
      if (circuit) glowing.push({ ...placed, model: partGlow(model).glowing, circuit });
      continue;
    }

    if (model && !(models.has(name) && models.data(name) === model)) models.set(name, model);
    if (isScenery(object)) apart.push(object);
  }

  const byCircuit = groupBy(glowing, ({ circuit }) => circuit);

  models.set(SCENERY_MODEL, mergeModels(merged));
  for (const [circuit, placements] of byCircuit) models.set(GLOW_MODEL + circuit, mergeModels(placements));
  return { lighting: lightingOf(level.objects), apart, circuits: [...byCircuit.keys()] };
}

async function loadBakedLight(
  level: Level,
  loaded: LoadedModels,
  page: Page,
  onChanged: () => void,
): Promise<LevelLight> {
  const { LevelLight, jobOfLevel } = await import('./baked/level-light.ts');
  const last = lastBaked.get(page);
  const light = last?.file === level.file.name ? last.light : new LevelLight({ container: page.container, onChanged });
  const prepared = (name = ''): ModelData | undefined => (page.models.has(name) ? page.models.data(name) : undefined);

  lastBaked.set(page, { file: level.file.name, light });
  await light.follow(jobOfLevel(level, ({ model }) => loaded.get(model) ?? prepared(model)));
  return light;
}

/**
 * Loads all that a match's first frame needs: the game's own `prepare`, and beside it the models of its level.
 * `onChanged` is called when light that is baked later changes the picture.
 */
export async function prepareMatch(
  view: ViewDefinition,
  world: ReadonlyWorld,
  page: Page,
  report: (share: number) => void,
  onChanged: () => void = () => {},
): Promise<void> {
  const { level } = world.resource(CurrentLevel);
  if (!level) return view.prepare?.(world, page, report);

  const shares = [0, 0];
  const reportPart =
    (part: number) =>
    (share: number): void => {
      shares[part] = share;
      report((shares[0] + shares[1]) / 2);
    };

  const [loaded] = await Promise.all([
    loadModels(level, view, reportPart(0)),
    view.prepare?.(world, page, reportPart(1)),
  ]);
  checkModels(level, loaded, page.models, view);

  const baked = bakesLight(level) ? await loadBakedLight(level, loaded, page, onChanged) : undefined;
  pictures.set(level, { ...makePicture(level, loaded, page.models), baked });
}

/** Settles when the bake that the last frame started or found under way has ended. */
export function bakeUnderWay(world: ReadonlyWorld): Promise<void> | undefined {
  const { level } = world.resource(CurrentLevel);
  return level && pictures.get(level)?.baked?.baking;
}

function drawGlow(scene: RenderScene, circuit: string, models: ModelCatalog): void {
  const instance = scene.instances.add(models.id(GLOW_MODEL + circuit), [0, 0, 0]);
  const grey = Math.round(Math.min(circuitLevel(scene.circuits, circuit), 1) ** (1 / DISPLAY_GAMMA) * 255);

  scene.instances.setTint(instance, grey * 0x010101);
  scene.instances.setCastsShadow(instance, false);
}

export function drawLevel(world: ReadonlyWorld, scene: RenderScene, models: ModelCatalog): void {
  const { level } = world.resource(CurrentLevel);
  const picture = level && pictures.get(level);

  addLighting(scene, picture?.lighting ?? NO_LIGHTING, picture?.baked);
  if (!picture) return;

  scene.instances.add(models.id(SCENERY_MODEL), [0, 0, 0]);
  for (const circuit of picture.circuits) drawGlow(scene, circuit, models);
  for (const { prefab, at, rotation, scale, tint } of picture.apart) {
    scene.instances.setTint(scene.instances.add(models.id(prefab.model ?? ''), at, rotation, scale), parseColor(tint));
  }
}
