// Real time as a match controller sees it. It is given this, so that tests can stand in for it.

export interface Timers {
  nowMs(): number;
  /** Runs `work` in a later task. Returns a function that cancels it. */
  after(delayMs: number, work: () => void): () => void;
}
