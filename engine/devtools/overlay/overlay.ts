// The developer overlay: lays out its parts around the picture, keeps them fresh, and shares the pointer with the game.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { cache } from 'lit-html/directives/cache.js';
import { guard } from 'lit-html/directives/guard.js';
import { BACKEND_TITLES } from '../../client/graphics/graphics-error.ts';
import type { DebugView } from '../../client/presentation/debug-view.ts';
import type { Session } from '../../client/session.ts';
import { element } from '../../client/shell/element.ts';
import { InspectPanel } from '../inspect/inspect-panel.ts';
import { RetakePanel } from '../panels/retake-panel.ts';
import { PANEL_STYLES } from '../panels/styles.ts';
import { SystemsPanel } from '../panels/systems-panel.ts';
import { timelineBar } from '../panels/timeline-bar.ts';
import { TunePanel } from '../panels/tune-panel.ts';
import { CostTable } from '../profile/cost-table.ts';
import { FrameGraph } from '../profile/frame-graph.ts';
import { ProfilePanel } from '../profile/profile-panel.ts';
import { PROFILE_STYLES } from '../profile/styles.ts';
import type { Bench, Panel } from './bench.ts';
import { PAGE_STYLES, STYLES } from './styles.ts';
import { button } from './widgets.ts';

/** The graph and the timeline move smoothly enough at this pace. Figures change only as fast as they can be read. */
const MOVING_REFRESH_MS = 66;
const FIGURES_REFRESH_MS = 400;

/** A control that kept the focus after a click would be pressed again by the player's next jump. */
function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>('button, summary, [type="checkbox"]')?.blur();
}

export class Overlay implements Bench {
  readonly session: Session;
  debug: DebugView;

  private readonly host = element('div', { className: 'retake-overlay' }, element('style', {}, PAGE_STYLES));
  private readonly root = this.host.attachShadow({ mode: 'open' });
  private readonly costs: CostTable;
  private readonly profile: ProfilePanel;
  private readonly graph: FrameGraph;
  private readonly inspect: InspectPanel;
  private readonly retake: RetakePanel;
  private readonly panels: readonly Panel[];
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

  constructor(session: Session, debug: DebugView) {
    this.session = session;
    this.debug = debug;
    this.costs = new CostTable(this);
    this.profile = new ProfilePanel(this);
    this.graph = new FrameGraph(this, this.profile);
    this.inspect = new InspectPanel(this);
    this.retake = new RetakePanel(this);
    this.panels = [new SystemsPanel(this), this.profile, new TunePanel(this), this.inspect, this.retake];
    this.front = this.panels[0];

    this.root.append(element('style', {}, STYLES, PROFILE_STYLES, PANEL_STYLES));
    window.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    document.addEventListener('pointerlockchange', () => this.onLockChange());

    session.on('swap', () => this.act(() => this.reloadDebug()));
    session.on('fault', () => this.refresh());

    // The model viewer needs the whole screen.
    session.on('tool', () => session.runner.sideshow && this.withdraw());
  }

  toggle(): void {
    if (!this.host.isConnected) return void this.open();

    const { input, paused, outcome } = this.session;
    this.close();
    if (this.wasLocked && !paused && outcome === 'playing') void input.lock();
  }

  act(action: () => unknown): void {
    const refuse = (error: unknown): void => {
      this.refusal = error instanceof Error ? error.message : String(error);
    };

    this.refusal = '';
    try {
      const result = action();
      if (result instanceof Promise) result.catch(refuse).finally(() => this.refresh());
    } catch (error) {
      refuse(error);
    }
    this.refresh();
  }

  show(panel: Panel | undefined): void {
    this.front = panel;
    this.root.querySelector('#panels .scroll')?.scrollTo(0, 0);
    this.session.redraw();
  }

  isShowing(panel: Panel): boolean {
    return this.host.isConnected && panel === this.front;
  }

  /** The old debug view holds old declarations of components, which would undo a swap's changes to them. */
  private async reloadDebug(): Promise<void> {
    this.debug = {};
    this.debug = (await this.session.game.view.debug?.()) ?? {};
    this.session.redraw();
  }

  private open(): void {
    const { session } = this;

    this.wasLocked = session.input.pointerMode === 'locked';
    session.listeners.emit('tool', true);
    session.input.unlock();
    session.container.append(this.host);
    session.runner.afterFrame = (): void => this.afterFrame();
    session.redraw();
    this.profile.follow();
    this.refresh();
  }

  private close(): void {
    this.withdraw();
    this.session.listeners.emit('tool', false);
  }

  private withdraw(): void {
    this.host.remove();
    this.inspect.setFlying(false);
    this.session.runner.afterFrame = undefined;
    this.session.redraw();
  }

  /** Tab frees the pointer without the second's wait that browsers impose after Esc. */
  private onKey(event: KeyboardEvent): void {
    const { input, runner } = this.session;
    if (!this.host.isConnected || event.repeat || (event.code !== 'Escape' && event.code !== 'Tab')) return;

    const typedIn = this.root.querySelector<HTMLInputElement>('input:read-write:focus');
    if (input.pointerMode === 'locked') {
      event.preventDefault();
      input.unlock();
    } else if (event.code === 'Escape' && typedIn) {
      event.preventDefault();
      typedIn.dispatchEvent(new Event('cancel'));
      typedIn.blur();
    } else if (event.code === 'Escape' && runner.seeking) {
      event.preventDefault();
      runner.seeking.stop();
    } else if (event.code === 'Escape') {
      // Closing brings up a paused game's menu, which this same Esc must not dismiss.
      if (this.session.paused) event.preventDefault();
      this.close();
    }
  }

  /** A click on the picture takes the pointer, and means that the developer wants to play. */
  private onLockChange(): void {
    const { session } = this;

    if (this.host.isConnected && session.input.pointerMode === 'locked') {
      this.inspect.setFlying(false);
      if (session.paused) session.resume();
    }
    this.refresh();
  }

  private afterFrame(): void {
    const startMs = performance.now();

    this.profile.follow();
    if (this.session.paused || startMs - this.figuresAtMs >= FIGURES_REFRESH_MS) {
      this.profile.own.costMs = this.spentMs / Math.max(1, this.framesSeen);
      this.spentMs = 0;
      this.framesSeen = 0;
      this.refresh();
    } else if (startMs - this.movedAtMs >= MOVING_REFRESH_MS) {
      this.draw();
    }

    this.spentMs += performance.now() - startMs;
    this.framesSeen++;
  }

  private refresh(): void {
    this.revision++;
    this.figuresAtMs = performance.now();
    this.draw();
  }

  private draw(): void {
    if (!this.host.isConnected) return;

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
      <aside class="bench" aria-label="Workbench" @click=${releaseFocus}>
        <section id="costs" class="card">${guard([this.revision], () => this.costs.view())}</section>
        <section id="graph" class="card">${this.graph.view()}</section>
        <div id="banners"><p class="hint">${this.hint()}</p>${this.refusal ? refusal : nothing}</div>
        <section id="timeline" class="card">${timelineBar(this, span, this.revision)}</section>
        <section id="panels" class="card" ?inert=${this.session.runner.seeking !== undefined}>${guard([this.revision], () => this.panelsView())}</section>
      </aside>`;
  }

  private hint(): TemplateResult {
    const locked = this.session.input.pointerMode === 'locked';
    return html`${locked ? html`<kbd>Tab</kbd> frees the mouse` : (this.inspect.hint ?? 'Click the picture to play')} · <kbd>F3</kbd> closes`;
  }

  private panelsView(): TemplateResult {
    const { backend, adapterName, fallbackReason } = this.session.graphics;
    const tabs = this.panels.map((panel) =>
      button(this, panel.title, () => this.show(panel === this.front ? undefined : panel), {
        pressed: panel === this.front,
      }),
    );

    return html`
      <header>
        <div><h1>${BACKEND_TITLES[backend]}</h1>${button(this, '×', () => this.toggle(), { name: 'Close the overlay' })}</div>
        <p class="note">${adapterName}</p>
        ${fallbackReason ? html`<p class="note warning">${fallbackReason}</p>` : nothing}
      </header>
      <nav>${tabs}</nav>
      <div class="scroll" role="region" aria-label="${this.front?.title} panel" ?hidden=${!this.front}>${cache(this.front?.view())}</div>`;
  }
}
