// Knows whether touch is the device in use, and loads the touch controls where there is a touch screen.

import type { TouchControls, TouchOptions } from './touch/touch-controls.ts';

export interface TouchScreenOptions extends Omit<TouchOptions, 'isActive'> {
  isEnabled(): boolean;
  onTouch(): void;
}

export class TouchScreen {
  controls: TouchControls | undefined;

  readonly #options: TouchScreenOptions;
  #inUse = false;
  #isRequested = false;

  constructor(page: Window, options: TouchScreenOptions) {
    const onDown = ({ pointerType }: PointerEvent): void => {
      // A pen is a finger on a tablet and a mouse at a desk, so it changes nothing.
      if (pointerType === 'mouse') this.inUse = false;
      if (pointerType !== 'touch') return;

      this.inUse = true;
      options.onTouch();
      this.#load();
    };

    this.#options = options;
    page.addEventListener('pointerdown', onDown, { signal: options.signal, capture: true });
    if (!page.navigator.maxTouchPoints) return;

    this.inUse = page.matchMedia('(pointer: coarse)').matches;
    this.#load();
  }

  get inUse(): boolean {
    return this.#inUse;
  }

  set inUse(inUse: boolean) {
    if (inUse === this.#inUse) return;

    this.#inUse = inUse;
    this.#options.element.classList.toggle('retake-touch', inUse);
    this.controls?.update();
  }

  #load(): void {
    if (this.#isRequested) return;

    const options = { ...this.#options, isActive: () => this.#inUse && this.#options.isEnabled() };
    this.#isRequested = true;

    import('./touch/touch-controls.ts').then(
      ({ TouchControls }) => {
        if (!options.signal.aborted) this.controls = new TouchControls(options);
      },
      (error) => {
        // The next touch asks again.
        this.#isRequested = false;
        console.error('The touch controls could not be loaded.', error);
      },
    );
  }
}
