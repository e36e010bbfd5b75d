// The form's rows for the values that a prefab declares.

import { html, type TemplateResult } from 'lit-html';
import type { LevelObject, Prefab, ValueShape, ValueType } from '../../../level/object.ts';
import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { button } from '../../workbench/widgets.ts';
import { tidy } from '../viewport/geometry/snap.ts';
import {
  colorControl,
  flagControl,
  menuControl,
  numberControl,
  type Property,
  shared,
  textControl,
  tripleControl,
} from './controls.ts';
import type { FormRows } from './form-rows.ts';
import { nameControl, type Picking } from './name-control.ts';
import { isArmed, toggleArmed } from './palette.ts';

/** "baseAt" is shown as "Base at". */
function labelOf(field: string): string {
  const words = field.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Where a further place of an object starts out, clear of it so that its handle can be seen. */
export function placeAbove({ at }: LevelObject): ReadonlyVec3 {
  return [at[0], tidy(at[1] + 3), at[2]];
}

/** The level has been checked, so each value is of its shape's type. */
function controlOf(shape: ValueShape, property: Property<unknown>, step: number): unknown {
  const { label, values, change } = property;

  if (shape.kind === 'number') return numberControl(property as Property<number>, shape);
  if (shape.kind === 'flag') return flagControl(property as Property<boolean>);
  if (shape.kind === 'color') return colorControl(property as Property<string | undefined>);
  if (shape.kind === 'text') return textControl(property as Property<string>);
  if (shape.kind !== 'choice') return tripleControl(property as Property<ReadonlyVec3>, { step, unit: 'm' });

  const options = shape.options.map((option) => [option, option] as const);
  return menuControl(label, options, shared(values as string[]), (option) => change(() => option));
}

/** A button for each kind of child, which arms the place tool. */
function childButtons({ shell, objects }: FormRows, field: string, prefabs: readonly Prefab[]): TemplateResult {
  const owner = { id: objects[0].id, field };
  const buttons = prefabs.map((prefab) =>
    button(shell, `+ ${prefab.name}`, () => toggleArmed(shell, prefab, owner), {
      name: `Add ${prefab.name} to ${field}`,
      pressed: isArmed(shell, prefab, owner),
    }),
  );
  return html`<span class="children">${buttons}</span>`;
}

/** Those that all these objects have. Children are added to one owner at a time. */
function sharedValues(objects: readonly LevelObject[]): [field: string, type: ValueType][] {
  const prefabs = [...new Set(objects.map(({ prefab }) => prefab))];

  return Object.entries(prefabs[0].values ?? {}).filter(
    ([field, { shape }]) =>
      (shape.kind !== 'objects' || objects.length === 1) &&
      prefabs.every(({ values }) => values?.[field]?.shape.kind === shape.kind),
  );
}

export function valueRows(rows: FormRows, picker: { picking: Picking | undefined }): TemplateResult[] {
  const step = rows.shell.snapping.grid || 0.1;

  return sharedValues(rows.objects).map(([field, { shape, initial, suggestion }]) => {
    const label = labelOf(field);
    const property = rows.property(label, [field], ({ values }) => values[field]);
    const unit = shape.kind === 'number' ? shape.unit : undefined;
    const control = (given: Property<unknown>): unknown => controlOf(shape, given, step);

    if (shape.kind === 'name') return rows.row(label, nameControl(rows, label, field, picker));
    if (shape.kind === 'objects') {
      return rows.row(label, childButtons(rows, field, shape.prefabs), String((property.values[0] as [])?.length ?? 0));
    }
    if (initial !== undefined) return rows.row(label, control(property), unit);

    return rows.row(
      label,
      rows.optional(property, (object) => suggestion ?? placeAbove(object), control),
      unit,
    );
  });
}
