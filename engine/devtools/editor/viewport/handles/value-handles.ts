// The handles of an object's radii, and of those of its sizes that are not its own box. Each stays centred on it.

import type { LevelObject, NumberHints } from '../../../../level/object.ts';
import { clamp } from '../../../../math/scalar.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES } from '../../scene/volumes.ts';
import { byAxis } from '../geometry/box.ts';
import { inMetres, snappedChange } from '../geometry/snap.ts';
import { alongLine } from '../geometry/tracking.ts';
import { vectorsOf, withValue } from '../geometry/transforms.ts';
import type { View } from '../geometry/view.ts';
import type { Pointer } from '../pointer.ts';
import { AXIS_NAMES, type Drag, type Handle, type Outcome } from './handle.ts';

/** The handle of a radius that leaves the picture is drawn at this share of its width from the object. */
const WIDEST_SHARE = 0.2;

/** A value that follows how far from the object its handle is. */
interface Extent {
  readonly name: string;
  readonly label: string;
  readonly direction: ReadonlyVec3;
  readonly length: number;
  readonly hints: NumberHints;
  /** How much the length grows when the handle moves by a metre. */
  readonly gain: number;
  toValue(length: number): unknown;
}

function extentsOf(view: View, object: LevelObject): Extent[] {
  const radii = Object.entries(object.prefab.values ?? {}).flatMap(([name, { shape }]): Extent[] => {
    const length = object.values[name];
    if (shape.kind !== 'number' || !shape.isRadius || typeof length !== 'number') return [];
    return [{ name, label: name, direction: view.direction(AXES[0]), length, hints: shape, gain: 1, toValue: Number }];
  });

  const sizes = vectorsOf(object, 'size')
    .slice(object.prefab.marker ? 1 : 0)
    .flatMap(([name, size]) =>
      AXES.map(
        (direction, axis): Extent => ({
          name,
          label: `${name}.${AXIS_NAMES[axis]}`,
          direction: Vec3.rotated(direction, object.rotation),
          length: size[axis],
          hints: {},
          gain: 2,
          toValue: (length) => byAxis((other) => (other === axis ? length : size[other])),
        }),
      ),
    );

  // Every other radius points left, so that two of one length can both be held.
  const apart = radii.map((each, index) => ({ ...each, direction: Vec3.scaled(each.direction, index % 2 ? -1 : 1) }));
  return [...apart, ...sizes];
}

function dragExtent(object: LevelObject, extent: Extent, held: ReadonlyVec3, pressed: Pointer): Drag {
  const { min = 0, max = Infinity, whole } = extent.hints;
  const along = ({ view, pixel }: Pointer): number => alongLine(view, held, extent.direction, pixel);
  const start = along(pressed);

  return {
    label: `Change ${extent.name}`,
    to(pointer): Outcome {
      const step = whole ? Math.ceil(pointer.grid) : pointer.grid;
      const change = snappedChange((along(pointer) - start) * extent.gain, step, extent.length);
      const length = clamp(extent.length + change, min, max);

      return {
        objects: [withValue(object, extent.name, extent.toValue(length))],
        readout: `${extent.label} ${inMetres(length)}`,
      };
    },
  };
}

export function valueHandles(view: View, object: LevelObject): Handle[] {
  if (!view.isAhead(object.at)) return [];

  return extentsOf(view, object).flatMap((extent): Handle[] => {
    const distance = extent.length / extent.gain;
    const shown = Math.min(distance, WIDEST_SHARE * view.width * view.metresPerPixel(object.at));
    const held = Vec3.moved(object.at, extent.direction, shown);
    if (!view.isAhead(held)) return [];

    return [
      {
        name: `value-${extent.label}`,
        color: 'value',
        shape: 'square',
        grip: view.pixelOf(held),
        line: view.lineOf(object.at, held),
        label: extent.label,
        does: `change "${extent.name}"`,
        begin: (pressed) => dragExtent(object, extent, held, pressed),
      },
    ];
  });
}
