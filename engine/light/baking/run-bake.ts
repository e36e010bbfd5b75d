// A bake from its job to the bytes that are kept, as a worker and a build run it.

import { packResult } from '../bake-result.ts';
import type { LightJob } from '../light-job.ts';
import { bakeLight } from './bake-light.ts';
import type { Report } from './bake-scene.ts';
import { decodeImages, decodeInBrowser, type ImageDecoder } from './decode-images.ts';

export async function runBake(
  job: LightJob,
  report?: Report,
  decode: ImageDecoder = decodeInBrowser,
): Promise<Uint8Array> {
  return packResult(bakeLight(job, await decodeImages(job.models, decode), report));
}
