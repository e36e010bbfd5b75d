// The Inspect panel: cheats and views of the world, what a click on the picture does, and the selected entity.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { FrameContext } from '../../client/presentation/view.ts';
import type { Cheat } from '../../client/tools/debug-view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { Slot } from '../../ecs/schedule.ts';
import type { Camera } from '../../render/scene/render-scene.ts';
import { addToolSystem } from '../workbench/tool-system.ts';
import { button, choice, matches, searchBox, toggle } from '../workbench/widgets.ts';
import type { Panel, Workbench } from '../workbench/workbench.ts';
import { entityEditor } from './entity-editor.ts';
import { listEntities } from './entity-list.ts';
import { FreeCamera } from './free-camera.ts';
import { pickEntity, pickPlace, rayThrough } from './picking.ts';
import { Wireframes } from './wireframes.ts';

const MOST_LISTED = 100;
/** A press that moves further than this, in pixels, is a drag and not a click. */
const CLICK_SLACK = 4;

type Click = 'Play' | 'Pick' | 'Spawn';

export class InspectPanel implements Panel {
  readonly title = 'Inspect';

  private readonly workbench: Workbench;
  private readonly wireframes: Wireframes;
  private readonly freeCameraSlot: Slot<FrameContext>;
  private camera: Camera | undefined;
  /** Where that camera's picture is: on a split screen, the first view. */
  private picture: HTMLElement | undefined;
  private freeCamera: FreeCamera | undefined;
  private click: Click = 'Pick';
  private prefab = '';
  private search = '';
  /** A reference, since ids are reused. */
  private selection = 0;
  private draggedPixels = 0;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
    this.wireframes = new Wireframes(workbench);
    this.freeCameraSlot = addToolSystem(workbench.host, 'freeCamera', 'camera', () => this.freeCamera?.fly());
    this.freeCameraSlot.enabled = false;

    addToolSystem(workbench.host, 'wireframes', 'extract', (context) => {
      this.camera = context.scene.camera;
      this.picture = context.container;
      this.wireframes.draw(context, workbench.isShowing(this) ? this.selected : 0);
    });
    workbench.client.on('match', () => this.select(0));
  }

  /** What the mouse and keys do over the picture, unless they play the game. */
  get hint(): string | undefined {
    const click = this.workbench.isShowing(this) ? this.click : 'Play';
    const hints = { Play: [], Pick: ['Click to pick'], Spawn: [`Click to spawn: ${this.prefab}`] }[click];

    return [...hints, ...(this.freeCamera ? ['Drag to look', 'W A S D Q E fly'] : [])].join(' · ') || undefined;
  }

  private get selected(): Entity {
    return this.workbench.host.world.resolve(this.selection);
  }

  /** Covers the picture while the game should not have the mouse. */
  surface(): unknown {
    if (!this.hint) return nothing;

    const press = (event: PointerEvent): void => {
      this.draggedPixels = 0;
      (event.target as Element).setPointerCapture(event.pointerId);
    };
    const move = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (buttons === 0) return;
      this.draggedPixels += Math.abs(movementX) + Math.abs(movementY);
      this.freeCamera?.turn(movementX, movementY);
    };

    return html`<div class="surface" @pointerdown=${press} @pointermove=${move}
      @click=${(event: MouseEvent) => this.workbench.act(() => this.onClick(event))}
      @contextmenu=${(event: Event) => event.preventDefault()}></div>`;
  }

  setFlying(on: boolean): void {
    this.freeCamera?.dispose();
    this.freeCamera = on && this.camera ? new FreeCamera(this.workbench.client, this.camera) : undefined;
    this.freeCameraSlot.enabled = on;
  }

  view(): TemplateResult {
    const { workbench, wireframes } = this;
    const prefabs = Object.keys(workbench.host.game.sim.prefabs ?? {});
    if (!prefabs.includes(this.prefab)) this.prefab = prefabs[0] ?? '';

    const clickButton = (click: Click): TemplateResult =>
      button(workbench, click, () => this.setClick(click), {
        pressed: this.click === click,
        disabled: click === 'Spawn' && !this.prefab,
        title: 'What a click on the picture does',
      });

    return html`
      <div class="switches">
        ${workbench.debug.cheats?.map((cheat) => this.cheatSwitch(cheat))}
        ${toggle(workbench, 'Free camera', this.freeCamera !== undefined, (on) => this.setFlying(on))}
        ${wireframes.all.map(({ label }) => toggle(workbench, label, wireframes.shown.has(label), (on) => this.showWireframe(label, on)))}
      </div>
      <div class="row">
        ${clickButton('Play')}${clickButton('Pick')}${clickButton('Spawn')}
        ${this.prefab && choice(workbench, 'Prefab', prefabs, this.prefab, (prefab) => this.setClick('Spawn', prefab))}
      </div>
      ${searchBox(workbench, 'Search entities', (text) => this.find(text))}
      ${this.entities()}`;
  }

  private entities(): TemplateResult {
    const { workbench, selected } = this;
    const { host } = workbench;
    const all = listEntities(host.controller.match.world, workbench.debug);
    const found = all.filter(({ entity, name, components }) =>
      matches(`#${entity} ${name} ${components}`, this.search),
    );

    const rows = found.slice(0, MOST_LISTED).map(({ entity, name, components }) => {
      const label = html`<span>${name}</span> <small>#${entity}</small>`;
      return button(workbench, label, () => this.select(entity), {
        pressed: entity === selected,
        title: components.join('\n'),
      });
    });

    const heading = html`<h2><b>${all.find(({ entity }) => entity === selected)?.name} <small>#${selected}</small></b>
      ${button(workbench, 'Despawn', () => host.change({ kind: 'despawn', entity: selected }))}</h2>`;

    return html`
      <div class="entities" role="group" aria-label="Entities">${rows}</div>
      <p class="note">${found.length} of ${all.length} entities${found.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : ''}</p>
      ${selected ? html`${heading}${entityEditor(workbench, selected)}` : nothing}`;
  }

  private cheatSwitch({ label, tuning, field, value }: Cheat): TemplateResult {
    const { host } = this.workbench;

    return toggle(this.workbench, label, host.world.tuning(tuning)[field] === value, (on) =>
      host.change({
        kind: 'tuning',
        tuning: tuning.name,
        field,
        value: on ? value : tuning.numbers[field].initial,
      }),
    );
  }

  private onClick({ clientX, clientY }: MouseEvent): void {
    const { host, debug } = this.workbench;
    if (!this.camera || !this.picture || this.draggedPixels > CLICK_SLACK || !this.workbench.isShowing(this)) return;

    const { left, top, right, bottom, width, height } = this.picture.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;

    const ray = rayThrough(this.camera, clientX - left, clientY - top, width, height);
    if (this.click === 'Pick') this.select(pickEntity(host.world, debug, ray));
    if (this.click === 'Spawn')
      host.change({ kind: 'spawn', prefab: this.prefab, at: pickPlace(host.world, debug, ray) });
  }

  private setClick(click: Click, prefab = this.prefab): void {
    this.click = click;
    this.prefab = prefab;
  }

  private find(text: string): void {
    this.search = text;
  }

  private select(entity: Entity): void {
    this.selection = this.workbench.host.world.ref(entity);
    this.workbench.client.redraw();
  }

  private showWireframe(label: string, on: boolean): void {
    if (on) this.wireframes.shown.add(label);
    else this.wireframes.shown.delete(label);
    this.workbench.client.redraw();
  }
}
