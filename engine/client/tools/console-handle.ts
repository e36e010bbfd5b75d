// `window.retake`: a running game for the browser's console and for test scripts.

import type { EntityCopy } from '../../ecs/world-state.ts';
import type { Change } from '../../sim/changes/change.ts';
import type { Match } from '../../sim/simulation.ts';
import { type Stats, statsOf } from '../diagnostics/diagnostics.ts';
import { bakeUnderWay } from '../level/level-picture.ts';
import type { OnlineOptions, OnlineStatus } from '../room/online.ts';
import type { SeatHolder } from '../seats/seats.ts';
import type { Fault } from '../shell/fault-banner.ts';
import type { EngineHost } from './engine-host.ts';

/** A page's place in a room, as plain data. */
export interface OnlineReport {
  readonly room: string;
  readonly link: string;
  readonly status: OnlineStatus;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly isHost: boolean;
  readonly seats: readonly SeatHolder[];
  /** The state up to this tick is final. `retake.tick` is ahead of it, on guesses. */
  readonly confirmedTick: number;
  readonly pingMs: number;
  readonly rollbacks: number;
  readonly desyncs: number;
}

/** The type of `window.retake`. */
export interface ConsoleHandle {
  /** Settles once the first frame is drawn, or rejects with the reason why there will be none. */
  readonly ready: Promise<void>;
  readonly tick: number;
  /** What is wrong with the game's code or level, as its banner says, or null. */
  readonly fault: Fault | null;
  /** Null while the page is offline. */
  readonly online: OnlineReport | null;
  /** Of the state on show. Online that is partly guessed, so compare `checkpoint`s. */
  hash(): string;
  pause(): void;
  resume(): void;
  /** These four settle once the result has been drawn. `step` and `seek` leave the game paused, and refuse online. */
  step(ticks?: number): Promise<void>;
  seek(tick: number): Promise<void>;
  setMods(names: readonly string[]): Promise<void>;
  /** Makes a recorded change, as the workbench does. */
  change(change: Change): Promise<void>;
  /** Settles once the picture has the level's baked light, which a page may take seconds to make. */
  lightReady(): Promise<void>;
  entities(componentName: string): EntityCopy[];
  stats(): Stats;
  /** As `client.playOnline` and `online.leave`. */
  playOnline(options?: OnlineOptions): Promise<void>;
  leave(): void;
  /** Online, the hash at the newest confirmed multiple of 60 ticks, or at one of the last eight. Null if there is none. */
  checkpoint(tick?: number): { readonly tick: number; readonly hash: string } | null;
}

declare global {
  interface Window {
    retake: ConsoleHandle;
  }
}

/** Scripts are not type-checked, and a number in quotes would otherwise be refused as if it were out of range. */
function checkNumber(call: string, value: unknown): void {
  if (typeof value !== 'number') throw new Error(`${call} takes a number, such as 60, not ${JSON.stringify(value)}.`);
}

function reportOn({ room, client }: EngineHost): OnlineReport | null {
  if (!room) return null;

  const { seat, isHost, confirmedTick, meters } = room.session;
  const { pingMs, rollbacks, desyncs } = meters;
  const { link, status } = room;
  const seats = client.seats.list;

  return { room: room.room, link, status, seat, isHost, seats, confirmedTick, pingMs, rollbacks, desyncs };
}

export function createConsoleHandle(starting: Promise<EngineHost>): ConsoleHandle {
  let running: EngineHost | undefined;

  const ready = starting.then((started) => {
    running = started;
  });
  // The page shows the failure itself, so nobody has to be listening here.
  ready.catch(() => {});

  function host(): EngineHost {
    if (!running) throw new Error('The game has not started. Await retake.ready first.');
    return running;
  }

  function settledMatch(): Match {
    host().controller.finishSeek();
    return host().controller.match;
  }

  async function drawn(): Promise<void> {
    if (!document.hidden) await host().matchLoop.nextPicture();
    await host().endingDownload;
  }

  return {
    ready,

    get tick(): number {
      return running?.controller.seeking?.to ?? running?.world.tick ?? 0;
    },

    get fault(): Fault | null {
      return running?.banner.current ?? null;
    },

    get online(): OnlineReport | null {
      return running ? reportOn(running) : null;
    },

    hash: () => settledMatch().hash(),
    pause: () => host().pause(),
    resume: () => host().resume(),
    entities: (componentName) => settledMatch().world.copyEntities(componentName),
    stats: () => statsOf(host().display, host().presenter),
    leave: () => host().room?.leave(),

    async playOnline(options?: OnlineOptions): Promise<void> {
      await host().client.playOnline(options);
    },

    checkpoint(tick?: number): ReturnType<ConsoleHandle['checkpoint']> {
      const { room } = host();

      if (!room) throw new Error('Only an online match has checkpoints. Offline, use retake.hash().');
      if (tick !== undefined) checkNumber('checkpoint', tick);
      return room.session.checkpoint(tick) ?? null;
    },

    async step(ticks = 1): Promise<void> {
      checkNumber('step', ticks);
      host().step(ticks);
      await drawn();
    },

    async seek(tick: number): Promise<void> {
      checkNumber('seek', tick);
      await host().seek(tick);
      await drawn();
    },

    async lightReady(): Promise<void> {
      // It can take two frames to learn that the light is out of date.
      for (let frame = 0; frame < 2; frame++) await drawn();
      await bakeUnderWay(host().world);
      await drawn();
    },

    async setMods(names: readonly string[]): Promise<void> {
      if (!Array.isArray(names)) throw new Error('setMods takes a list of names, such as ["dash"].');
      host().change({ kind: 'mods', names: [...names] });
      await drawn();
    },

    async change(change: Change): Promise<void> {
      host().change(change);
      await drawn();
    },
  };
}
