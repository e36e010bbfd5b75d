// A panel that the game has declared in its `DebugView`.

import { html, nothing, type TemplateResult } from 'lit-html';
import { element } from '../../client/shell/element.ts';
import type { DebugPanel } from '../../client/tools/debug-view.ts';
import type { Panel, Workbench } from './workbench.ts';

export class GamePanel implements Panel {
  readonly title: string;

  private readonly workbench: Workbench;
  private readonly declared: DebugPanel;
  private readonly root = element('div');
  private mounted: { readonly update: (() => void) | undefined } | undefined;

  constructor(workbench: Workbench, declared: DebugPanel) {
    this.title = declared.title;
    this.workbench = workbench;
    this.declared = declared;
  }

  /** A panel's mistake must not take the workbench or the game down with it. */
  view(): TemplateResult {
    let failure = '';

    try {
      this.update();
    } catch (error) {
      failure = `The panel "${this.title}" failed: ${error instanceof Error ? error.message : error}`;
    }
    return html`${failure ? html`<p class="warning" role="alert">${failure}</p>` : nothing}${this.root}`;
  }

  private update(): void {
    const { workbench, declared, root } = this;

    // After a swap, its code is outdated and must not run while the new panel loads.
    if (!workbench.debug.panels?.includes(declared)) return;

    if (!this.mounted) {
      root.replaceChildren();
      this.mounted = { update: declared.mount(root, workbench.host) };
    }
    this.mounted.update?.();
  }
}
