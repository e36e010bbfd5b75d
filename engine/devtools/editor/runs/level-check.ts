// One check of the edited level by the bot, from its start to its report.

import { formatTime } from '../../workbench/format.ts';
import type { Editor } from '../editor.ts';
import type { LevelSource } from '../source/level-source.ts';
import { type BotResult, playWithBot, whyNoCheck } from './bot-check.ts';
import type { Carried } from './play-level.ts';
import { describeCheck, type Finding } from './reports.ts';
import { onSecondMatch } from './second-match.ts';
import { Trail } from './trail.ts';

export class LevelCheck {
  readonly trail: Trail;
  isRunning = true;
  result: BotResult | undefined;
  /** Settles once it has ended in any way. */
  readonly ended: Promise<void>;

  private readonly stopping = new AbortController();
  private failure: string | undefined;

  constructor(editor: Editor, source: LevelSource, carried: Carried) {
    this.trail = new Trail(editor.document.level.file);
    this.ended = this.play(editor, source, carried)
      .catch((error: Error) => {
        this.failure = error.message;
      })
      .then(() => {
        this.isRunning = false;
        editor.refresh();
      });
  }

  get finding(): Finding {
    const { trail, result, failure, isRunning } = this;
    const time = formatTime(Math.max(0, trail.lastTick));

    if (failure) return { text: failure, isBad: true };
    if (result) return describeCheck(result, trail);
    return isRunning ? { text: `Playing… ${time}` } : { text: `Stopped at ${time}.`, at: trail.end };
  }

  stop(): void {
    this.isRunning = false;
    this.stopping.abort();
  }

  private async play(editor: Editor, source: LevelSource, { options, tuning }: Carried): Promise<void> {
    const refusal = whyNoCheck(editor.host.game.sim);
    if (refusal) throw new Error(refusal);

    this.result = await onSecondMatch(editor.host, {
      options: { ...options, level: source.fileToPlay() },
      signal: this.stopping.signal,
      steps: (match) => playWithBot(match, tuning, this.trail),
      onProgress: () => editor.refresh(),
    });
  }
}
