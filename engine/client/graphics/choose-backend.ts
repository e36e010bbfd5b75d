// Tries the back ends in turn, each on a canvas of its own, and picks the best that proves it can draw.

import { checkDrawing } from './draw-check.ts';
import { type BackendName, type FailedAttempt, GraphicsError } from './graphics-error.ts';
import { loadBackend, type OpenedDevice } from './load-backend.ts';

/** The check compiles a shader, which a cold or busy machine may be slow at, so it gets longer than opening does. */
const CHECK_TIMEOUT_FACTOR = 3;

export interface Attempt extends OpenedDevice {
  readonly backend: BackendName;
  readonly canvas: HTMLCanvasElement;
}

export interface Choice extends Attempt {
  /** The back end that would have come first, if it was not used. */
  readonly skippedAttempt: FailedAttempt | null;
}

/** `preferred` is tried first and taken even on a software adapter. */
export async function chooseBackend(preferred: BackendName | undefined, timeoutMs: number): Promise<Choice> {
  const order: BackendName[] = preferred === 'webgl2' ? ['webgl2', 'webgpu'] : ['webgpu', 'webgl2'];
  const failures: FailedAttempt[] = [];
  let software: Choice | undefined;

  for (const backend of order) {
    try {
      const choice = { ...(await attempt(backend, timeoutMs)), skippedAttempt: failures[0] ?? null };

      if (!choice.software || backend === preferred) {
        software?.device.destroy();
        return choice;
      }

      failures.push({ backend, reason: `its only adapter, ${choice.adapterName}, is software` });
      if (software) choice.device.destroy();
      else software = choice;
    } catch (error) {
      failures.push({ backend, reason: error instanceof Error ? error.message : String(error) });
    }
  }

  if (!software) throw new GraphicsError(failures);
  return software;
}

/** A canvas keeps the first kind of context that it gives out, so none is ever used twice. */
async function attempt(backend: BackendName, timeoutMs: number): Promise<Attempt> {
  const canvas = document.createElement('canvas');
  const open = await loadBackend(backend);
  const opening = open(canvas);

  try {
    const opened = await withTimeout(timeoutMs, opening);
    const lost = opened.device.lost.then((reason) => Promise.reject(new Error(`it was lost at once (${reason})`)));
    await withTimeout(timeoutMs * CHECK_TIMEOUT_FACTOR, Promise.race([lost, checkDrawing(opened.device)]));
    return { ...opened, backend, canvas };
  } catch (error) {
    // A device that arrives after the time-out is destroyed too.
    opening.then(({ device }) => device.destroy()).catch(() => undefined);
    throw error;
  }
}

function withTimeout<Result>(timeoutMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`it gave no answer in ${timeoutMs / 1000} s`)), timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
