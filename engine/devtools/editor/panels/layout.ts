// Lays out the editor's panels around the picture, and draws them again when something has changed.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { element } from '../../../client/shell/element.ts';
import { STYLES } from '../../workbench/styles.ts';
import { releaseFocus } from '../../workbench/widgets.ts';
import type { EditorShell } from '../shell.ts';
import { Banners } from './banners.ts';
import { Form } from './form.ts';
import { icon } from './icons.ts';
import { keyReference } from './key-reference.ts';
import { ObjectList } from './object-list.ts';
import { Palette } from './palette.ts';
import { problemsPanel, problemsSummary } from './problems-panel.ts';
import { EDITOR_STYLES, PAGE_STYLES } from './styles.ts';
import { toolbar } from './toolbar.ts';

type CardName = 'objects' | 'palette' | 'form' | 'problems' | 'runs';

export class EditorLayout {
  readonly element = element('div', { className: 'retake-editor' }, element('style', {}, PAGE_STYLES));
  readonly form: Form;

  private readonly root = this.element.attachShadow({ mode: 'open' });
  private readonly shell: EditorShell;
  private readonly objects: ObjectList;
  private readonly palette: Palette;
  private readonly banners: Banners;
  /** It changes during a drag, so it is written without drawing the panels. */
  private readonly hint = new Text();
  private readonly folded = new Set<CardName>();
  private isDrawDue = false;

  constructor(shell: EditorShell) {
    this.shell = shell;
    this.objects = new ObjectList(shell);
    this.palette = new Palette(shell);
    this.form = new Form(shell);
    this.banners = new Banners(shell);

    this.root.append(element('style', {}, STYLES, EDITOR_STYLES), shell.viewport.element);
    this.root.addEventListener('pointerdown', (event) => this.onPointerDown(event.target as Element), {
      capture: true,
    });
  }

  /** Any number of calls in one task draw once. */
  drawSoon(): void {
    if (!this.isDrawDue) queueMicrotask(() => this.draw());
    this.isDrawDue = true;
  }

  showHint(ofViewport: string): void {
    const { picking } = this.form;
    const text = picking ? `Click the object that is to be the ${picking.field} · Esc cancels` : ofViewport;

    if (this.hint.data !== text) this.hint.data = text;
  }

  /** Commits what has been typed, and gives the keyboard back to the editor. */
  finishTyping(): void {
    (this.root.activeElement as HTMLElement | null)?.blur();
  }

  /** Returns whether a value was waiting for an object. */
  stopPicking(): boolean {
    const { picking } = this.form;

    this.form.picking = undefined;
    return picking !== undefined;
  }

  search(): void {
    this.folded.delete('objects');
    this.draw();
    this.root.querySelector<HTMLInputElement>('#objects input')?.select();
  }

  togglePopup(popup: EditorShell['popup']): void {
    this.shell.popup = this.shell.popup === popup ? undefined : popup;
    this.drawSoon();
  }

  private onPointerDown(target: Element): void {
    if (!target.closest('.card')) this.finishTyping();
    if (this.shell.popup && !target.closest('.popup, .opener')) {
      this.finishTyping();
      this.togglePopup(undefined);
    }
  }

  private onClick(event: MouseEvent): void {
    releaseFocus(event);
    if ((event.target as Element).matches('.menu button')) this.togglePopup(undefined);
  }

  private draw(): void {
    this.form.followSelection();
    this.isDrawDue = false;
    this.element.inert = this.shell.isBuilding;
    render(this.view(), this.root);
    this.objects.revealSelection();
  }

  /** A panel that folds up to its title. */
  private card(name: CardName, title: string, extra: unknown, body: () => unknown): TemplateResult {
    const isOpen = !this.folded.has(name);
    const fold = (): void => this.shell.act(() => (isOpen ? this.folded.add(name) : this.folded.delete(name)));

    return html`<section id=${name} class="card panel ${isOpen ? 'open' : ''}" aria-label=${name}>
      <header>
        <h1><button type="button" aria-expanded=${isOpen} @click=${fold}>${icon('down')}<span>${title}</span></button></h1>
        ${extra}
      </header>
      ${isOpen ? body() : nothing}
    </section>`;
  }

  private view(): TemplateResult {
    const { shell, form } = this;
    const { document, runs, viewport } = shell;
    const runsView = (): TemplateResult =>
      html`<div class="scroll">${runs.view((target) => shell.act(() => viewport.focus(target)))}</div>`;

    return html`<aside class="editor" aria-label="Level editor" @click=${(event: MouseEvent) => this.onClick(event)}>
      <div id="toolbar">${toolbar(shell, (popup) => this.togglePopup(popup))}</div>
      <div id="left" class="column">
        ${this.card('objects', 'Objects', html`<small>${document.objects.length}</small>`, () => this.objects.view())}
        ${this.card('palette', 'Palette', nothing, () => this.palette.view())}
      </div>
      <div id="middle">
        <div id="messages">${this.banners.view()}</div>
        <p class="hint">${this.hint}</p>
      </div>
      <div id="right" class="column">
        ${this.card('form', form.title, form.actions(), () => form.view())}
        ${this.card('problems', 'Problems', problemsSummary(shell), () => problemsPanel(shell))}
        ${this.card('runs', 'Runs', nothing, runsView)}
      </div>
      ${shell.popup === 'keys' ? keyReference() : nothing}
    </aside>`;
  }
}
