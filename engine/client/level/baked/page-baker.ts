// Bakes light for a page, one level at a time, and shows how far it has come.

import { type BakeResult, unpackResult } from '../../../light/bake-result.ts';
import type { LightJob } from '../../../light/light-job.ts';
import { element } from '../../shell/element.ts';
import { keepBake } from './kept-bakes.ts';

/** The Vite plugin supplies it. It gives undefined if the worker is stopped or does not start. */
interface PageMeta extends ImportMeta {
  lightInWorker?: (
    job: LightJob,
    report: (share: number) => void,
    signal: AbortSignal,
  ) => Promise<Uint8Array | undefined> | undefined;
}

const STYLE = `position: absolute; z-index: 60; top: 84px; left: 50%; translate: -50% 0; display: flex; gap: 10px;
  align-items: center; padding: 4px 12px; border-radius: 14px; background: #10141cd0; color: #eef1f8; pointer-events: none;
  font: 13px/1.4 system-ui, sans-serif; accent-color: var(--retake-accent, #4fd8eb); color-scheme: dark`;

let running: { id: string; stopper: AbortController; result: Promise<BakeResult | undefined> } | undefined;

async function bakeBytes(
  job: LightJob,
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  const bytes = await (import.meta as PageMeta).lightInWorker?.(job, report, signal);
  return bytes || signal.aborted ? bytes : (await import('../../../light/baking/run-bake.ts')).runBake(job);
}

async function bake(
  job: LightJob,
  key: string,
  container: HTMLElement,
  signal: AbortSignal,
): Promise<BakeResult | undefined> {
  const bar = element('progress', { value: 0 });
  const panel = element('label', { className: 'retake-baking' }, 'Baking light', bar);

  panel.style.cssText = STYLE;
  container.append(panel);

  const bytes = await bakeBytes(job, (share) => Object.assign(bar, { value: share }), signal).finally(() =>
    panel.remove(),
  );
  if (!bytes) return undefined;

  await keepBake(key, bytes).catch(() => {});
  return unpackResult(bytes);
}

/** Undefined if another bake took its place. */
export function bakeInBackground(job: LightJob, key: string, container: HTMLElement): Promise<BakeResult | undefined> {
  const id = `${key} ${job.sun}`;
  if (running?.id === id) return running.result;

  const stopper = new AbortController();
  running?.stopper.abort();
  running = { id, stopper, result: bake(job, key, container, stopper.signal) };
  return running.result;
}
