// A loop host whose clock and frames the test drives by hand.

import type { LoopHost } from '../../engine/client/loop/host.ts';

export class FakeDisplay implements LoopHost {
  nowMs = 0;
  /** What the page's clock reads at a true time. Replace it to make the clock coarse. */
  read = (ms: number) => ms;

  #hidden = false;
  #listeners = new Set<() => void>();
  #requests = new Map<number, (stampMs: number) => void>();
  #nextHandle = 1;

  get requested() {
    return this.#requests.size;
  }

  now() {
    return this.read(this.nowMs);
  }

  requestFrame(callback) {
    this.#requests.set(this.#nextHandle, callback);
    return this.#nextHandle++;
  }

  cancelFrame(handle) {
    this.#requests.delete(handle);
  }

  isHidden() {
    return this.#hidden;
  }

  onVisibilityChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  setHidden(hidden: boolean) {
    this.#hidden = hidden;
    for (const listener of this.#listeners) listener();
  }

  /** Shows one frame at the true time `atMs`. */
  frame(atMs: number, noiseMs = 0) {
    const callbacks = [...this.#requests.values()];

    this.#requests.clear();
    this.nowMs = atMs;
    for (const callback of callbacks) callback(this.read(atMs + noiseMs));
  }

  /** Refreshes at `hertz` for `seconds`. Callbacks that add to `nowMs` miss refreshes, as slow frames do. */
  run(hertz: number, seconds: number, noise = () => 0) {
    const startMs = this.nowMs;

    for (let refresh = 1; refresh <= hertz * seconds + 1e-9; refresh++) {
      const atMs = startMs + (refresh * 1000) / hertz;
      if (atMs >= this.nowMs) this.frame(atMs, noise());
    }
  }
}

/** Repeatable numbers from 0 to 1. */
export function seededNoise(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);

  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
