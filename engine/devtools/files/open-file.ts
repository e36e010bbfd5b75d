// Files in and out of a running game: replays and levels.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import { CurrentLevel } from '../../level/current-level.ts';
import { gltfLevelText } from '../../level/gltf-file.ts';
import { isModelPath } from '../../model/sources/file-set-source.ts';
import { baseName } from '../../model/sources/model-source.ts';
import { cueReplay, replayOf, replaySetup, startWithFallback } from '../../replay/replay.ts';
import { checkReplaySize, decodeReplay, encodeReplay, looksLikeReplay, type Replay } from '../../replay/replay-file.ts';
import { type LevelFile, MOST_LEVEL_BYTES } from '../../sim/rules/definition.ts';
import { checkReplay } from './check-replay.ts';

type SideFiles = LevelFile['files'];

const SHOWN_WARNINGS = 2;

export async function replayFile(title: string, replay: Replay): Promise<File> {
  return new File([await encodeReplay(replay)], `${title}.replay`, { type: 'application/octet-stream' });
}

/** The whole match so far, or its start up to a tick. Online, it ends where the guesses begin. */
export async function exportReplay(host: EngineHost, toTick?: number): Promise<File> {
  const { timeline, shared } = host.controller;
  const replay = replayOf(timeline, toTick ?? (shared && host.room?.session.confirmedTick));

  if (timeline.entries.some(({ change }) => !change)) {
    host.client.notify('The code was changed during this match, so its replay may come out differently.');
  }
  return replayFile(`${replay.scenario}-seed-${replay.seed}-${replay.log.length}-ticks`, replay);
}

async function playReplay(host: EngineHost, name: string, bytes: Uint8Array, files: SideFiles): Promise<void> {
  if (host.room) throw new Error('A replay cannot be played online. Leave the room first.');

  const replay = await decodeReplay(name, bytes);
  const setup = replaySetup(host.game.sim, replay, { files });

  await startWithFallback(setup, (options) => host.client.start(options));
  host.controller.playReplay((timeline) => cueReplay(timeline, replay));

  for (const note of [`Playing ${name}: ${replay.log.length} ticks.`, ...setup.notes]) host.client.notify(note);
  checkReplay(host, replay).catch(console.error);
}

/** A room sends only a level's text, and each player loads the files that it names for themselves. */
function checkShareable({ files, text, name }: LevelFile): void {
  const named = files?.find(({ path }) => isModelPath(path) && text.includes(baseName(path)));
  if (!named) return;

  throw new Error(
    `${name}: a room sends only a level's text, so the others would lack "${baseName(named.path)}". Leave the ` +
      "room to play it, or make it one of the game's own levels.",
  );
}

async function playLevel(host: EngineHost, level: LevelFile): Promise<void> {
  const { client, room } = host;
  if (room?.isHost === false) throw new Error('Only the host can open a level.');
  if (room) checkShareable(level);

  await client.start({ ...client.options, level });

  const warnings = host.controller.match.world.resource(CurrentLevel).level?.warnings ?? [];
  const more = warnings.length - SHOWN_WARNINGS;

  client.notify(`Playing ${level.name}.`);
  for (const { text } of warnings.slice(0, SHOWN_WARNINGS)) client.notify(text);
  if (more > 0) client.notify(`The level editor and the console list ${more} more of its warnings.`);
}

function levelFileOf(name: string, bytes: Uint8Array, files: SideFiles): LevelFile {
  if (bytes.length > MOST_LEVEL_BYTES) {
    throw new Error(`${name}: it has ${bytes.length} bytes, and the limit for a level is ${MOST_LEVEL_BYTES}.`);
  }
  return { name, text: new TextDecoder().decode(bytes), files };
}

function showOpened(host: EngineHost): void {
  host.controller.announceChange();
  host.announceOpened();
  if (!host.client.url.paused) host.resume();
}

/** If the level is refused, the match goes on as it was. */
export async function openLevel(host: EngineHost, level: LevelFile): Promise<void> {
  await playLevel(host, level);
  showOpened(host);
}

/** Plays a replay or a level, whose models may be among `files`. If the file is refused, the match goes on as it was. */
export async function openFile(host: EngineHost, file: File, files?: SideFiles): Promise<void> {
  const { name } = file;
  if (isModelPath(name))
    return openLevel(host, { name, text: gltfLevelText(name), files: [{ path: name, blob: file }] });
  checkReplaySize(name, file.size);

  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.jsonc?$/i.test(name) && !looksLikeReplay(bytes)) return openLevel(host, levelFileOf(name, bytes, files));

  await playReplay(host, name, bytes, files);
  showOpened(host);
}
