// Files in and out of a running game: replays and levels.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import { cueReplay, replayOf, replaySetup, startWithFallback } from '../../replay/replay.ts';
import { checkReplaySize, decodeReplay, encodeReplay, looksLikeReplay } from '../../replay/replay-file.ts';
import { type LevelFile, MOST_LEVEL_BYTES } from '../../sim/rules/definition.ts';
import { checkReplay } from './check-replay.ts';

type SideFiles = LevelFile['files'];

/** The whole match so far, or its start up to a tick. */
export async function exportReplay(host: EngineHost, toTick?: number): Promise<File> {
  const { timeline } = host.controller;
  const replay = replayOf(timeline, toTick);

  if (timeline.entries.some(({ change }) => !change)) {
    host.client.notify('The code was changed during this match, so its replay may come out differently.');
  }
  const name = `${replay.scenario}-seed-${replay.seed}-${replay.log.length}-ticks.replay`;
  return new File([await encodeReplay(replay)], name, { type: 'application/octet-stream' });
}

async function playReplay(host: EngineHost, name: string, bytes: Uint8Array, files: SideFiles): Promise<void> {
  const replay = await decodeReplay(name, bytes);
  const setup = replaySetup(host.game.sim, replay, { files });

  await startWithFallback(setup, (options) => host.client.start(options));
  host.controller.playReplay((timeline) => cueReplay(timeline, replay));

  for (const note of [`Playing ${name}: ${replay.log.length} ticks.`, ...setup.notes]) host.client.notify(note);
  checkReplay(host, replay).catch(console.error);
}

async function playLevel(host: EngineHost, name: string, bytes: Uint8Array, files: SideFiles): Promise<void> {
  if (bytes.length > MOST_LEVEL_BYTES) {
    throw new Error(`${name}: it has ${bytes.length} bytes, and the limit for a level is ${MOST_LEVEL_BYTES}.`);
  }

  await host.client.start({ ...host.client.options, level: { name, text: new TextDecoder().decode(bytes), files } });
  host.client.notify(`Playing ${name}.`);
}

/** Plays a replay or a level, whose models may be among `files`. If the file is refused, the match goes on as it was. */
export async function openFile(host: EngineHost, file: File, files?: SideFiles): Promise<void> {
  checkReplaySize(file.name, file.size);

  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLevel = /\.jsonc?$/i.test(file.name) && !looksLikeReplay(bytes);
  await (isLevel ? playLevel : playReplay)(host, file.name, bytes, files);

  host.controller.announceChange();
  host.announceOpened();
  if (!host.client.url.paused) host.resume();
}
