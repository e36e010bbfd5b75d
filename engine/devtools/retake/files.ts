// Files in and out of a running game: replays and levels.

import type { Session } from '../../client/session.ts';
import { cueReplay, openingOf, replayOf, startNearest } from '../../replay/replay.ts';
import { checkReplaySize, decodeReplay, encodeReplay, looksLikeReplay } from '../../replay/replay-file.ts';
import { type LevelFile, MOST_LEVEL_BYTES } from '../../sim/rules/definition.ts';
import { checkReplay } from './check-replay.ts';

type SideFiles = LevelFile['files'];

/** The whole match so far, or its start up to a tick. */
export async function exportReplay(session: Session, toTick?: number): Promise<File> {
  const { timeline } = session.playthrough;
  const replay = replayOf(timeline, toTick);

  if (timeline.entries.some(({ change }) => !change)) {
    session.notify('The code was changed during this match, so its replay may come out differently.');
  }
  const name = `${replay.scenario}-seed-${replay.seed}-${replay.log.length}-ticks.replay`;
  return new File([await encodeReplay(replay)], name, { type: 'application/octet-stream' });
}

async function playReplay(session: Session, name: string, bytes: Uint8Array, files: SideFiles): Promise<void> {
  const replay = await decodeReplay(name, bytes);
  const opening = openingOf(session.game.sim, replay, { files });

  await startNearest(opening, (options) => session.start(options));
  cueReplay(session.playthrough.timeline, replay);
  session.transport.watching = true;

  for (const note of [`Playing ${name}: ${replay.log.length} ticks.`, ...opening.notes]) session.notify(note);
  checkReplay(session, replay).catch(console.error);
}

async function playLevel(session: Session, name: string, bytes: Uint8Array, files: SideFiles): Promise<void> {
  if (bytes.length > MOST_LEVEL_BYTES) {
    throw new Error(`${name}: it has ${bytes.length} bytes, and the limit for a level is ${MOST_LEVEL_BYTES}.`);
  }

  await session.start({ ...session.options, level: { name, text: new TextDecoder().decode(bytes), files } });
  session.notify(`Playing ${name}.`);
}

/** Plays a replay or a level, whose models may be among `files`. If the file is refused, the match goes on as it was. */
export async function openFile(session: Session, file: File, files?: SideFiles): Promise<void> {
  checkReplaySize(file.name, file.size);

  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLevel = /\.jsonc?$/i.test(file.name) && !looksLikeReplay(bytes);
  await (isLevel ? playLevel : playReplay)(session, file.name, bytes, files);

  session.runner.changed();
  session.listeners.emit('opened');
  if (!session.url.paused) session.resume();
}
