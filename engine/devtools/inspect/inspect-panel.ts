// The Inspect panel: cheats and views of the world, what a click on the picture does, and the selected entity.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Cheat } from '../../client/presentation/debug-view.ts';
import type { FrameContext } from '../../client/presentation/view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { Slot } from '../../ecs/schedule.ts';
import type { Camera } from '../../render/scene/render-scene.ts';
import type { Bench, Panel } from '../overlay/bench.ts';
import { button, choice, matches, searchBox, toggle } from '../overlay/widgets.ts';
import { entityEditor } from './entity-editor.ts';
import { listEntities } from './entity-list.ts';
import { FreeCamera } from './free-camera.ts';
import { pickEntity, pickPlace, rayThrough } from './picking.ts';
import { Wireframes } from './wireframes.ts';

const MOST_LISTED = 100;
/** A press that moves further than this, in pixels, is a drag and not a click. */
const CLICK_SLACK = 4;

type Click = 'Play' | 'Pick' | 'Spawn';

function toolSlot(name: string, phase: string, run: (context: FrameContext) => void): Slot<FrameContext> {
  return { name, phase, system: { name, run }, enabled: true };
}

export class InspectPanel implements Panel {
  readonly title = 'Inspect';

  private readonly bench: Bench;
  private readonly wireframes: Wireframes;
  private readonly flight = toolSlot('freeCamera', 'camera', () => this.freeCamera?.fly());
  private camera: Camera | undefined;
  private freeCamera: FreeCamera | undefined;
  private click: Click = 'Pick';
  private prefab = '';
  private search = '';
  /** A reference, since ids are reused. */
  private selection = 0;
  private draggedPixels = 0;

  constructor(bench: Bench) {
    const drawing = toolSlot('wireframes', 'extract', (context) => {
      this.camera = context.scene.camera;
      this.wireframes.draw(context, bench.isShowing(this) ? this.selected : 0);
    });

    this.bench = bench;
    this.wireframes = new Wireframes(bench);
    this.flight.enabled = false;
    bench.session.runner.toolSystems.push(this.flight, drawing);
    bench.session.on('match', () => this.select(0));
  }

  /** What the mouse and keys do over the picture, unless they play the game. */
  get hint(): string | undefined {
    const click = this.bench.isShowing(this) ? this.click : 'Play';
    const hints = { Play: [], Pick: ['Click to pick'], Spawn: [`Click to spawn: ${this.prefab}`] }[click];

    return [...hints, ...(this.freeCamera ? ['Drag to look', 'W A S D Q E fly'] : [])].join(' · ') || undefined;
  }

  private get selected(): Entity {
    return this.bench.session.world.resolve(this.selection);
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
      @click=${(event: MouseEvent) => this.bench.act(() => this.onClick(event))}
      @contextmenu=${(event: Event) => event.preventDefault()}></div>`;
  }

  setFlying(on: boolean): void {
    this.freeCamera?.land();
    this.freeCamera = on && this.camera ? new FreeCamera(this.bench.session, this.camera) : undefined;
    this.flight.enabled = on;
  }

  view(): TemplateResult {
    const { bench, wireframes } = this;
    const prefabs = Object.keys(bench.session.game.sim.prefabs ?? {});
    if (!prefabs.includes(this.prefab)) this.prefab = prefabs[0] ?? '';

    const clickButton = (click: Click): TemplateResult =>
      button(bench, click, () => this.setClick(click), {
        pressed: this.click === click,
        disabled: click === 'Spawn' && !this.prefab,
        title: 'What a click on the picture does',
      });

    return html`
      <div class="switches">
        ${bench.debug.cheats?.map((cheat) => this.cheatSwitch(cheat))}
        ${toggle(bench, 'Free camera', this.freeCamera !== undefined, (on) => this.setFlying(on))}
        ${wireframes.all.map(({ label }) => toggle(bench, label, wireframes.shown.has(label), (on) => this.showWireframe(label, on)))}
      </div>
      <div class="row">
        ${clickButton('Play')}${clickButton('Pick')}${clickButton('Spawn')}
        ${this.prefab && choice(bench, 'Prefab', prefabs, this.prefab, (prefab) => this.setClick('Spawn', prefab))}
      </div>
      ${searchBox(bench, 'Search entities', (text) => this.find(text))}
      ${this.entities()}`;
  }

  private entities(): TemplateResult {
    const { bench, selected } = this;
    const { session } = bench;
    const all = listEntities(session.playthrough.match.world, bench.debug);
    const found = all.filter(({ entity, name, components }) =>
      matches(`#${entity} ${name} ${components}`, this.search),
    );

    const rows = found.slice(0, MOST_LISTED).map(({ entity, name, components }) => {
      const label = html`<span>${name}</span> <small>#${entity}</small>`;
      return button(bench, label, () => this.select(entity), {
        pressed: entity === selected,
        title: components.join('\n'),
      });
    });

    const heading = html`<h2><b>${all.find(({ entity }) => entity === selected)?.name} <small>#${selected}</small></b>
      ${button(bench, 'Despawn', () => session.editor.change({ kind: 'despawn', entity: selected }))}</h2>`;

    return html`
      <div class="entities" role="group" aria-label="Entities">${rows}</div>
      <p class="note">${found.length} of ${all.length} entities${found.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : ''}</p>
      ${selected ? html`${heading}${entityEditor(bench, selected)}` : nothing}`;
  }

  private cheatSwitch({ label, tuning, field, value }: Cheat): TemplateResult {
    const { session } = this.bench;

    return toggle(this.bench, label, session.world.tuning(tuning)[field] === value, (on) =>
      session.editor.change({
        kind: 'tuning',
        tuning: tuning.name,
        field,
        value: on ? value : tuning.numbers[field].initial,
      }),
    );
  }

  private onClick({ offsetX, offsetY, target }: MouseEvent): void {
    const { session, debug } = this.bench;
    const { clientWidth, clientHeight } = target as HTMLElement;
    if (!this.camera || this.draggedPixels > CLICK_SLACK || !this.bench.isShowing(this)) return;

    const ray = rayThrough(this.camera, offsetX, offsetY, clientWidth, clientHeight);
    if (this.click === 'Pick') this.select(pickEntity(session.world, debug, ray));
    if (this.click === 'Spawn')
      session.editor.change({ kind: 'spawn', prefab: this.prefab, at: pickPlace(session.world, debug, ray) });
  }

  private setClick(click: Click, prefab = this.prefab): void {
    this.click = click;
    this.prefab = prefab;
  }

  private find(text: string): void {
    this.search = text;
  }

  private select(entity: Entity): void {
    this.selection = this.bench.session.world.ref(entity);
    this.bench.session.redraw();
  }

  private showWireframe(label: string, on: boolean): void {
    if (on) this.wireframes.shown.add(label);
    else this.wireframes.shown.delete(label);
    this.bench.session.redraw();
  }
}
