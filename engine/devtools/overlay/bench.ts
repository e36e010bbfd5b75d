// What every part of the overlay is given, and what a panel gives back.

import type { TemplateResult } from 'lit-html';
import type { DebugView } from '../../client/presentation/debug-view.ts';
import type { Session } from '../../client/session.ts';

export interface Bench {
  readonly session: Session;
  readonly debug: DebugView;
  /** Does what the user asked, shows why if it is refused, and brings the overlay up to date. */
  act(action: () => unknown): void;
  show(panel: Panel): void;
  isShowing(panel: Panel): boolean;
}

export interface Panel {
  readonly title: string;
  view(): TemplateResult;
}
