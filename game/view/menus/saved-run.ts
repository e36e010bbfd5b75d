// The saved mission: when a run is saved, which run the save belongs to, and when it is cleared.

import { type Client, defineFrameSystem, defineViewState, type SaveOptions } from 'retake-engine/client';
import * as v from 'valibot';
import { isMission, Match } from '../../sim/match.ts';
import { ObjectiveDone } from '../../sim/objectives/progress.ts';
import { runOf } from './score.ts';

/** Stored with the save, for the title to show. `relays` counts the objectives that are done, of any kind. */
const summarySchema = v.object({
  mode: v.optional(v.string(), 'campaign'),
  relays: v.number(),
  seconds: v.number(),
  difficulty: v.string(),
});

export type RunSummary = v.InferOutput<typeof summarySchema>;

const NO_SUMMARY: RunSummary = { mode: 'campaign', relays: 0, seconds: 0, difficulty: 'normal' };

const Checkpoint = defineViewState('game.Checkpoint', () => ({ onReached: (): void => {} }), { lasting: true });

export const checkpoints = defineFrameSystem('checkpoints', ({ events, state }) => {
  if (events(ObjectiveDone).length > 0) state(Checkpoint).onReached();
});

export class SavedRun {
  /** What the save held when it was last seen, or why it cannot be read. */
  found: RunSummary | Error | undefined;

  private readonly client: Client;
  private readonly isPlayersOwn: () => boolean;
  /** Whether the save is of the run on show. */
  private isOfThisRun = false;
  /** Why the last save of this run failed. The player hears each reason once. */
  private failure: string | undefined;
  private watchesLeaving = false;

  /** `isPlayersOwn` is false for the title's match, the benchmark's, and one from a file or a tool. */
  constructor(client: Client, isPlayersOwn: () => boolean) {
    this.client = client;
    this.isPlayersOwn = isPlayersOwn;

    client.state(Checkpoint).onReached = (): void => this.save();
    client.on('outcome', (outcome) => (outcome === 'won' ? this.clear() : outcome === 'lost' && this.save()));
    client.on('match', () => {
      this.isOfThisRun = false;
      this.failure = undefined;
      // The run before this one, or another tab, may have saved since the title.
      void this.look();
    });
  }

  /** Whether Continue would come back to this run. */
  get keepsRun(): boolean {
    return this.wanted() !== undefined && this.failure === undefined;
  }

  async look(): Promise<void> {
    this.found = await this.client.findSave().then(
      (save) => save && v.parse(v.fallback(summarySchema, NO_SUMMARY), save.data),
      (error: Error) => error,
    );
  }

  async load(): Promise<void> {
    await this.client.load().catch((error: Error) => {
      this.found = error;
      throw error;
    });
    this.isOfThisRun = true;
  }

  /** Call it as play begins. The code for saving is fetched then, and not for the title. */
  prepare(): void {
    if (this.watchesLeaving || !this.isSoloMission) return;

    this.watchesLeaving = true;
    this.client
      .saveOnLeaving(() => this.wanted())
      .catch(() => {
        this.watchesLeaving = false;
      });
  }

  save(): void {
    const { client } = this;
    const options = this.wanted();
    if (!options) return;

    this.isOfThisRun = true;
    client.save(options).then(
      () => {
        this.failure = undefined;
      },
      ({ message }: Error) => {
        if (message !== this.failure) client.notify(message);
        this.failure = message;
      },
    );
  }

  async delete(): Promise<void> {
    await this.client.deleteSave().catch((error: Error) => this.client.notify(error.message));
    await this.look();
  }

  private get isSoloMission(): boolean {
    const { options, online, botPlays, world } = this.client;
    const isSolo = !online && world.single(Match).mostPlayers === 1;

    return isMission(options.scenario) && !options.level && isSolo && !botPlays && this.isPlayersOwn();
  }

  /** A new run takes the place of a saved one that has reached a checkpoint only once it has reached one too. */
  private wanted(): SaveOptions | undefined {
    const { client, found } = this;
    if (!this.isSoloMission || client.outcome === 'won') return undefined;

    const { mode, objectives: relays, seconds, difficulty } = runOf(client.world);
    const isOtherAhead = !this.isOfThisRun && relays === 0 && found && !(found instanceof Error) && found.relays > 0;
    return isOtherAhead || seconds === 0 ? undefined : { automatic: true, data: { mode, relays, seconds, difficulty } };
  }

  /** A finished run cannot be ranked twice. A save that could not be read was never this run's, and stays. */
  private clear(): void {
    if (this.isOfThisRun && !(this.found instanceof Error)) void this.delete();
    this.isOfThisRun = false;
  }
}
