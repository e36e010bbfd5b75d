// The error for when nothing can be drawn, and the words used for each back end.

export type BackendName = 'webgpu' | 'webgl2';

export const BACKEND_TITLES: Readonly<Record<BackendName, string>> = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

/** A back end that was passed over, and why. */
export interface FailedAttempt {
  readonly backend: BackendName;
  readonly reason: string;
}

export function describeAttempt({ backend, reason }: FailedAttempt): string {
  return `${BACKEND_TITLES[backend]} was not used: ${reason.replace(/\.$/, '')}.`;
}

/** Neither WebGPU nor WebGL2 works. The message is written for players. */
export class GraphicsError extends Error {
  readonly attempts: readonly FailedAttempt[];

  constructor(attempts: readonly FailedAttempt[]) {
    const advice = "Turn on hardware acceleration in the browser's settings, update the graphics driver, and reload.";
    super(['This browser cannot draw the game.', ...attempts.map(describeAttempt), advice].join(' '));
    this.name = 'GraphicsError';
    this.attempts = attempts;
  }
}
