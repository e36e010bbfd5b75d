// Keeps a list of what is wrong with the edited level, from a trial build that follows each edit.

import { realTimers } from '../../../client/loop/real-timers.ts';
import { Vec3 } from '../../../math/vector.ts';
import type { Editor } from '../editor.ts';
import type { Runs } from '../runs/runs.ts';
import { isSameLevel } from '../runs/same-level.ts';
import { onSecondMatch } from '../runs/second-match.ts';
import type { Trail } from '../runs/trail.ts';
import { type BudgetLine, measureBudget } from '../scene/draw-budget.ts';
import type { EditorScene } from '../scene/editor-scene.ts';
import type { LevelSource } from '../source/level-source.ts';
import { isAtGoal } from './goals.ts';
import { type Inspection, inspectLevel } from './inspect-level.ts';
import { ofBudget, ofFailure, ofGltf, ofModels } from './other-problems.ts';
import { nameOf, type Problem, problemOf } from './problem.ts';

/** A build holds the page for a moment, so it waits until the edits have rested for this long. */
const REST_MS = 400;
/** A trail that begins further from the start, in metres, was played from the cursor or from the middle. */
const AT_START = 1;
const UNREACHED = 'cannot be reached from the start. Add a way there, or show one by playing it.';

export class Problems {
  /** As of the last check. */
  budget: readonly BudgetLine[] = [];

  private readonly editor: Editor;
  private readonly source: LevelSource;
  private readonly editorScene: EditorScene;
  private readonly runs: Runs;
  private found: Inspection = { problems: [], unreached: [] };
  /** The level that `found` is about, and the code that built it. */
  private checked: readonly unknown[] = [];
  private listed: { readonly found: Inspection; readonly key: string; readonly list: readonly Problem[] } | undefined;
  private trial: AbortController | undefined;
  private lastCheck: Promise<void> | undefined;
  private stopListening: (() => void)[] = [];

  constructor(editor: Editor, source: LevelSource, editorScene: EditorScene, runs: Runs) {
    this.editor = editor;
    this.source = source;
    this.editorScene = editorScene;
    this.runs = runs;
  }

  /** Errors come first. It is the same array until something changes. While `isChecking`, it is out of date. */
  get list(): readonly Problem[] {
    const { found, listed } = this;
    const trails = found.unreached.length > 0 ? this.provingTrails() : [];
    const key = String(trails.map(({ lastTick }) => lastTick));
    if (listed?.found === found && listed.key === key) return listed.list;

    const ofGoals = found.unreached
      .filter((goal) => !trails.some((trail) => trail.passes((feet) => isAtGoal(goal, feet, 0))))
      .map(({ object }) => problemOf(object, 'warning', `${nameOf(object)} ${UNREACHED}`));
    const list = [...found.problems, ...ofGoals].sort((a, b) => a.severity.localeCompare(b.severity));

    this.listed = { found, key, list };
    return list;
  }

  get isChecking(): boolean {
    return this.trial !== undefined;
  }

  start(): void {
    const { document, host } = this.editor;

    this.stop();
    this.stopListening = [document.onChange(() => this.follow()), host.controller.on('swap', () => this.follow())];
    this.follow();
  }

  stop(): void {
    for (const stop of this.stopListening.splice(0)) stop();
    if (this.trial) this.checked = [];
    this.trial?.abort();
    this.trial = undefined;
  }

  private follow(): void {
    const { document, host } = this.editor;
    const checked = [document.level, host.game.sim];
    if (checked.every((each, index) => each === this.checked[index])) return;

    this.checked = checked;
    this.trial?.abort();
    this.trial = new AbortController();
    this.lastCheck = this.check(this.trial.signal, this.lastCheck).catch(console.error);
  }

  private get isDragging(): boolean {
    return [...this.editorScene.preview.keys()].some((id) => this.editor.document.find(id));
  }

  /** A bake cannot be stopped, so the check before must end first, or quick edits would pile them up. */
  private async check(signal: AbortSignal, before: Promise<void> | undefined): Promise<void> {
    const { editor, source, editorScene } = this;

    do await Promise.all([before, new Promise<void>((rested) => realTimers.after(REST_MS, rested))]);
    while (this.isDragging && !signal.aborted);
    if (signal.aborted) return;

    const options = { ...editor.client.options, level: source.fileToPlay() };
    const inspection = await onSecondMatch(editor.host, { options, signal, steps: inspectLevel }).catch(
      (error: Error): Inspection => ({ problems: [ofFailure(editor.document, error)], unreached: [] }),
    );

    await editorScene.ready();
    if (!inspection || signal.aborted) return;

    const { problems, unreached } = inspection;
    const { document } = editor;

    this.budget = measureBudget(editorScene);
    this.found = {
      problems: [...problems, ...ofModels(editorScene), ...ofGltf(document), ...ofBudget(this.budget)],
      unreached,
    };
    this.trial = undefined;
    editor.refresh();
  }

  /** Those from the start through the level as it is now. The search may not know all that a player can do. */
  private provingTrails(): Trail[] {
    const { level } = this.editor.document;

    return this.runs.trails.filter((trail) => {
      const first = trail.poseAt(trail.seats[0], 0)?.position;
      return isSameLevel(trail.file, level.file) && first && Vec3.distance(first, level.start.at) < AT_START;
    });
  }
}
