// The Systems panel: the mod switches, and the schedule in order with a switch and the variants of each slot.

import { html, nothing, type TemplateResult } from 'lit-html';
import { PHASE_COLORS, type Phase } from '../profile/phases.ts';
import { button, choice, toggle } from '../workbench/widgets.ts';
import type { Panel, Workbench } from '../workbench/workbench.ts';
import { listMods, listSlots, type SlotInfo } from './declarations.ts';

const BASE = 'base';
const OFF = 'off';

export class SystemsPanel implements Panel {
  readonly title = 'Systems';
  private readonly workbench: Workbench;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
  }

  view(): TemplateResult {
    const slots = listSlots(this.workbench.host);
    const phases = [...new Set(slots.map(({ phase }) => phase as Phase))];

    const schedule = phases.map(
      (phase) => html`<div class="phase" style="--color:${PHASE_COLORS[phase]}"><small>${phase}</small>
        <div>${slots.filter((slot) => slot.phase === phase).map((slot) => this.slotRow(slot))}</div></div>`,
    );
    return html`<h2>Mods</h2>${this.mods()}<h2>Schedule</h2>${schedule}`;
  }

  private mods(): unknown {
    const { host } = this.workbench;
    const mods = listMods(host);
    const active = mods.filter((mod) => mod.active).map((mod) => mod.name);
    if (mods.length === 0) return html`<p class="note">This game lists no mods. Give some to defineSim.</p>`;

    return mods.map(({ name, about }) => {
      const set = (on: boolean): void =>
        host.change({ kind: 'mods', names: on ? [...active, name] : active.filter((each) => each !== name) });
      return html`<div class="mod">${toggle(this.workbench, name, active.includes(name), set)}<small>${about}</small></div>`;
    });
  }

  private slotRow({ name, enabled, claimedBy, choice: chosen, variants }: SlotInfo): TemplateResult {
    const { workbench } = this;
    const { host } = workbench;
    const choose = (choice: string | null): void => host.change({ kind: 'slot', slot: name, choice });
    const filledBy = chosen && chosen !== OFF ? chosen : (claimedBy ?? BASE);

    // A slot that was switched off here goes back to what the mods make of it. One that a mod disabled gets its base.
    const switchOn = (on: boolean): void => choose(on ? (chosen === OFF ? null : BASE) : OFF);

    return html`<div class="slot ${host.controller.fault?.system === name ? 'faulty' : ''} ${chosen ? 'changed' : ''}">
      ${toggle(workbench, name, enabled, switchOn)}
      ${chosen ? button(workbench, '↺', () => choose(null), { name: `Leave ${name} to the mods` }) : nothing}
      ${variants.length > 1 ? choice(workbench, `Variant of ${name}`, variants, filledBy, choose) : nothing}
    </div>`;
  }
}
