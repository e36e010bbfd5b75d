// What a page can say about itself: figures for scripts, and text for a bug report.

import type { SystemCost } from '../../sim/profile/profiler.ts';
import type { Display } from '../graphics/display.ts';
import type { BackendName } from '../graphics/graphics-error.ts';
import type { Input } from '../input/input.ts';
import type { Loop } from '../loop/loop.ts';
import type { MatchPresenter } from '../match/match-presenter.ts';

export interface Stats {
  readonly backend: BackendName;
  /** Why the first choice of back end is not drawing; null when it is. */
  readonly fallbackReason: string | null;
  readonly frames: number;
  /** In the last frame, over all passes. */
  readonly drawCalls: number;
  readonly triangles: number;
  /** On the current device. */
  readonly pipelinesCreated: number;
  /** Left for the background to build after the first frame. */
  readonly pipelinesUnbuilt: number;
  readonly renderScale: number;
  readonly tier: string;
  /** Estimated render-target traffic in the last frame, and GPU memory in use. */
  readonly targetTrafficBytes: number;
  readonly gpuBytes: number;
  readonly systems: readonly SystemCost[];
}

interface RunningGame {
  readonly display: Display;
  readonly presenter: MatchPresenter;
  readonly tick: number;
  readonly loop: Loop;
  readonly input: Input;
}

export function statsOf(display: Display, presenter: MatchPresenter): Stats {
  const { status, device } = display.graphics;
  const { frame, pipelinesCreated, gpuBytes } = device.stats;

  return {
    backend: status.backend,
    fallbackReason: status.fallbackReason,
    frames: display.frames,
    drawCalls: frame.drawCalls,
    triangles: frame.triangles,
    pipelinesCreated,
    pipelinesUnbuilt: display.unbuiltPipelines,
    renderScale: display.renderScale,
    tier: display.tier,
    targetTrafficBytes: frame.targetTrafficBytes,
    gpuBytes,
    systems: presenter.costs(),
  };
}

/** `details` is whatever else is known; a page that failed to start knows little. */
export function describePage(details: object): string {
  const page = { address: location.href, browser: navigator.userAgent, devicePixelRatio, ...details };
  return JSON.stringify(page, (_, value) => (typeof value === 'number' ? Math.round(value * 1000) / 1000 : value), 1);
}

export function describeGame({ display, presenter, tick, loop, input }: RunningGame): string {
  const { status, device } = display.graphics;
  const { level, ...match } = presenter.options;
  const { bindings: _, ...controls } = input.settings;

  return describePage({
    graphics: { ...status, width: device.screen.width, height: device.screen.height },
    settings: { quality: display.quality, frameCap: loop.frameCap, pointer: input.pointerMode, ...controls },
    match: { ...match, level: level?.name, tick },
    timings: { ...loop.playedMeters, gpu: device.gpuTimings() ?? 'n/a' },
    stats: statsOf(display, presenter),
  });
}
