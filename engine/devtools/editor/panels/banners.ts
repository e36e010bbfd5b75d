// What the editor has to say over the picture: a refusal, a result, restored work, or a conflict with the file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { button } from '../../workbench/widgets.ts';
import type { EditorShell } from '../shell.ts';

type Tone = 'refusal' | 'caution' | 'news';

function banner(tone: Tone, text: string, ...buttons: TemplateResult[]): TemplateResult {
  return html`<div class="card banner ${tone}" role=${tone === 'news' ? 'status' : 'alert'}><p>${text}</p>${buttons}</div>`;
}

export class Banners {
  private readonly shell: EditorShell;
  /** The text that came back from an earlier visit. Its banner stays until that is changed or the banner dismissed. */
  private restored: string | undefined;

  constructor(shell: EditorShell) {
    this.shell = shell;
    this.restored = shell.source.wasRestored ? shell.document.text : undefined;
  }

  view(): unknown[] {
    const { shell } = this;
    const { message, isBuilding, source } = shell;
    const dismiss = button(shell, '×', () => {}, { name: 'Dismiss' });

    return [
      this.aboutFile(),
      source.hasOffer ? this.offer() : nothing,
      source.warning ? banner('caution', source.warning) : nothing,
      source.otherDrafts.map((draft) =>
        banner(
          'caution',
          draft.about,
          button(shell, 'Download', () => draft.download()),
          button(shell, 'Discard', () => draft.discard()),
        ),
      ),
      message ? banner(message.isRefusal ? 'refusal' : 'news', message.text, dismiss) : nothing,
      isBuilding ? banner('news', 'Building the level…') : nothing,
    ];
  }

  private offer(): TemplateResult {
    const { shell } = this;
    const { source } = shell;

    return banner(
      'caution',
      'The match plays another version of this level. These are your own unsaved edits.',
      button(shell, "Take the match's", () => source.takeOffer(), { title: 'Undo brings yours back' }),
      button(shell, '×', () => source.declineOffer(), { name: 'Dismiss' }),
    );
  }

  private aboutFile(): unknown {
    const { shell } = this;
    const { source, document } = shell;
    const forget = (): void => {
      this.restored = undefined;
    };

    if (source.state === 'saved' || document.text !== this.restored) forget();

    const keepMine = button(shell, 'Keep mine', () => source.keepMine(), { title: 'The next save replaces the file' });

    if (source.fileMistake) {
      return banner(
        'caution',
        `The file has been changed elsewhere, and does not read. ${source.fileMistake}`,
        keepMine,
      );
    }
    if (source.state === 'conflict') {
      return banner(
        'caution',
        `${source.name} has been changed elsewhere, and you have unsaved edits.`,
        keepMine,
        button(shell, 'Take the file', () => source.revert()),
      );
    }
    if (this.restored === undefined) return nothing;

    return banner(
      'caution',
      'Your unsaved edits are back.',
      button(shell, 'Revert to the file', () => source.revert()),
      button(shell, '×', forget, { name: 'Dismiss' }),
    );
  }
}
