// Puts the editor's parts together, and opens and closes them as one.

import type { Client } from '../../client/client.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { replaceParameters } from '../../client/url-options.ts';
import type { LevelObject } from '../../level/object.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import { attemptAction } from '../workbench/attempt-action.ts';
import type { Command } from './commands.ts';
import type { LevelDocument } from './document/level-document.ts';
import type { Snapping, Tool } from './editor.ts';
import { EditorScreen } from './editor-screen.ts';
import { dispatchKey } from './keys.ts';
import { EditorLayout } from './panels/layout.ts';
import { PlayingSign } from './panels/playing-sign.ts';
import { Problems } from './problems/problems.ts';
import { Runs } from './runs/runs.ts';
import { EditorScene } from './scene/editor-scene.ts';
import { Thumbnails } from './scene/thumbnails.ts';
import type { EditorShell, Message } from './shell.ts';
import type { LevelSource } from './source/level-source.ts';
import { Viewport } from './viewport/viewport.ts';

/** Any of these may change the picture. */
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointerleave', 'pointercancel', 'wheel'];

export class LevelEditor implements EditorShell {
  readonly host: EngineHost;
  readonly client: Client;
  readonly source: LevelSource;
  readonly document: LevelDocument;
  readonly snapping: Snapping = { grid: 0.5, angle: 15, surface: true };
  readonly scene: EditorScene;
  readonly thumbnails: Thumbnails;
  readonly viewport: Viewport;
  readonly runs: Runs;
  readonly problems: Problems;
  tool: Tool = { kind: 'move' };
  message: Message | undefined;
  popup: EditorShell['popup'];
  isBuilding = false;

  private readonly screen: EditorScreen;
  private readonly layout: EditorLayout;
  private readonly sign: PlayingSign;
  /** There while the editor is open, even behind the model viewer. Aborting it removes the listeners. */
  private session: AbortController | undefined;

  constructor(host: EngineHost, source: LevelSource) {
    this.host = host;
    this.client = host.client;
    this.source = source;
    this.document = source.document;
    this.screen = new EditorScreen(host, () => this.frame());

    this.scene = new EditorScene(this);
    this.thumbnails = new Thumbnails(this, this.scene);
    this.viewport = new Viewport(this, this.scene);
    this.runs = new Runs(this, source);
    this.problems = new Problems(this, source, this.scene, this.runs);
    this.scene.overlays.push((scene) => this.runs.draw(scene));
    this.runs.onReturn = (): void => this.open(true);

    this.layout = new EditorLayout(this);
    this.sign = new PlayingSign(this.client, source);
  }

  get isShown(): boolean {
    return this.screen.isOwn;
  }

  act(action: () => unknown): void {
    const refuse = (text: string): void => {
      this.message = { text, isRefusal: true };
    };

    this.message = undefined;
    attemptAction(action, refuse, () => this.refresh());
  }

  refresh(): void {
    if (!this.session) return;

    this.client.redraw();
    this.layout.drawSoon();
  }

  answerPick(object: LevelObject): boolean {
    return this.layout.form.answerPick(object);
  }

  /** What is half typed counts, as it would for a click on the command's button. */
  run(command: Command): void {
    this.layout.finishTyping();
    this.act(() => command.run(this));
  }

  /** After a run that was only watched, the camera stays on what was being edited. */
  open(wasWatching = this.host.mode === 'replay'): void {
    // The model viewer may have opened while a retake was on show.
    if (this.host.matchLoop.overrideScene) return;

    this.session = new AbortController();
    this.runs.noteMatch();
    this.viewport.enter(wasWatching ? undefined : this.host.presenter.presentation.scene.camera);
    void this.scene.ready().then(() => {
      this.viewport.returnIndoors();
      this.refresh();
    });
    this.problems.start();
    this.show();
    this.listen(this.session.signal);

    // A reload comes back to this editor.
    replaceParameters({ edit: '1', scenario: this.client.options.scenario });
  }

  async play(start: () => Promise<void>, takesPointer = true): Promise<void> {
    const { client } = this;
    if (this.isBuilding) return;

    // Asked for first, because the browser grants it only soon after the key or the click.
    if (takesPointer && !client.url.bot && client.input.device !== 'pad') void client.input.lock();
    this.viewport.interrupt();
    this.isBuilding = true;
    try {
      await start();
    } catch (error) {
      client.input.unlock();
      throw error;
    } finally {
      this.isBuilding = false;
    }
    this.close();
  }

  dispose(): void {
    this.sign.dispose();
    this.runs.dispose();
    this.scene.dispose();
    this.source.dispose();
  }

  private show(): void {
    this.screen.take();
    this.client.container.append(this.layout.element);
    this.refresh();
  }

  private close(): void {
    if (!this.session) return;

    this.session.abort();
    this.session = undefined;
    this.popup = undefined;
    this.problems.stop();
    this.runs.stop();
    this.viewport.leave();
    this.layout.element.remove();
    replaceParameters({ edit: undefined, scenario: this.client.url.scenario });

    if (this.isShown) this.screen.release();
  }

  private listen(signal: AbortSignal): void {
    const { client } = this;
    const onKey = (event: KeyboardEvent): unknown => this.isShown && dispatchKey(this, this.layout, event);

    for (const type of POINTER_EVENTS) this.viewport.element.addEventListener(type, () => client.redraw(), { signal });
    window.addEventListener('blur', () => client.redraw(), { signal });
    window.addEventListener('keydown', onKey, { signal });
    window.addEventListener('keyup', onKey, { signal });

    const stops = [
      this.document.onChange(() => this.refresh()),
      this.source.onChange(() => this.refresh()),
      client.on('swap', () => this.refresh()),
      client.on('tool', (isOpen) => this.shareScreen(isOpen)),
      client.on('opened', () => this.isBuilding || this.close()),
      client.on('online', () => client.online && this.close()),
      client.on('match', () => (this.isBuilding || this.source.isOfMatch() ? this.hold() : this.close())),
      client.on('resume', () => this.hold()),
    ];
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop();
    });
  }

  private hold(): void {
    if (this.isShown) this.screen.hold();
  }

  /** A dropped model's viewer comes in front of the editor, which is back when that closes. */
  private shareScreen(toolIsOpen: boolean): void {
    if (!toolIsOpen) {
      this.show();
    } else if (!this.isShown) {
      this.screen.yield();
      this.layout.element.remove();
    }
  }

  private frame(): RenderScene {
    this.viewport.frame();
    this.layout.showHint(this.viewport.hint);
    return this.scene.frame();
  }
}
