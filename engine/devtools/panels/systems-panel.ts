// The Systems panel: the mod switches.

import { html, type TemplateResult } from 'lit-html';
import type { Bench, Panel } from '../overlay/bench.ts';
import { toggle } from '../overlay/widgets.ts';

export class SystemsPanel implements Panel {
  readonly title = 'Systems';
  private readonly bench: Bench;

  constructor(bench: Bench) {
    this.bench = bench;
  }

  view(): TemplateResult {
    const { session } = this.bench;
    const active = session.options.mods ?? [];

    const mods = (session.game.sim.mods ?? []).map(({ name, about }) => {
      const set = (on: boolean): void =>
        session.setMods(on ? [...active, name] : active.filter((each) => each !== name));
      return html`<div class="mod">${toggle(this.bench, name, active.includes(name), set)}<small>${about}</small></div>`;
    });
    return html`<h2>Mods</h2>${mods}`;
  }
}
