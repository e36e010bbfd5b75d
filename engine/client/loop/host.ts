// What the loop needs from its environment. A test supplies a fake display; a page supplies the browser.

/** A clock and a frame scheduler. All times are milliseconds on the clock that stamps input events. */
export interface LoopHost {
  now(): number;
  /** Calls back once, at the display's next frame. */
  requestFrame(callback: (stampMs: number) => void): number;
  cancelFrame(handle: number): void;
  isHidden(): boolean;
  /** Returns a function that ends the subscription. */
  onVisibilityChange(listener: () => void): () => void;
}
