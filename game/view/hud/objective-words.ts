// What the HUD says of each kind of objective.

export interface ObjectiveWords {
  readonly reach: string;
  /** The prompt to switch it on. */
  readonly verb?: string;
  readonly hold?: string;
  /** The banners' titles. */
  readonly started?: string;
  readonly done?: string;
}

export const OBJECTIVE_WORDS: Readonly<Record<string, ObjectiveWords>> = {
  relay: { reach: 'Reach the relay', verb: 'Switch on the relay', started: 'Relay charging', done: 'Relay online' },
  extraction: { reach: 'Reach the extraction point', verb: 'Call the dropship', started: 'Dropship inbound' },
  breaker: {
    reach: 'Find the breaker',
    verb: 'Throw the breaker',
    hold: 'Guard the breaker',
    started: 'Circuit charging',
    done: 'Power restored',
  },
  signal: {
    reach: 'Reach the signal',
    verb: 'Call the train',
    hold: 'Hold the platform',
    started: 'Train called',
    done: 'The train is in',
  },
  train: { reach: 'Get aboard' },
};
