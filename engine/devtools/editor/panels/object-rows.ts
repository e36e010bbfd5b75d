// The form's rows for what objects of any prefab have: name, place, angles, scale, tint, mass and travel.

import { html, nothing, type TemplateResult } from 'lit-html';
import { circuitOf } from '../../../client/level/lights.ts';
import type { LevelObject } from '../../../level/object.ts';
import {
  colorControl,
  menuControl,
  numberControl,
  type Property,
  shared,
  textControl,
  tripleControl,
} from './controls.ts';
import type { FormRows } from './form-rows.ts';
import { alternativesOf } from './prefab-groups.ts';
import { placeAbove } from './value-rows.ts';

const FIRST_MASS = 10;
const FIRST_TRAVEL_SECONDS = 4;
const ANGLE_LABELS = { turn: 'Turn', pitch: 'Pitch', roll: 'Roll' } as const;

function prefabRow(rows: FormRows): unknown {
  const { objects, shell } = rows;
  const { document } = shell;
  const isOneList = shared(objects.map(({ path, prefab }) => `${path?.slice(0, -1)} ${!prefab.marker}`)) !== undefined;
  const prefabs = isOneList ? alternativesOf(document, objects[0]) : [];
  if (prefabs.length < 2) return nothing;

  const names = prefabs.map(({ name }) => name).sort();
  const choose = (chosen: string): boolean =>
    rows.attempt('Prefab', () => document.replacePrefab(prefabs.filter(({ name }) => name === chosen)[0]));

  const chosen = shared(objects.map(({ prefab }) => prefab.name));
  return rows.row(
    'Prefab',
    menuControl(
      'Prefab',
      names.map((name) => [name, name]),
      chosen,
      choose,
    ),
  );
}

function angleRows(rows: FormRows): TemplateResult[] {
  const tilts = rows.objects.every(({ prefab }) => !prefab.marker || prefab.tilts);
  const look = { step: rows.shell.snapping.angle || 1, unit: '°' };

  return (tilts ? (['turn', 'pitch', 'roll'] as const) : (['turn'] as const)).map((angle) => {
    const label = ANGLE_LABELS[angle];
    return rows.row(
      label,
      numberControl(
        rows.property(label, [angle], (object) => object[angle]),
        look,
      ),
      '°',
    );
  });
}

/** An object cannot do without the mass that its prefab has. */
function massRow(rows: FormRows): TemplateResult {
  const mass = rows.property('Mass', ['mass'], ({ body }) => (body.type === 'dynamic' ? body.mass : undefined));
  const control = (given: typeof mass): unknown => numberControl(given as Property<number>, { min: 0.1, unit: 'kg' });
  const isAlwaysLoose = rows.objects.every(({ prefab, body }) => prefab.mass && body.type === 'dynamic');

  return rows.row('Mass', isAlwaysLoose ? control(mass) : rows.optional(mass, () => FIRST_MASS, control), 'kg');
}

function travelRows(rows: FormRows, step: number): TemplateResult {
  const suggest = (object: LevelObject): LevelObject['move'] => ({
    to: placeAbove(object),
    seconds: FIRST_TRAVEL_SECONDS,
  });
  const move = rows.property('Platform', ['move'], (object) => object.move);
  const to = rows.property('Travels to', ['move', 'to'], (object) => object.move?.to ?? object.at);
  const seconds = rows.property('Takes', ['move', 'seconds'], (object) => object.move?.seconds ?? 0);

  const details = [
    rows.row(to.label, tripleControl(to, { step, unit: 'm' })),
    rows.row(seconds.label, numberControl(seconds, { min: 0.5, step: 0.5, unit: 's' }), 's'),
  ];
  return html`${rows.row(move.label, rows.optional(move, suggest))}${move.values.every(Boolean) ? details : nothing}`;
}

function isLit({ prefab }: LevelObject, { shell }: FormRows): boolean {
  const materials = shell.scene.modelOf(prefab)?.materials ?? [];
  return Boolean(prefab.lights?.length) || materials.some(({ emissive }) => emissive.some(Boolean));
}

function solidRows(rows: FormRows, step: number): TemplateResult {
  const scale = rows.property('Scale', ['scale'], (object) => object.scale);
  const tint = rows.property('Tint', ['tint'], (object) => object.tint);
  const circuit = rows.property('Circuit', ['circuit'], circuitOf);
  // A prefab may have a value of that name, and with it a row.
  const isWired =
    rows.objects.every((object) => circuitOf(object) || isLit(object, rows)) &&
    !rows.objects.some(({ prefab }) => prefab.values?.circuit);
  const travels = rows.objects.some(({ move }) => move);

  return html`${rows.row(scale.label, tripleControl(scale, { min: 0.01, step: 0.1 }))}
    ${rows.row(tint.label, colorControl(tint))}${isWired ? rows.row(circuit.label, textControl(circuit)) : nothing}
    ${travels ? nothing : massRow(rows)}${travelRows(rows, step)}`;
}

export function objectRows(rows: FormRows): TemplateResult {
  const { objects, shell } = rows;
  const step = shell.snapping.grid || 0.1;
  const name = rows.property('Name', ['name'], (object) => object.name);
  const at = rows.property('Place', ['at'], (object) => object.at);
  const hasStart = objects.some(({ id }) => id === shell.document.level.start.id);

  return html`${hasStart ? nothing : rows.row(name.label, textControl(name))}${prefabRow(rows)}
    ${rows.row(at.label, tripleControl(at, { step, unit: 'm' }), 'm')}${angleRows(rows)}
    ${objects.some(({ prefab }) => prefab.marker) ? nothing : solidRows(rows, step)}`;
}
