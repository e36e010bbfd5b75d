// Makes the palette's pictures, one at a time and only when they are asked for.

import { linearColor } from '../../../client/level/lights.ts';
import type { Prefab } from '../../../level/object.ts';
import { makeObject } from '../../../level/reading/make-object.ts';
import { Vec3 } from '../../../math/vector.ts';
import { mergeModels, type Placement } from '../../../model/merge-models.ts';
import type { ImageSource, ModelData } from '../../../model/model-data.ts';
import type { Editor } from '../editor.ts';
import type { EditorScene } from './editor-scene.ts';
import type { Figure } from './figure.ts';
import { cageOf, glyphModel } from './glyphs.ts';
import { surfacesOf } from './model-surfaces.ts';
import { type Pixels, rasterise } from './rasterise.ts';

/** In pixels. The page shrinks it, which smooths its edges. */
const SIZE = 160;
/** Lies behind the model, so that a black cable shows on a dark panel. */
const GLOW = '#7c8496';
/** Textures are read at this size. */
const MAP_SIZE = 256;
/** The panels are brought up to date at most this often, in milliseconds. */
const REFRESH_MS = 120;

async function decode({ bytes, mimeType }: ImageSource): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes], { type: mimeType }));
  const canvas = new OffscreenCanvas(MAP_SIZE, MAP_SIZE);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;

  context.drawImage(bitmap, 0, 0, MAP_SIZE, MAP_SIZE);
  bitmap.close();
  return context.getImageData(0, 0, MAP_SIZE, MAP_SIZE);
}

/** A broken image is left out here, and reported by the renderer once the model is placed. */
function colorMapsOf({ images, materials }: ModelData): Promise<(Pixels | undefined)[]> {
  const used = new Set(materials.map(({ baseColorMap }) => baseColorMap?.image));
  return Promise.all(
    images.map((image, index) => (used.has(index) ? decode(image).catch(() => undefined) : undefined)),
  );
}

function addressOf({ data, width, height }: Pixels): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const glow = context.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, width / 2);

  glow.addColorStop(0.2, `${GLOW}a0`);
  glow.addColorStop(1, `${GLOW}00`);
  context.putImageData(new ImageData(data, width, height), 0, 0);
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: glow });
  context.fillRect(0, 0, width, height);
  return canvas.toDataURL();
}

/** What the scene shows in place of a model. */
function iconOf({ glyph, edges, bounds }: Figure): ModelData {
  const span = Vec3.distance(bounds.min, bounds.max);
  const size = edges.length > 0 ? span / 2.5 : 1;
  const middle: Placement[] = glyph
    ? [{ model: glyphModel(glyph.name), position: glyph.at, scale: [size, size, size] }]
    : [];

  return mergeModels([...middle, ...cageOf(edges, span / 40)]);
}

export class Thumbnails {
  private readonly editor: Editor;
  private readonly scene: EditorScene;
  /** Undefined while it waits its turn. */
  private readonly addresses = new Map<string, string | undefined>();
  private queue = Promise.resolve();
  private isRefreshDue = false;

  constructor(editor: Editor, scene: EditorScene) {
    this.editor = editor;
    this.scene = scene;
  }

  /** The address of a square picture. Undefined until that is made, after which the editor is refreshed. */
  urlOf(prefab: Prefab): string | undefined {
    const key = [prefab.origin, prefab.name, prefab.tint, this.scene.models.keyOf(prefab)].join();

    if (!this.addresses.has(key)) {
      const { loading } = this.scene.models.of(prefab);

      this.addresses.set(key, undefined);
      Promise.resolve(loading).then(() => this.enqueue(key, prefab));
    }
    return this.addresses.get(key);
  }

  /** Each picture is a task of its own, so that frames and clicks come between them. */
  private enqueue(key: string, prefab: Prefab): void {
    const make = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve));
      this.addresses.set(key, addressOf(await this.draw(prefab)));
      this.refreshSoon();
    };
    this.queue = this.queue.then(make).catch(reportError);
  }

  private async draw(prefab: Prefab): Promise<Pixels> {
    const initial = Object.entries(prefab.values ?? {}).map(([name, type]) => [name, type.initial]);
    const fields = { ...Object.fromEntries(initial), at: [0, 0, 0] };
    const figure = this.scene.figureOf(makeObject(this.editor.document.level.format, prefab, fields, { id: '' }));

    const model = figure.model ?? iconOf(figure);
    const tint = linearColor(`#${(figure.model ? figure.tint : figure.color).toString(16)}`);
    const images = await colorMapsOf(model);
    return rasterise(surfacesOf(model), { size: SIZE, tint, images });
  }

  private refreshSoon(): void {
    if (this.isRefreshDue) return;

    this.isRefreshDue = true;
    setTimeout(() => {
      this.isRefreshDue = false;
      this.editor.refresh();
    }, REFRESH_MS);
  }
}
