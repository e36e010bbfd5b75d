// Keeps the last run that the user really played, with its trail, through restarts, rewinds and retakes.

import type { Vec3 } from '../../../math/vector.ts';
import type { Outcome } from '../../../sim/rules/definition.ts';
import type { Timeline } from '../../../sim/timeline/timeline.ts';
import { addToolSystem } from '../../workbench/tool-system.ts';
import type { Editor } from '../editor.ts';
import type { LevelSource } from '../source/level-source.ts';
import { deathPlacesOf, isBotStandingIn } from './players.ts';
import { isRealPlay, type Run, runOf, type Setting, settingOf } from './run.ts';
import { onSecondMatch } from './second-match.ts';
import { type TraceEnd, traceRun } from './trace.ts';
import { Trail } from './trail.ts';

/** A match of the edited level that the page runs. */
interface Watched {
  readonly timeline: Timeline;
  readonly setting: Setting;
  outcome: Outcome;
  /** How much of its recording is no news, and the checksum there, by which a rewind shows. */
  known: { readonly ticks: number; readonly checksum?: number };
  /** The recording's length at the last frame, or 0 if the bot played then. */
  userTicks: number;
}

export interface TracedRun {
  readonly run: Run;
  readonly trail: Trail;
  /** Each death that was seen since the editor was last open, whether or not it was taken back. */
  readonly seenDeaths: readonly Vec3[];
  /** Settles once the trail is complete, and never rejects. */
  readonly traced: Promise<void>;
  end?: TraceEnd;
  /** Why there is no trail. */
  failure?: string;
}

export class LastRun {
  current: TracedRun | undefined;
  /** While set, the page's match is a retake or the bot's run, and nothing in it is the user's. */
  isShowing = false;

  private readonly editor: Editor;
  private readonly source: LevelSource;
  private readonly stopListening: (() => void)[];
  private watched: Watched | undefined;
  /** Played since the editor was last open. `extends` is the run that it began as. */
  private newest: { readonly run: Run; readonly extends: Run | undefined } | undefined;
  private seenDeaths: Vec3[] = [];
  private tracing = new AbortController();

  constructor(editor: Editor, source: LevelSource) {
    const { controller, presenter } = editor.host;
    const slot = addToolSystem(editor.host, 'editorLastRun', 'extract', () => this.noteWhoPlays());

    this.editor = editor;
    this.source = source;
    this.stopListening = [
      () => presenter.toolSystems.splice(presenter.toolSystems.indexOf(slot), 1),
      controller.on('match', () => this.watchMatch()),
      controller.on('outcome', (outcome) => this.noteOutcome(outcome)),
    ];
    this.watchMatch();
  }

  /** Takes in what was played since the last call. True if that is now the last run. */
  update(): boolean {
    this.collect();

    const { newest, current, seenDeaths } = this;
    this.newest = undefined;
    this.seenDeaths = [];
    if (!newest) return false;

    const { run } = newest;
    const earlier = current?.end && current.run === newest.extends && !current.trail.fault ? current : undefined;
    const trail = earlier?.trail ?? new Trail(run.level.file);

    this.current = { run, trail, seenDeaths, traced: this.trace(run, trail, earlier?.end) };
    return true;
  }

  /** What the page's match has played so far is not the user's. */
  endShowing(): void {
    const { watched, isShowing } = this;

    this.isShowing = false;
    if (watched && isShowing) this.markKnown(watched, watched.timeline.lastTick);
  }

  dispose(): void {
    this.tracing.abort();
    for (const stop of this.stopListening) stop();
  }

  private watchMatch(): void {
    const { timeline, match, shared } = this.editor.host.controller;
    const isOfLevel = !shared && this.source.isOfMatch();

    this.collect();
    this.isShowing = false;
    this.watched = isOfLevel
      ? { timeline, setting: settingOf(match), outcome: match.outcome, known: { ticks: 0 }, userTicks: 0 }
      : undefined;
  }

  /** What the bot plays unasked is no news, but the user may have played the match until then. */
  private noteWhoPlays(): void {
    const { watched } = this;
    if (!watched) return;

    const { length } = watched.timeline.log;
    const isBots = isBotStandingIn(this.editor.client);

    if (isBots) {
      this.collectUpTo(Math.min(watched.userTicks, length));
      this.markKnown(watched, length);
    }
    watched.userTicks = isBots ? 0 : length;
  }

  private noteOutcome(outcome: Outcome): void {
    const { match, mode } = this.editor.host.controller;
    if (!this.watched) return;

    this.watched.outcome = outcome;
    if (this.isShowing || isBotStandingIn(this.editor.client)) return;
    if (outcome === 'lost' && mode === 'live') this.seenDeaths.push(...deathPlacesOf(match));
  }

  private collect(): void {
    this.noteWhoPlays();
    this.collectUpTo(this.watched?.userTicks ?? 0);
  }

  private collectUpTo(ticks: number): void {
    const { watched } = this;
    if (!watched || this.isShowing || watched.timeline.firstTick > 0) return;

    const { timeline, setting, outcome, known } = watched;
    const { log } = timeline;
    const goesOn = known.ticks > 0 && known.ticks <= ticks && log.checksum(known.ticks - 1) === known.checksum;
    if (!isRealPlay(log, goesOn ? known.ticks : 0, ticks)) return;

    const run = runOf(setting, timeline, outcome, ticks);
    const earlier = this.current?.run;

    this.newest = { run, extends: goesOn && earlier?.level === setting.level ? earlier : undefined };
    this.markKnown(watched, ticks);
  }

  private markKnown(watched: Watched, ticks: number): void {
    watched.known = { ticks, checksum: ticks > 0 ? watched.timeline.log.checksum(ticks - 1) : undefined };
  }

  private async trace(run: Run, trail: Trail, from: TraceEnd | undefined): Promise<void> {
    const { editor, source } = this;

    this.tracing.abort();
    this.tracing = new AbortController();
    const { signal } = this.tracing;

    const result = await onSecondMatch(editor.host, {
      options: { ...run.options, level: source.fileToPlay(run.level.file.text) },
      signal,
      steps: (match) => traceRun(match, run, trail, from),
      onProgress: () => editor.refresh(),
    }).then(
      (end) => ({ end }),
      (error: Error) => ({ failure: error.message }),
    );

    if (this.current?.run === run) Object.assign(this.current, result);
    editor.refresh();
  }
}
