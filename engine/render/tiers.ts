// What each quality tier draws. Changing tier builds no pipeline.

export type Tier = 'low' | 'medium' | 'high';

/** `quick` blurs along an edge. `full` searches for its ends, or multisamples where the renderer can afford to. */
export type EdgeFilter = 'none' | 'quick' | 'full';

export interface TierSettings {
  /** The far end of each shadow cascade, in metres from the camera. Only scenery casts shadows past the last. */
  readonly cascadeEnds: readonly number[];
  readonly shadowMapSize: number;
  /** A 5×5 texel shadow filter in nine samples, in place of 3×3 in four. */
  readonly wideShadowFilter: boolean;
  readonly maxLights: number;
  /** How many of those may cast shadows, and how many faces of their maps a frame draws again, besides the first's. */
  readonly lampMaps: number;
  readonly lampRedraws: number;
  /** While lamps cast, a shadow pass draws the scenery and this many other models: those that look largest. */
  readonly shadowModels: number;
  /** How many may have a beam, and the samples that a pixel takes of each. */
  readonly maxBeams: number;
  readonly beamSamples: number;
  /** Scales a model's size on screen before its level of detail is chosen. */
  readonly detail: number;
  /** The sun draws a model this many levels of detail coarser than the camera does. */
  readonly coarserShadowLevels: number;
  /** A lamp draws it this many coarser than a camera in the lamp's place would. */
  readonly coarserLampLevels: number;
  /** An instance that spans less than this share of the view's height is left out. */
  readonly smallestScreenShare: number;
  readonly hdr: boolean;
  readonly bloom: boolean;
  readonly ambientOcclusion: boolean;
  readonly antialias: EdgeFilter;
}

const SMALLEST_RENDER_SCALE = 0.25;

const TIERS: Readonly<Record<Tier, TierSettings>> = {
  low: {
    cascadeEnds: [30],
    shadowMapSize: 2048,
    wideShadowFilter: false,
    maxLights: 8,
    lampMaps: 8,
    lampRedraws: 1,
    shadowModels: 7,
    maxBeams: 3,
    beamSamples: 5,
    detail: 0.6,
    coarserShadowLevels: 2,
    coarserLampLevels: 1,
    smallestScreenShare: 0.004,
    hdr: false,
    bloom: false,
    ambientOcclusion: false,
    antialias: 'quick',
  },
  medium: {
    cascadeEnds: [16, 60],
    shadowMapSize: 2048,
    wideShadowFilter: false,
    maxLights: 24,
    lampMaps: 16,
    lampRedraws: 6,
    shadowModels: Infinity,
    maxBeams: 5,
    beamSamples: 8,
    detail: 1,
    coarserShadowLevels: 1,
    coarserLampLevels: 0,
    smallestScreenShare: 0.002,
    hdr: true,
    bloom: true,
    ambientOcclusion: false,
    antialias: 'full',
  },
  high: {
    cascadeEnds: [11, 34, 110],
    shadowMapSize: 2048,
    wideShadowFilter: true,
    maxLights: 64,
    lampMaps: 25,
    lampRedraws: 16,
    shadowModels: Infinity,
    maxBeams: 8,
    beamSamples: 12,
    detail: 1.5,
    coarserShadowLevels: 0,
    coarserLampLevels: 0,
    smallestScreenShare: 0.001,
    hdr: true,
    bloom: true,
    ambientOcclusion: true,
    antialias: 'full',
  },
};

/** From a quarter to 1. */
export function clampRenderScale(scale: number): number {
  return Math.min(Math.max(scale, SMALLEST_RENDER_SCALE), 1) || 1;
}

export function tierSettings(tier: Tier): TierSettings {
  if (!Object.hasOwn(TIERS, tier)) throw new Error(`Unknown tier "${tier}". Use ${Object.keys(TIERS).join(', ')}.`);
  return TIERS[tier];
}
