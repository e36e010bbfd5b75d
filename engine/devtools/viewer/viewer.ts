// The model viewer: loads dropped files, and shows the model over the game or says what is wrong with it.

import { element } from '../../client/shell/element.ts';
import { mapClipRoles } from '../../model/animation/clip-roles.ts';
import { loadModel } from '../../model/load-model.ts';
import type { ModelData } from '../../model/model-data.ts';
import { isModelPath, type ModelFile } from '../../model/sources/file-set-source.ts';
import type { ViewerAction, ViewerHost } from './host.ts';
import { levelActions } from './level-action.ts';
import { createPanel } from './panel.ts';
import { PreviewScene } from './preview-scene.ts';
import { STYLES } from './styles.ts';

const HINT = 'Drag to orbit · Scroll to zoom · Esc to close';
/** A player whose pointer is locked cannot click a notice away. */
const NOTICE_MS = 20_000;
/** Events that the game under the viewer must not take for play. Releases pass, so that no key sticks. */
const KEPT_EVENTS = ['keydown', 'pointerdown', 'mousedown', 'click', 'wheel'];

const viewers = new WeakMap<ViewerHost, Viewer>();

/**
 * Shows the model among `files`, in place of any that is open. A failure becomes a notice on the page and leaves
 * everything else as it was, so the promise never rejects.
 */
export function openViewer(files: readonly ModelFile[] | Promise<ModelFile[]>, host: ViewerHost): Promise<void> {
  const viewer = viewers.get(host) ?? new Viewer(host);

  viewers.set(host, viewer);
  return viewer.open(files);
}

/** Gives the screen back to the game, and forgets any model that is still loading. */
export function closeViewer(host: ViewerHost): void {
  viewers.get(host)?.close();
}

class Viewer {
  readonly #host: ViewerHost;
  readonly #root: ShadowRoot;
  readonly #dialog = element('dialog', { ariaLabel: 'Model viewer' });
  readonly #notice = element('div', { className: 'notice' });

  #preview: PreviewScene | undefined;
  #giveBack: (() => void) | undefined;
  /** Goes up with each load and each closing, so that a load which ends late is dropped. */
  #request = 0;
  #noticeTimer = 0;

  constructor(host: ViewerHost) {
    this.#host = host;
    this.#root = host.parent.appendChild(element('div', {})).attachShadow({ mode: 'open' });
    this.#root.append(element('style', {}, STYLES), this.#dialog);

    for (const type of KEPT_EVENTS) this.#root.addEventListener(type, (event) => event.stopPropagation());
    this.#dialog.addEventListener('close', () => {
      if (this.#preview && !this.#dialog.open) this.close();
    });
  }

  async open(pending: readonly ModelFile[] | Promise<ModelFile[]>, path?: string): Promise<void> {
    const request = ++this.#request;
    this.#tell('status', 'Loading the model…');

    try {
      const files = await pending;
      const chosen = path ?? modelPaths(files)[0];
      const model = await loadModel(files.toSorted((a, b) => Number(b.path === chosen) - Number(a.path === chosen)));

      if (request === this.#request) this.#show(model, files);
    } catch (error) {
      if (request === this.#request) this.#tell('alert', messageOf(error));
    }
  }

  #show(model: ModelData, files: readonly ModelFile[]): void {
    const { idle } = mapClipRoles(model);
    const preview = new PreviewScene(model, this.#host.models, idle);
    const surface = element('div', { className: 'surface', tabIndex: 0, role: 'application', ariaLabel: HINT });
    preview.orbit.listenTo(surface);

    const playClip = (clip: number | undefined): void =>
      clip === undefined ? preview.animator.base.stop() : preview.animator.play(clip, { restart: true });
    const firstClip = idle ?? (model.clips.length > 0 ? 0 : undefined);
    if (firstClip !== undefined) preview.animator.play(firstClip, { fade: 0 });

    const panel = createPanel({
      model,
      paths: modelPaths(files),
      clip: firstClip,
      actions: [...(this.#host.actions ?? []), ...levelActions(this.#host.game, files)],
      onModel: (path) => this.open(files, path),
      onClip: playClip,
      onAction: (action) => this.#run(action, model),
      onClose: () => this.close(),
    });

    this.#preview?.dispose();
    this.#preview = preview;
    this.#giveBack ??= this.#host.overrideScene((seconds) => (this.#preview ?? preview).frame(seconds));

    this.#notice.remove();
    this.#dialog.replaceChildren(surface, element('p', { className: 'hint' }, HINT), panel);
    if (!this.#dialog.open) this.#dialog.showModal();

    surface.focus();
    panel.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'center' });
  }

  async #run(action: ViewerAction, model: ModelData): Promise<void> {
    try {
      await action.run(model);
      if (this.#preview?.animator.model === model) this.close();
    } catch (error) {
      this.#tell('alert', `"${action.label}" failed: ${messageOf(error)}`);
    }
  }

  close(): void {
    this.#request++;
    this.#notice.remove();
    this.#giveBack?.();
    this.#giveBack = undefined;
    this.#preview?.dispose();
    this.#preview = undefined;

    this.#dialog.close();
    this.#dialog.replaceChildren();
  }

  #tell(role: 'status' | 'alert', text: string): void {
    const dismiss = (): void => this.#notice.remove();
    const button = element('button', { className: 'close', ariaLabel: 'Dismiss', onclick: dismiss }, '×');

    this.#notice.role = role;
    this.#notice.replaceChildren(element('p', {}, text), button);
    // An open modal dialog covers everything outside it.
    (this.#dialog.open ? this.#dialog : this.#root).append(this.#notice);

    window.clearTimeout(this.#noticeTimer);
    if (role === 'alert') this.#noticeTimer = window.setTimeout(dismiss, NOTICE_MS);
  }
}

function modelPaths(files: readonly ModelFile[]): string[] {
  return files
    .map((file) => file.path)
    .filter(isModelPath)
    .sort();
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
