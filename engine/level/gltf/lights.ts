// Turns the lights of `KHR_lights_punctual` into the values of the built-in `light`, `spot` and `sun`.

import * as v from 'valibot';
import { LIGHTS } from '../format/built-in.ts';
import type { Prefab } from '../object.ts';
import { RADIANS_PER_DEGREE } from '../reading/make-object.ts';
import { readValue } from '../reading/read-value.ts';
import { hexColor } from './blender-values.ts';
import { rounded } from './placement.ts';
import type { Report } from './report.ts';
import type { Properties, SceneNode } from './scene-nodes.ts';

/** What Blender's exporter multiplies by in its standard lighting mode. */
const LUMENS_PER_WATT = 683;
/** With that factor these are a lamp of 4 W and a sun of strength 0.03, so a file with none stronger lacks it. */
const MOST_UNITLESS = { point: 200, spot: 200, directional: 20 };
const UNITLESS_WARNING =
  'Its lights are so weak that they are taken to be exported as Unitless, which makes them 683 times as bright. ' +
  'Export with Lighting Mode Standard, and make one stronger if this warning stays.';
/** A lamp with no range of its own ends where it is this dim. */
const FAINTEST = 0.04;

const amount = v.pipe(v.number(), v.minValue(0));
const schema = v.object({
  type: v.picklist(['point', 'spot', 'directional']),
  color: v.optional(v.tuple([amount, amount, amount]), [1, 1, 1]),
  intensity: v.optional(amount, 1),
  range: v.nullish(amount),
  spot: v.nullish(
    v.object({ innerConeAngle: v.optional(amount, 0), outerConeAngle: v.optional(amount, Math.PI / 4) }),
    {},
  ),
});

const PREFABS = { point: LIGHTS.light, spot: LIGHTS.spot, directional: LIGHTS.sun };

export interface NodeLight {
  readonly prefab: Prefab;
  readonly values: Properties;
}

/** Within the limits of each value, and only those that the prefab has. */
function fitted({ values = {} }: Prefab, numbers: Record<string, number>): Properties {
  const entries = Object.entries(values).flatMap(([name, { shape }]) => {
    if (shape.kind !== 'number' || !(name in numbers)) return [];
    return [[name, Math.min(Math.max(rounded(numbers[name]), shape.min ?? 0), shape.max ?? Infinity)]];
  });
  return Object.fromEntries(entries);
}

/** A white surface comes out as bright as in Blender's render, where it gives back 1/π of the light that it gets. */
export function readLights(nodes: readonly SceneNode[], report: Report): Map<SceneNode, NodeLight> {
  const lights = nodes
    .filter(({ light }) => light !== undefined)
    .map((node) => {
      const blame = (path: readonly unknown[], problem: string): Error =>
        report.mistake(node, problem, ['light', ...path].join('.'));
      return { node, ...readValue(schema, node.light, blame) };
    });
  const isStandard = lights.some(({ type, intensity }) => intensity > MOST_UNITLESS[type]);
  const unit = Math.PI * (isStandard ? LUMENS_PER_WATT : 1);

  if (!isStandard && lights.some(({ intensity }) => intensity > 0)) report.warn(undefined, UNITLESS_WARNING);

  return new Map(
    lights.map(({ node, type, color, intensity, range, spot }) => {
      const prefab: Prefab = PREFABS[type];
      const numbers = fitted(prefab, {
        intensity: intensity / unit,
        range: range || Math.sqrt(intensity / unit / FAINTEST),
        angle: spot.outerConeAngle / RADIANS_PER_DEGREE,
        softness: 1 - spot.innerConeAngle / (spot.outerConeAngle || 1),
      });
      return [node, { prefab, values: { colour: hexColor(color), ...numbers } }];
    }),
  );
}
