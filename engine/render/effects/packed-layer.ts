// A particle layer as numbers, with its defaults filled in. Layers as written come in many object shapes, and
// reading fractions from those allocates for every particle in every frame.

import { type ParticleLayer, SHAPES, type Shape } from './styles.ts';

/** A sprite's look is its shape's number plus one of these. */
export const BLEND_LOOKS = { additive: 0, lit: 16, emissive: 32 } as const;

/** How a sprite's quad is turned. */
export const FACING_CAMERA = 0;
export const STRETCHED = 1;
export const FLAT = 2;

/** Keeps the closed form of the motion from dividing by zero. */
const MIN_DRAG = 0.01;

export class PackedLayer {
  readonly look: number;
  readonly placing: number;
  readonly color: Float32Array;
  readonly endColor: Float32Array;
  readonly radius: Float32Array;
  /** The rest of the numbers, in the order of the constants below. */
  readonly values: Float32Array;

  constructor(layer: ParticleLayer) {
    const { blend = 'additive', opacity = 1, fadeIn = 0, gravity = 0, drag = 0, spin = 0, stretchSeconds = 0 } = layer;
    if (!Object.hasOwn(BLEND_LOOKS, blend)) {
      throw new Error(`Unknown particle blend "${blend}". The blends are ${Object.keys(BLEND_LOOKS).join(', ')}.`);
    }

    this.look = shapeNumber(layer.shape) + BLEND_LOOKS[blend];
    this.placing = layer.flat ? FLAT : stretchSeconds > 0 ? STRETCHED : FACING_CAMERA;
    this.color = Float32Array.from(layer.color);
    this.endColor = Float32Array.from(layer.endColor ?? layer.color);
    this.radius = Float32Array.from(layer.radius);
    this.values = Float32Array.of(
      opacity,
      fadeIn,
      layer.flat ? 0 : gravity,
      Math.max(drag, MIN_DRAG),
      spin,
      stretchSeconds,
    );
  }
}

export const PEAK_OPACITY = 0;
export const FADE_IN = 1;
export const GRAVITY = 2;
export const DRAG = 3;
export const SPIN = 4;
export const STRETCH_SECONDS = 5;

export function shapeNumber(shape: Shape): number {
  const number = SHAPES.indexOf(shape);
  if (number < 0) throw new Error(`Unknown effect shape "${shape}". The shapes are ${SHAPES.join(', ')}.`);
  return number;
}
