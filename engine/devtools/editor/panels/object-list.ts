// The searchable list of a level's objects. Only the rows in sight are in the page, so thousands cost no more than ten.

import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { LevelObject } from '../../../level/object.ts';
import { matches } from '../../workbench/widgets.ts';
import { labelOf } from '../document/references.ts';
import type { EditorShell } from '../shell.ts';
import { searchField } from './search-field.ts';

export const ROW_PIXELS = 20;
/** Enough for the tallest list. */
const ROWS_DRAWN = 64;
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** The list that it is in is searched too, so that "joints" finds them all. */
function wordsOf({ name, prefab, path }: LevelObject): string {
  return `${name} ${prefab.name} ${path ? (path[0] === 'objects' ? '' : path[0]) : 'glTF'}`;
}

export class ObjectList {
  private readonly shell: EditorShell;
  private search = '';
  private rows: readonly LevelObject[] = [];
  private rowsOf: { objects: readonly LevelObject[]; search: string } | undefined;
  private box: HTMLElement | undefined;
  /** By id: where a range that Shift selects begins, and the row that the arrow keys move from. */
  private anchor: string | undefined;
  private current: string | undefined;
  private selectionSeen = '';

  constructor(shell: EditorShell) {
    this.shell = shell;
  }

  view(): TemplateResult {
    const { shell } = this;
    const rows = this.findRows();
    const selected = new Set(shell.document.selected.map(({ id }) => id));
    const first = Math.max(0, Math.min(Math.floor((this.box?.scrollTop ?? 0) / ROW_PIXELS), rows.length - ROWS_DRAWN));
    const current = this.indexOf(this.current);

    const search = searchField(shell, 'Search objects', this.search, {
      onInput: (text) => this.searchFor(text),
      onEnter: () => this.selectFound(),
    });

    return html`${search}
      <div class="objects scroll" role="listbox" aria-label="Objects" aria-multiselectable="true" tabindex="0"
        aria-activedescendant=${current < 0 ? nothing : `row-${current}`} ${ref(this.keepBox)}
        @scroll=${() => shell.refresh()} @keydown=${(event: KeyboardEvent) => this.onKey(event)}
        @pointerleave=${() => this.hover(undefined)}>
        <div style="height:${rows.length * ROW_PIXELS}px;padding-top:${first * ROW_PIXELS}px">
          ${rows.slice(first, first + ROWS_DRAWN).map((object, index) => this.row(object, first + index, selected))}
        </div>
        ${rows.length === 0 ? html`<p class="note">No object matches.</p>` : nothing}
      </div>`;
  }

  /** Scrolls to what has been selected elsewhere. Call it once the view is in the page. */
  revealSelection(): void {
    const ids = this.shell.document.selected.map(({ id }) => id);
    const selection = ids.join('\n');
    if (selection === this.selectionSeen) return;

    this.selectionSeen = selection;
    if (!ids.includes(this.current ?? '')) this.current = ids.at(-1);
    if (!ids.includes(this.anchor ?? '')) this.anchor = this.current;

    const { box } = this;
    const top = this.indexOf(this.current) * ROW_PIXELS;
    if (box && top >= 0) box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_PIXELS - box.clientHeight));
  }

  private readonly keepBox = (box?: Element): void => {
    this.box = box as HTMLElement | undefined;
  };

  private findRows(): readonly LevelObject[] {
    const { search } = this;
    const { objects } = this.shell.document;

    if (this.rowsOf?.objects !== objects || this.rowsOf.search !== search) {
      this.rows = search ? objects.filter((object) => matches(wordsOf(object), search)) : objects;
      this.rowsOf = { objects, search };
    }
    return this.rows;
  }

  private indexOf(id: string | undefined): number {
    return this.rows.findIndex((object) => object.id === id);
  }

  private row(object: LevelObject, index: number, selected: ReadonlySet<string>): TemplateResult {
    const { shell } = this;
    const { id, name, prefab, path, at } = object;
    const depth = Math.max(0, (path?.length ?? 0) / 2 - 1);
    const detail = name ? prefab.name : at.map(Math.round).join(' ');

    return html`<div id="row-${index}" role="option" aria-selected=${selected.has(id)} style="--depth:${depth}"
      aria-posinset=${index + 1} aria-setsize=${this.rows.length} class=${prefab.marker ? 'marker' : ''}
      @click=${(event: MouseEvent) => shell.answerPick(object) || shell.act(() => this.choose(index, event))}
      @dblclick=${() => shell.act(() => shell.viewport.focus([object]))} @pointerenter=${() => this.hover(id)}>
      <span>${labelOf(object)}</span>${path ? html`<small>${detail}</small>` : html`<small class="tag">glTF</small>`}
    </div>`;
  }

  private hover(id: string | undefined): void {
    this.shell.scene.hovered = id;
    this.shell.client.redraw();
  }

  private searchFor(text: string): void {
    this.search = text;
    this.box?.scrollTo(0, 0);
  }

  private selectFound(): void {
    const { document, viewport } = this.shell;
    if (!this.search || this.rows.length === 0) return;

    document.select(this.rows.map(({ id }) => id));
    viewport.focus(this.rows);
  }

  private choose(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { document } = this.shell;
    const { id } = this.rows[index];
    const selected = document.selected.map((object) => object.id);
    const anchor = this.indexOf(this.anchor);

    this.current = id;
    if (shiftKey && anchor >= 0) {
      document.select(this.rows.slice(Math.min(anchor, index), Math.max(anchor, index) + 1).map((row) => row.id));
      return;
    }

    this.anchor = id;
    if (!ctrlKey && !metaKey) document.select([id]);
    else document.select(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
  }

  private onKey(event: KeyboardEvent): void {
    const { shell, rows } = this;
    const step = KEY_STEPS[event.code];
    if (rows.length === 0 || (!step && event.key !== 'Enter')) return;

    event.preventDefault();
    shell.act(() => {
      if (step) this.choose(Math.max(0, Math.min(rows.length - 1, this.indexOf(this.current) + step)), event);
      else shell.viewport.focus(shell.document.selected);
    });
  }
}
