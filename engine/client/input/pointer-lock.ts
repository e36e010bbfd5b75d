// Takes and tracks the pointer lock: raw movement where it exists, and dragging where the page may never lock.

import { watchEscape } from './escape-key.ts';

/** Chromium refuses a lock for 1,250 ms after Esc has ended one. */
const ESCAPE_WAIT_MS = 1300;

/** `free` waits for a click to lock; `drag` looks around while a button is down, because locking is not allowed. */
export type PointerMode = 'free' | 'locked' | 'drag';

/** `refused` is worth retrying on the next click or key press. Browsers do not count Esc as one. */
export type LockResult = 'locked' | 'drag' | 'refused';

/** Reports on the pointer lock. */
export interface LockCallbacks {
  onLockGained?(): void;
  /** The lock ended, by Esc or otherwise. The page may get no key event for that Esc, so pause here. */
  onLockLost?(): void;
  /** The browser refused for now. Stay paused and ask for another click. */
  onLockRefused?(): void;
}

export class PointerLock {
  /** Whether movement bypasses the system's acceleration and the browser's recentring. */
  raw = false;
  /** Whether the browser has yet to answer a request. */
  asking = false;

  readonly #element: HTMLElement;
  readonly #callbacks: LockCallbacks;
  readonly #page: Window;
  readonly #escapeReleased: () => Promise<void> | undefined;
  #request: Promise<LockResult> | null = null;
  #wanted = false;
  #lostMs = Number.NEGATIVE_INFINITY;
  #everLocked = false;
  #reportedLocked = false;
  #forbidden = false;

  constructor(element: HTMLElement, callbacks: LockCallbacks, signal: AbortSignal) {
    this.#element = element;
    this.#callbacks = callbacks;
    this.#page = element.ownerDocument.defaultView as Window;
    this.#escapeReleased = watchEscape(this.#page, signal);
    element.ownerDocument.addEventListener('pointerlockchange', () => this.#onChange(), { signal });
  }

  get mode(): PointerMode {
    if (this.#element.ownerDocument.pointerLockElement === this.#element) return 'locked';

    return this.#forbidden ? 'drag' : 'free';
  }

  /** Never rejects. */
  lock(): Promise<LockResult> {
    if (this.mode === 'locked') return Promise.resolve('locked');

    this.#wanted = true;
    this.#request ??= this.#acquire().finally(() => {
      this.#request = null;
    });
    return this.#request;
  }

  /** Also withdraws a request that is waiting for its moment. */
  unlock(): void {
    this.#wanted = false;
    if (this.mode === 'locked') this.#element.ownerDocument.exitPointerLock();
  }

  async #acquire(isRetry = false): Promise<LockResult> {
    // Some browsers grant the lock only inside the click itself, so nothing is awaited without need.
    const escapeReleased = this.#escapeReleased();
    if (escapeReleased) await escapeReleased;
    if (!this.#wanted) return 'refused';

    const byGesture = this.#page.navigator.userActivation?.isActive ?? true;
    if (await this.#isGranted()) return 'locked';

    const waitMs = this.#lostMs + ESCAPE_WAIT_MS - this.#page.performance.now();
    if (byGesture && waitMs > 0 && !isRetry) {
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      return this.#acquire(true);
    }

    // Browsers give the same error for "not yet" and "never". Only "never" refuses a real click on the first try.
    this.#forbidden ||= byGesture && !this.#everLocked;
    if (this.#forbidden) return 'drag';

    this.#callbacks.onLockRefused?.();
    return 'refused';
  }

  async #isGranted(): Promise<boolean> {
    this.asking = true;

    try {
      await this.#ask(true).catch((error: Error) => {
        if (error.name !== 'NotSupportedError') throw error;
        return this.#ask(false);
      });
      return true;
    } catch {
      return false;
    } finally {
      this.asking = false;
    }
  }

  async #ask(raw: boolean): Promise<void> {
    const request: Promise<void> | undefined = this.#element.requestPointerLock({ unadjustedMovement: raw });

    // A browser that returns no promise ignores the option too, and answers with an event.
    await (request ?? this.#nextAnswer());
    this.raw = raw && request !== undefined;
  }

  #nextAnswer(): Promise<void> {
    const listening = new AbortController();
    const { signal } = listening;

    return new Promise<void>((resolve, reject) => {
      this.#element.ownerDocument.addEventListener('pointerlockchange', () => resolve(), { signal });
      this.#element.ownerDocument.addEventListener('pointerlockerror', reject, { signal });
    }).finally(() => listening.abort());
  }

  #onChange(): void {
    const locked = this.mode === 'locked';
    if (locked === this.#reportedLocked) return;

    this.#reportedLocked = locked;
    this.#everLocked = true;
    this.#forbidden = false;

    if (!locked) this.#lostMs = this.#page.performance.now();

    if (locked) this.#callbacks.onLockGained?.();
    else this.#callbacks.onLockLost?.();
  }
}
