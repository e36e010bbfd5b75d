// The prefabs that can be placed, with their pictures. A click arms the place tool.

import { html, nothing, type TemplateResult } from 'lit-html';
import { isSamePrefab } from '../../../level/format/prefab.ts';
import type { Prefab } from '../../../level/object.ts';
import { button, matches } from '../../workbench/widgets.ts';
import type { Owner } from '../document/level-document.ts';
import type { EditorShell } from '../shell.ts';
import { prefabGroups } from './prefab-groups.ts';
import { searchField } from './search-field.ts';

export function isArmed({ tool }: EditorShell, prefab: Prefab, owner?: Owner): boolean {
  return tool.kind === 'place' && isSamePrefab(tool.prefab, prefab) && tool.owner?.field === owner?.field;
}

/** Arms the place tool, or puts it away if it has this prefab already. */
export function toggleArmed(shell: EditorShell, prefab: Prefab, owner?: Owner): void {
  shell.tool = isArmed(shell, prefab, owner) ? { kind: 'move' } : { kind: 'place', prefab, owner };
}

export class Palette {
  private readonly shell: EditorShell;
  private search = '';

  constructor(shell: EditorShell) {
    this.shell = shell;
  }

  view(): TemplateResult {
    const { shell } = this;
    const groups = this.found();

    const search = searchField(shell, 'Search prefabs', this.search, {
      onInput: (text) => {
        this.search = text;
      },
      onEnter: () => this.armBest(),
    });

    const grids = groups.map(
      ([title, prefabs]) => html`<h2>${title}</h2>
        <div class="tiles" role="group" aria-label=${title}>${prefabs.map((prefab) => this.tile(prefab))}</div>`,
    );
    return html`${search}
      <div class="scroll">${groups.length > 0 ? grids : html`<p class="note">No prefab matches.</p>`}</div>`;
  }

  private found(): [title: string, prefabs: Prefab[]][] {
    return Object.entries(prefabGroups(this.shell.document.level))
      .map(([title, prefabs]): [string, Prefab[]] => [
        title,
        prefabs.filter(({ name, about = '' }) => matches(`${name} ${about} ${title}`, this.search)),
      ])
      .filter(([, prefabs]) => prefabs.length > 0);
  }

  private armBest(): void {
    const found = this.found().flatMap(([, prefabs]) => prefabs);
    const prefab = found.find(({ name }) => name.toLowerCase() === this.search.trim().toLowerCase()) ?? found[0];

    if (prefab && this.search) this.shell.tool = { kind: 'place', prefab };
  }

  private tile(prefab: Prefab): TemplateResult {
    const { shell } = this;
    const { name, about } = prefab;
    const url = shell.thumbnails.urlOf(prefab);
    const face = html`<i>${url ? html`<img src=${url} alt="" draggable="false">` : nothing}</i><span>${name}</span>`;

    return button(shell, face, () => toggleArmed(shell, prefab), {
      title: about ? `${name}: ${about}` : name,
      pressed: isArmed(shell, prefab),
    });
  }
}
