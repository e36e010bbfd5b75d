// The name of this release of the engine.

/** Filled in by the build and by this repository's Vite configuration: see `releaseName`. */
declare const RETAKE_RELEASE: string | undefined;

/** Sources that run through neither, as under tsx, belong to no release. */
export const RELEASE: string = typeof RETAKE_RELEASE === 'string' ? RETAKE_RELEASE : 'unbuilt';
