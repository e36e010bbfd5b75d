// Borrows the game's screen for the editor, keeps the match still and deaf meanwhile, and draws only while things change.

import type { SceneSource } from '../../client/match/match-loop.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import { hostViewer } from '../viewer/game-host.ts';

const EDITING = 'retake-editing';

export class EditorScreen {
  private readonly host: EngineHost;
  private readonly source: SceneSource;
  private giveBack: (() => void) | undefined;
  private cameraBefore = '';

  constructor(host: EngineHost, source: SceneSource) {
    this.host = host;
    this.source = source;
  }

  /** False while the match or another tool is on show. */
  get isOwn(): boolean {
    return this.host.matchLoop.overrideScene === this.frame;
  }

  take(): void {
    this.giveBack = hostViewer(this.host).overrideScene(this.frame);
    this.host.client.container.classList.add(EDITING);
    this.hold();
  }

  /** A game's menus switch the input on again at each new match and each resume. */
  hold(): void {
    const { client, matchLoop } = this.host;

    client.pause();
    matchLoop.loop.pause();
    client.input.enabled = false;
  }

  /** Another tool has taken the screen, and will itself give it back. */
  yield(): void {
    this.giveBack = undefined;
    this.host.client.container.classList.remove(EDITING);
  }

  /** The match runs again before the menus hear of it, so that none comes up. */
  release(): void {
    const { giveBack } = this;
    const { client } = this.host;

    this.yield();
    client.resume();
    giveBack?.();
    if (client.outcome === 'playing' && !client.paused) client.input.enabled = true;
  }

  /** A flying camera moves on with no further event. */
  private readonly frame = (frameSeconds: number): RenderScene => {
    const scene = this.source(frameSeconds);
    const camera = JSON.stringify(scene.camera);

    if (camera !== this.cameraBefore) this.host.client.redraw();
    this.cameraBefore = camera;
    return scene;
  };
}
