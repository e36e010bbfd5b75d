// Lays out the parts of the workbench around the picture, keeps them fresh, and shares the pointer with the game.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { cache } from 'lit-html/directives/cache.js';
import { guard } from 'lit-html/directives/guard.js';
import type { Client } from '../../client/client.ts';
import { BACKEND_TITLES } from '../../client/graphics/graphics-error.ts';
import { element } from '../../client/shell/element.ts';
import type { DebugView } from '../../client/tools/debug-view.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { InspectPanel } from '../inspect/inspect-panel.ts';
import { NetworkPanel } from '../network/network-panel.ts';
import { CostTable } from '../profile/cost-table.ts';
import { FrameGraph } from '../profile/frame-graph.ts';
import { ProfilePanel } from '../profile/profile-panel.ts';
import { PROFILE_STYLES } from '../profile/styles.ts';
import { RetakePanel } from '../retake/retake-panel.ts';
import { SystemsPanel } from '../rules/systems-panel.ts';
import { TunePanel } from '../rules/tune-panel.ts';
import { timelineBar } from '../timeline/timeline-bar.ts';
import { attemptAction } from './attempt-action.ts';
import { GamePanel } from './game-panel.ts';
import { PANEL_STYLES } from './panel-styles.ts';
import { PAGE_STYLES, STYLES } from './styles.ts';
import { button, releaseFocus } from './widgets.ts';
import type { Panel, Workbench } from './workbench.ts';

/** The graph and the timeline move smoothly enough at this pace. Figures change only as fast as they can be read. */
const MOVING_REFRESH_MS = 66;
const FIGURES_REFRESH_MS = 400;

export class WorkbenchLayout implements Workbench {
  readonly host: EngineHost;
  readonly client: Client;
  debug: DebugView;

  private readonly editLevel: () => unknown;
  private readonly element = element('div', { className: 'retake-overlay' }, element('style', {}, PAGE_STYLES));
  private readonly root = this.element.attachShadow({ mode: 'open' });
  private readonly costs: CostTable;
  private readonly profile: ProfilePanel;
  private readonly graph: FrameGraph;
  private readonly inspect: InspectPanel;
  private readonly retake: RetakePanel;
  private readonly builtIn: readonly Panel[];
  private ofGame: readonly Panel[] = [];
  /** With none, the panels are folded away. */
  private front: Panel | undefined;
  private refusal = '';
  private wasLocked = false;

  /** Counts the refreshes of the figures. */
  private revision = 0;
  private figuresAtMs = 0;
  private movedAtMs = 0;
  private spentMs = 0;
  private framesSeen = 0;

  constructor(host: EngineHost, debug: DebugView, editLevel: () => unknown) {
    this.editLevel = editLevel;
    this.host = host;
    this.client = host.client;
    this.debug = debug;
    this.costs = new CostTable(this);
    this.profile = new ProfilePanel(this);
    this.graph = new FrameGraph(this, this.profile);
    this.inspect = new InspectPanel(this);
    this.retake = new RetakePanel(this);
    this.builtIn = [new SystemsPanel(this), this.profile, new TunePanel(this), this.inspect, this.retake];
    if (host.client.canPlayOnline) this.builtIn = [...this.builtIn, new NetworkPanel(this)];
    this.front = this.builtIn[0];
    this.makeGamePanels();

    this.root.append(element('style', {}, STYLES, PROFILE_STYLES, PANEL_STYLES));
    window.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    document.addEventListener('pointerlockchange', () => this.onLockChange());

    this.client.on('swap', () => this.act(() => this.reloadDebug()));
    this.client.on('fault', () => this.refresh());
    this.client.on('online', () => this.refresh());
    // Online, a change lands some ticks after it is made, and may be another page's.
    this.client.on('change', () => host.room && this.refreshSoon());

    // The model viewer and the level editor need the whole screen.
    this.client.on('tool', () => host.matchLoop.overrideScene && this.withdraw());
  }

  toggle(): void {
    if (!this.element.isConnected) return void this.open();

    const { input, paused, outcome } = this.client;
    this.close();
    if (this.wasLocked && !paused && outcome === 'playing') void input.lock();
  }

  act(action: () => unknown): void {
    const refuse = (reason: string): void => {
      this.refusal = reason;
    };

    this.refusal = '';
    attemptAction(action, refuse, () => this.refresh());
  }

  show(panel: Panel | undefined): void {
    this.front = panel;
    this.root.querySelector('#panels .scroll')?.scrollTo(0, 0);
    this.client.redraw();
  }

  isShowing(panel: Panel): boolean {
    return this.element.isConnected && panel === this.front;
  }

  /** The old debug view holds old declarations of components, which would undo a swap's changes to them. */
  private async reloadDebug(): Promise<void> {
    this.debug = {};
    this.debug = (await this.host.game.view.debug?.()) ?? {};
    this.makeGamePanels();
    this.client.redraw();
  }

  /** A panel that was in front stays there, by its title. */
  private makeGamePanels(): void {
    const wasInFront = this.ofGame.find((panel) => panel === this.front);

    this.ofGame = (this.debug.panels ?? []).map((panel) => new GamePanel(this, panel));
    if (wasInFront) this.front = this.ofGame.find(({ title }) => title === wasInFront.title) ?? this.builtIn[0];
  }

  private open(): void {
    const { client } = this;

    this.wasLocked = client.input.pointerMode === 'locked';
    this.host.announceTool(true);
    client.input.unlock();
    client.container.append(this.element);
    this.host.matchLoop.afterFrame = (): void => this.afterFrame();
    client.redraw();
    this.profile.follow();
    this.refresh();
  }

  private close(): void {
    this.withdraw();
    this.host.announceTool(false);
  }

  private withdraw(): void {
    this.element.remove();
    this.profile.attach();
    this.inspect.setFlying(false);
    this.host.matchLoop.afterFrame = undefined;
    this.client.redraw();
  }

  /** Tab frees the pointer without the second's wait that browsers impose after Esc. */
  private onKey(event: KeyboardEvent): void {
    const { input } = this.client;
    const { seeking } = this.host.controller;
    if (!this.element.isConnected || event.repeat || (event.code !== 'Escape' && event.code !== 'Tab')) return;

    const typedIn = this.root.querySelector<HTMLInputElement>('input:read-write:focus');
    if (input.pointerMode === 'locked') {
      event.preventDefault();
      input.unlock();
    } else if (event.code === 'Escape' && typedIn) {
      event.preventDefault();
      typedIn.dispatchEvent(new Event('cancel'));
      typedIn.blur();
    } else if (event.code === 'Escape' && seeking) {
      event.preventDefault();
      seeking.stop();
    } else if (event.code === 'Escape') {
      // Closing brings up a paused game's menu, which this same Esc must not dismiss.
      if (this.client.paused) event.preventDefault();
      this.close();
    }
  }

  /** A click on the picture takes the pointer, and means that the developer wants to play. */
  private onLockChange(): void {
    const { client } = this;

    if (this.element.isConnected && client.input.pointerMode === 'locked') {
      this.inspect.setFlying(false);
      if (client.paused) client.resume();
    }
    this.refresh();
  }

  private afterFrame(): void {
    const startMs = performance.now();

    this.profile.follow();
    if (this.host.matchLoop.loop.paused || startMs - this.figuresAtMs >= FIGURES_REFRESH_MS) {
      this.profile.own.costMs = this.spentMs / Math.max(1, this.framesSeen);
      this.spentMs = 0;
      this.framesSeen = 0;
      this.refresh();
    } else if (startMs - this.movedAtMs >= MOVING_REFRESH_MS) {
      this.draw();
    }

    this.profile.endFrame();
    this.spentMs += performance.now() - startMs;
    this.framesSeen++;
  }

  private refreshSoon(): void {
    this.figuresAtMs = Math.min(this.figuresAtMs, performance.now() + MOVING_REFRESH_MS - FIGURES_REFRESH_MS);
  }

  private refresh(): void {
    this.profile.attach();
    this.revision++;
    this.figuresAtMs = performance.now();
    this.draw();
  }

  private draw(): void {
    if (!this.element.isConnected) return;

    this.movedAtMs = performance.now();
    render(this.view(), this.root);
    this.graph.paint();
  }

  private view(): TemplateResult {
    const span = this.isShowing(this.retake) ? this.retake.span : undefined;
    const dismiss = button(this, '×', () => {}, { name: 'Dismiss' });
    const refusal = html`<div class="card banner" role="alert"><div><p>${this.refusal}</p></div>${dismiss}</div>`;

    return html`
      ${this.inspect.surface()}
      <aside class="workbench" aria-label="Workbench" @click=${releaseFocus}>
        <section id="costs" class="card">${guard([this.revision], () => this.costs.view())}</section>
        <section id="graph" class="card">${this.graph.view()}</section>
        <div id="banners"><p class="hint">${this.hint()}</p>${this.refusal ? refusal : nothing}</div>
        <section id="timeline" class="card">${timelineBar(this, span, this.revision)}</section>
        <section id="panels" class="card" ?inert=${this.host.controller.seeking !== undefined}>${guard([this.revision], () => this.panelsView())}</section>
      </aside>`;
  }

  private hint(): TemplateResult {
    const locked = this.client.input.pointerMode === 'locked';
    return html`${locked ? html`<kbd>Tab</kbd> frees the mouse` : (this.inspect.hint ?? 'Click the picture to play')} · <kbd>F3</kbd> closes · <kbd>F4</kbd> edits the level`;
  }

  private panelsView(): TemplateResult {
    const { backend, adapterName, fallbackReason } = this.client.graphics;
    const tabs = [...this.builtIn, ...this.ofGame].map((panel) =>
      button(this, panel.title, () => this.show(panel === this.front ? undefined : panel), {
        pressed: panel === this.front,
      }),
    );
    const edit = button(this, 'Edit level', this.editLevel, { title: 'Open the level editor (F4)' });

    return html`
      <header>
        <div><h1>${BACKEND_TITLES[backend]}</h1>${edit}${button(this, '×', () => this.toggle(), { name: 'Close the workbench' })}</div>
        <p class="note">${adapterName}</p>
        ${fallbackReason ? html`<p class="note warning">${fallbackReason}</p>` : nothing}
      </header>
      <nav>${tabs}</nav>
      <div class="scroll" role="region" aria-label="${this.front?.title} panel" ?hidden=${!this.front}>${cache(this.front?.view())}</div>`;
  }
}
