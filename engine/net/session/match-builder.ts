// Builds a room's matches, and refuses one that this client would play differently.

import type { Match, MatchOptions } from '../../sim/simulation.ts';
import type { Setup } from '../protocol.ts';
import { CODE_WAIT_MS, type CodeOffers } from './code-offers.ts';
import { checkStamp, checkStart, readOptions, setupOf, sharedOptions } from './setup.ts';

type Load = (options: MatchOptions) => Promise<Match>;

export class MatchBuilder {
  private readonly load: Load;
  private readonly code: CodeOffers;
  /** The match that this client proposed. The relay usually asks for just that one next. */
  private proposed: { readonly match: Match; readonly setup: Setup } | undefined;
  private builds = 0;
  private isDisposed = false;

  constructor(load: Load, code: CodeOffers) {
    this.load = load;
    this.code = code;
  }

  /** Building it first finds bad options before the room has to, and gives the hash that the others must reach. */
  async propose(options: MatchOptions): Promise<Setup> {
    const match = await this.load(sharedOptions(options));
    const setup = setupOf(match, this.code.stamp);

    this.dropProposed();
    if (this.isDisposed) match.dispose();
    else this.proposed = { match, setup };
    return setup;
  }

  /**
   * Undefined if it is no longer wanted, since another build has begun or the builder is disposed of.
   * `awaitsCode` allows for a level that the host has saved, which may get here through the relay first.
   */
  async build(setup: Setup, awaitsCode: boolean): Promise<Match | undefined> {
    const build = ++this.builds;
    const isWanted = (): boolean => build === this.builds && !this.isDisposed;

    await this.code.awaitRoomCode(awaitsCode ? CODE_WAIT_MS : 0, isWanted);
    if (!isWanted()) return undefined;

    checkStamp(this.code.stamp, setup);
    const match = this.takeProposed(setup) ?? (await this.load(readOptions(setup)));

    try {
      if (isWanted()) {
        checkStart(match, setup);
        return match;
      }
    } catch (error) {
      match.dispose();
      throw error;
    }
    match.dispose();
    return undefined;
  }

  dispose(): void {
    this.isDisposed = true;
    this.dropProposed();
  }

  private takeProposed({ options }: Setup): Match | undefined {
    const { match, setup } = this.proposed ?? {};
    const fits = setup?.options === options && setup.stamp === this.code.stamp;

    if (fits) this.proposed = undefined;
    else this.dropProposed();
    return fits ? match : undefined;
  }

  private dropProposed(): void {
    this.proposed?.match.dispose();
    this.proposed = undefined;
  }
}
