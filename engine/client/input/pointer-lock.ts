// Takes and tracks the pointer lock: raw movement where it exists, and dragging where the page may never lock.

/** `free` waits for a click to lock; `drag` looks around while a button is down, because locking is not allowed. */
export type PointerMode = 'free' | 'locked' | 'drag';

/** `refused` is worth retrying on the next click: browsers refuse for about a second after Esc. */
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

  readonly #element: HTMLElement;
  readonly #callbacks: LockCallbacks;
  #request: Promise<LockResult> | null = null;
  #everLocked = false;
  #reportedLocked = false;
  #forbidden = false;

  constructor(element: HTMLElement, callbacks: LockCallbacks, signal: AbortSignal) {
    this.#element = element;
    this.#callbacks = callbacks;
    element.ownerDocument.addEventListener('pointerlockchange', () => this.#onChange(), { signal });
  }

  get mode(): PointerMode {
    if (this.#element.ownerDocument.pointerLockElement === this.#element) return 'locked';

    return this.#forbidden ? 'drag' : 'free';
  }

  get pending(): boolean {
    return this.#request !== null;
  }

  /** Never rejects. */
  lock(): Promise<LockResult> {
    if (this.mode === 'locked') return Promise.resolve('locked');

    this.#request ??= this.#acquire().finally(() => {
      this.#request = null;
    });
    return this.#request;
  }

  unlock(): void {
    if (this.mode === 'locked') this.#element.ownerDocument.exitPointerLock();
  }

  async #acquire(): Promise<LockResult> {
    const byGesture = this.#element.ownerDocument.defaultView?.navigator.userActivation?.isActive ?? true;

    try {
      await this.#ask(true).catch((error: Error) => {
        if (error.name !== 'NotSupportedError') throw error;
        return this.#ask(false);
      });
      return 'locked';
    } catch {
      // Browsers give the same error for "not yet" and "never". Only "never" refuses a real click on the first try.
      this.#forbidden ||= byGesture && !this.#everLocked;
      if (this.#forbidden) return 'drag';

      this.#callbacks.onLockRefused?.();
      return 'refused';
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

    if (locked) this.#callbacks.onLockGained?.();
    else this.#callbacks.onLockLost?.();
  }
}
