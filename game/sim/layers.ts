// The physics layers, and the filters that queries share.

export const Layer = { scenery: 1, barrier: 2, prop: 4, player: 8, grenade: 16, platform: 32 } as const;

/** What stops sight, blasts and the camera. */
export const WALLS = { layers: Layer.scenery | Layer.platform } as const;

/** What stops a shot. */
export const COVER = { layers: WALLS.layers | Layer.prop } as const;
