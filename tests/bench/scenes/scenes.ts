// The scenes that every engine draws, as plain numbers, so that none can drift from the others.

export type Api = 'webgpu' | 'webgl2';
export type Triple = [number, number, number];

export interface SceneOptions {
  readonly scene: 'cubes' | 'crowd' | 'city';
  readonly api: Api;
  /** How many cubes or characters. */
  readonly count: number;
  /** Whether a peer draws its cubes by hand-written instancing. */
  readonly instanced: boolean;
  /** Ours alone: cubes of several models in no order, or cubes that come and go, or both. */
  readonly variety?: readonly ('mixed' | 'churn')[];
  /** The display's rate. The default is 60. */
  readonly hertz?: number;
}

export interface Viewpoint {
  readonly position: Triple;
  /** Radians above level. The camera faces north, along -Z. */
  readonly pitch: number;
  readonly toSun: Triple;
}

export const FOV_DEGREES = 60;
export const NEAR = 0.1;
export const FAR = 400;
/** The low tier's one cascade. */
export const SHADOW_RANGE = 30;
export const SHADOW_MAP_SIZE = 2048;

export const SUN_INTENSITY = 1.6;
export const SKY_COLOR: Triple = [0.2, 0.26, 0.36];
export const ROUGHNESS = 0.8;

/** From here the whole field is in view and within the shadow's range, so no engine can cull any of it. */
const OVER_THE_FIELD: Viewpoint = { position: [0, 14, 14], pitch: -Math.PI / 4, toSun: [0.7, 1, -0.3] };
const FIELD_WIDTH = 18;
export const GROUND = { size: [44, 0.1, 44] as Triple, color: [0.4, 0.4, 0.4] as Triple };

export const CUBE = { size: 0.1, color: [0.8, 0.25, 0.05] as Triple, height: 2, orbit: 0.15, radiansPerSecond: 2 };
export const CHARACTER_FILE = 'files/character.glb';

export const CITY_FOG_DENSITY = 0.004;
/** Where the campaign starts, looking down the avenue. */
const DOWN_THE_AVENUE: Viewpoint = { position: [1, 2, 63], pitch: 0, toSun: [-0.37, 0.28, -0.89] };

export function viewpointOf({ scene }: SceneOptions): Viewpoint {
  return scene === 'city' ? DOWN_THE_AVENUE : OVER_THE_FIELD;
}

/** A square grid. Each place has a phase from 0 to 1 that is unlike its neighbours'. */
export function places(count: number): { x: number; z: number; phase: number }[] {
  const side = Math.ceil(Math.sqrt(count));
  const along = (step: number): number => ((step + 0.5) / side - 0.5) * FIELD_WIDTH;

  return Array.from({ length: count }, (_, index) => ({
    x: along(index % side),
    z: along(Math.floor(index / side)),
    phase: (index * Math.SQRT2) % 1,
  }));
}
