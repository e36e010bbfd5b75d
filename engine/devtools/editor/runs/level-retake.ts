// How the last run goes in the edited level. It is found on a second match, so that nobody need watch to the end.

import type { LevelFile } from '../../../sim/rules/definition.ts';
import type { Editor } from '../editor.ts';
import type { LevelSource } from '../source/level-source.ts';
import type { TracedRun } from './last-run.ts';
import { describeParting, describeTrail, type Finding } from './reports.ts';
import { onSecondMatch } from './second-match.ts';
import { traceRetake } from './trace.ts';
import { findParting, type Moment, Trail } from './trail.ts';

export class LevelRetake {
  readonly trail: Trail;
  parting: Moment | undefined;
  findings: readonly Finding[] = [{ text: 'Playing…' }];
  /** Settles once it has ended in any way. */
  readonly ended: Promise<void>;

  private readonly stopping = new AbortController();

  constructor(editor: Editor, source: LevelSource, last: TracedRun, file: LevelFile) {
    this.trail = new Trail(file);
    this.ended = this.trace(editor, source, last)
      .catch((error: Error) => {
        this.findings = [{ text: error.message, isBad: true }];
      })
      .then(() => editor.refresh());
  }

  stop(): void {
    this.stopping.abort();
  }

  private async trace(editor: Editor, source: LevelSource, { run, trail: before, traced }: TracedRun): Promise<void> {
    const { trail } = this;

    await traced;
    await onSecondMatch(editor.host, {
      options: { ...run.options, level: source.fileToPlay(trail.file.text) },
      signal: this.stopping.signal,
      steps: (match) => traceRetake(match, run, before, trail),
      onProgress: () => editor.refresh(),
    });

    this.parting = findParting(before, trail);
    this.findings = [describeTrail(trail), describeParting(this.parting)];
  }
}
