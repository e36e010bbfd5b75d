// `retake join`: plays in an online room with no browser.

import { writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import WebSocket from 'ws';
import { realTimers as timers } from '../client/loop/real-timers.ts';
import { MatchController } from '../match/match-controller.ts';
import { roomAddress } from '../net/address.ts';
import type { LocalPlayer } from '../net/session/own-input.ts';
import { Session } from '../net/session/session.ts';
import { RelaySocket } from '../net/socket.ts';
import { stampOf } from '../net/stamp.ts';
import { replayOf } from '../replay/replay.ts';
import { encodeReplay } from '../replay/replay-file.ts';
import { parseWholeNumber } from '../sim/rules/option-text.ts';
import { Match } from '../sim/simulation.ts';
import { MAX_RECORDED_TICKS } from '../sim/timeline/timeline.ts';
import { catchInterruption } from './interruption.ts';
import { loadGame } from './load-game.ts';
import { checkRecordingPath } from './match-files.ts';
import { addMatchFlags, checkBot, type MatchFlags, matchOptions } from './match-options.ts';
import { runRealtime } from './realtime.ts';

interface JoinOptions extends MatchFlags {
  room: string;
  ticks?: string;
  name: string;
  spectate?: boolean;
  record?: string;
  json?: boolean;
}

/** Others' words must not steer the terminal. */
function warn(text: string): void {
  console.error(stripVTControlCharacters(text));
}

/** Settles when the last tick is confirmed, or with none when the match ends. Rejects if it cannot go on. */
async function play(
  session: Session,
  controller: MatchController,
  options: JoinOptions,
  lastTick?: number,
): Promise<void> {
  const interruption = catchInterruption();
  const { bot } = controller.timeline.today;
  const player: LocalPlayer = (command) => bot?.(command, controller.match.world, session.seat ?? 0);
  const isOver = (): boolean =>
    lastTick === undefined ? session.outcome !== 'playing' : session.hasMatch && session.confirmedTick >= lastTick;
  let failure: string | undefined;

  session.on('notice', warn);
  session.on('desync', ({ tick, field }) =>
    warn(`At tick ${tick}, ${field} differed from the room's. It was repaired.`),
  );
  session.on('ended', (reason) => {
    failure = reason;
  });

  await runRealtime(() => {
    session.advance(options.bot ? player : undefined);
    return !isOver() && !controller.fault && session.status !== 'ended' && !interruption.aborted;
  });

  if (controller.fault) throw controller.fault;
  if (failure) throw new Error(stripVTControlCharacters(failure));
}

function printResult(session: Session, { timeline }: MatchController, json: boolean | undefined): void {
  const { seat, outcome, confirmedTick: ticks } = session;
  const { rollbacks, desyncs } = session.meters;

  timeline.seek(ticks);
  const hash = timeline.match.hash();
  const who = seat === null ? 'watching' : `seat ${seat}`;
  const summary = `${who}: ${outcome} after ${ticks} ticks, hash ${hash}, ${rollbacks} rollbacks, ${desyncs} desyncs`;

  console.log(json ? JSON.stringify({ seat, ticks, hash, rollbacks, desyncs, outcome }) : summary);
}

async function join(relay: string, options: JoinOptions): Promise<void> {
  const { ticks, record, name, spectate: spectates = false } = options;
  const address = roomAddress(relay, options.room);
  const lastTick = ticks === undefined ? undefined : parseWholeNumber('tick count', ticks, MAX_RECORDED_TICKS);
  const match = matchOptions(options);
  if (record !== undefined) checkRecordingPath(record);

  const sim = await loadGame(options.game);
  checkBot(options, sim);

  const controller = new MatchController(await Match.create(sim, match), timers);
  const session = new Session({
    controller,
    timers,
    send: (message) => socket.send(message),
    load: (wanted) => Match.create(sim, wanted),
    stamp: stampOf(sim),
    name,
    spectates,
    match,
    lastTick,
  });
  const socket = new RelaySocket(address, session, { timers, WebSocket });

  try {
    await play(session, controller, options, lastTick);
    if (session.hasMatch) printResult(session, controller, options.json);
  } finally {
    const replay = record !== undefined && session.hasMatch && replayOf(controller.timeline, session.confirmedTick);

    session.leave();
    socket.close();
    if (record !== undefined && replay) writeFileSync(record, await encodeReplay(replay));
  }
}

export function addJoinCommand(program: Command): void {
  addMatchFlags(program.command('join'))
    .description('play in an online room, headless; the first to come sets the match')
    .argument('<relay>', 'its address, such as ws://127.0.0.1:4173')
    .requiredOption('--room <code>', 'the room, which is opened if there is none')
    .option('--ticks <number>', 'leave when this tick is confirmed (default: when the match ends)')
    .option('--name <text>', 'the name that the others see', '')
    .option('--spectate', 'take no seat')
    .option('--record <file>', 'write the match to a replay file')
    .option('--json', 'print one JSON object')
    .action(join);
}
