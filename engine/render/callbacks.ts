// Callbacks for work that ends between frames, such as decoding an image or rebuilding a reloaded shader.

export interface RenderCallbacks {
  onError(error: Error): void;
  /** The same scene would now give another picture. */
  onChanged(): void;
}
