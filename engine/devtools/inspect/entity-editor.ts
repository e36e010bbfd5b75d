// Every field of one entity, live and editable.

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Component, Entity } from '../../ecs/component.ts';
import { withEnumName } from '../../ecs/fields.ts';
import type { FieldValue } from '../../sim/changes/change.ts';
import { formatNumber } from '../workbench/format.ts';
import { choice, field, parseNumber } from '../workbench/widgets.ts';
import type { Workbench } from '../workbench/workbench.ts';

const AXES = ['x', 'y', 'z', 'w'];

function fieldEditor(
  workbench: Workbench,
  entity: Entity,
  component: Component,
  name: string,
): TemplateResult | TemplateResult[] {
  const { host } = workbench;
  const title = `${component.name}.${name}`;
  const read = (): FieldValue => host.world.get(entity, component)[name] as FieldValue;
  const set = (value: FieldValue): void =>
    host.change({ kind: 'field', entity, component: component.name, field: name, value });
  const value = read();
  const declared = component.schema[name];

  if (declared.enum) {
    // A number that has no name is listed too, while the field holds it.
    const shown = String(withEnumName(declared, value));
    return choice(workbench, title, [...new Set([...Object.keys(declared.enum), shown])], shown, set);
  }
  if (typeof value === 'string') return field(workbench, title, value, set);
  if (typeof value === 'number')
    return field(workbench, title, formatNumber(value), (text) => set(parseNumber(title, text)));
  if (typeof value === 'boolean') {
    return html`<input type="checkbox" aria-label=${title} .checked=${live(value)} @change=${() => workbench.act(() => set(!value))}>`;
  }

  // The other parts are read again on entry, since the game may have moved on during the typing.
  return value.map((part, index) =>
    field(workbench, `${title}.${AXES[index]}`, formatNumber(Number(part.toFixed(3))), (text) =>
      set((read() as number[]).with(index, parseNumber(title, text))),
    ),
  );
}

export function entityEditor(workbench: Workbench, entity: Entity): unknown {
  const components = workbench.host.controller.match.world.componentsOf(entity);

  // Keyed, so that a half-typed value can never land in another entity or component.
  return repeat(
    components.sort((first, second) => first.name.localeCompare(second.name)),
    ({ name }) => `${entity} ${name}`,
    (component) => {
      const rows = Object.entries(component.schema).map(
        ([name, { unit }]) => html`<div class="property"><span title=${name}>${name} <small>${unit}</small></span>
          <div>${fieldEditor(workbench, entity, component, name)}</div></div>`,
      );
      return html`<details open><summary>${component.name}</summary>${rows}</details>`;
    },
  );
}
