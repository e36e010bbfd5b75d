// What every part of the workbench is given, and what a panel gives back.

import type { TemplateResult } from 'lit-html';
import type { Client } from '../../client/client.ts';
import type { DebugView } from '../../client/tools/debug-view.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';

export interface Workbench {
  readonly host: EngineHost;
  readonly client: Client;
  readonly debug: DebugView;
  /** Does what the user asked, shows why if it is refused, and brings the workbench up to date. */
  act(action: () => unknown): void;
  show(panel: Panel): void;
  isShowing(panel: Panel): boolean;
}

export interface Panel {
  readonly title: string;
  view(): TemplateResult;
}

/** Why time's controls are disabled, if they are. */
export function whyTimeIsFixed({ host }: Workbench): string | undefined {
  return host.room && 'An online match runs on for everyone. Export its replay, or leave the room.';
}
