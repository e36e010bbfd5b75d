// A panel that the game has declared in its `DebugView`.

import { html, nothing, type TemplateResult } from 'lit-html';
import { element } from '../../client/shell/element.ts';
import type { DebugPanel } from '../../client/tools/debug-view.ts';
import type { ToolHost } from '../../client/tools/tool-host.ts';
import type { Panel } from './workbench.ts';

export class GamePanel implements Panel {
  readonly title: string;

  private readonly root = element('div');
  private update: () => void;

  /** It is mounted when it is first shown. */
  constructor(declared: DebugPanel, host: ToolHost) {
    this.title = declared.title;
    this.update = (): void => {
      this.root.replaceChildren();
      this.update = declared.mount(this.root, host) ?? ((): void => {});
      this.update();
    };
  }

  view(): TemplateResult {
    return html`${this.tryUpdate()}${this.root}`;
  }

  /** A panel's mistake must not take the workbench or the game down with it. */
  private tryUpdate(): unknown {
    try {
      this.update();
      return nothing;
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      return html`<p class="warning" role="alert">The panel "${this.title}" failed: ${message}</p>`;
    }
  }
}
