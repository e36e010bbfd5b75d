// Gives each player at this page a pane, and draws all the panes as one picture. It loads when a second player joins.

import type { Renderer } from '../../render/renderer.ts';
import { RenderScene } from '../../render/scene/render-scene.ts';
import { SplitRenderer, type ViewArea } from '../../render/split-renderer.ts';
import type { Display } from '../graphics/display.ts';
import type { Input } from '../input/input.ts';
import type { FurtherView } from '../presentation/presentation.ts';
import type { Pane } from '../presentation/seat-view.ts';
import type { LocalPlayer } from '../seats/seating.ts';
import { splitPage } from './layout.ts';
import { createPaneElement } from './pane-element.ts';

export class SplitScreen {
  private readonly display: Display;
  private readonly first: Pane;
  /** A pane's lasting state may hold its input, so the two belong together. */
  private readonly panesByInput = new WeakMap<Input, Pane>();
  private panes: readonly Pane[];
  private areas: readonly ViewArea[] = [];
  private renderer: SplitRenderer | undefined;

  constructor(container: HTMLElement, first: Pane, display: Display) {
    this.display = display;
    this.first = first;
    this.panes = [first];

    new ResizeObserver(() => this.layOut()).observe(container);
  }

  /** Call before each frame, with the players other than the first. */
  arrange(players: readonly LocalPlayer[], isLive: boolean): FurtherView[] {
    const views = players.map(({ seat, input }) => ({
      seat,
      pane: this.paneOf(input),
      liveLook: isLive ? input.view : undefined,
    }));
    const panes = [this.first, ...views.map(({ pane }) => pane)];

    if (panes.length !== this.panes.length || panes.some((pane, index) => pane !== this.panes[index])) this.show(panes);
    return views;
  }

  /** The picture is drawn once the last pane has its scene. */
  draw(pane: Pane): void {
    const { panes, areas, display } = this;
    if (pane !== panes.at(-1)) return;
    if (panes.length === 1) return void display.draw(pane.scene);

    const views = panes.map(({ scene }, index) => ({ scene, area: areas[index] }));
    for (const { scene } of views) scene.tier = display.tier;
    display.draw(pane.scene, (renderer) => this.splitRendererOf(renderer).render(views));
  }

  private paneOf(input: Input): Pane {
    const known = this.panesByInput.get(input);
    if (known) return known;

    const pane: Pane = {
      page: { container: createPaneElement(), models: this.first.page.models, input },
      scene: new RenderScene(),
      lastingStates: new Map(),
      draw: () => this.draw(pane),
    };
    this.panesByInput.set(input, pane);
    return pane;
  }

  private show(panes: readonly Pane[]): void {
    for (const pane of this.panes) if (!panes.includes(pane)) pane.page.container.remove();
    this.first.page.container.after(...panes.slice(1).map(({ page }) => page.container));
    this.panes = panes;
    this.layOut();

    if (panes.length > 1) return;
    this.renderer?.dispose();
    this.renderer = undefined;
  }

  private layOut(): void {
    const { clientWidth, clientHeight } = this.first.page.container.parentElement as HTMLElement;
    this.areas = splitPage(this.panes.length, clientWidth / clientHeight || 1);

    for (const [index, { x, y, width, height }] of this.areas.entries()) {
      const { style, dataset } = this.panes[index].page.container;

      style.inset = [y, 1 - x - width, 1 - y - height, x].map((share) => `${share * 100}%`).join(' ');
      dataset.views = String(this.panes.length);
    }
  }

  /** A lost device is followed by a new renderer. */
  private splitRendererOf(renderer: Renderer): SplitRenderer {
    if (this.renderer?.whole === renderer) return this.renderer;

    this.renderer?.dispose();
    this.renderer = new SplitRenderer(renderer);
    return this.renderer;
  }
}
