// Playing what was edited: on from where the user was, as a retake of their last run, or by the bot.

import type { TemplateResult } from 'lit-html';
import { levelOf } from '../../../level/current-level.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import type { LevelFile } from '../../../sim/rules/definition.ts';
import type { Match } from '../../../sim/simulation.ts';
import type { Editor } from '../editor.ts';
import type { LevelSource } from '../source/level-source.ts';
import { drawMark, drawTrail } from './draw-trail.ts';
import { LastRun } from './last-run.ts';
import { LevelCheck } from './level-check.ts';
import { LevelRetake } from './level-retake.ts';
import { type Carried, carriedFrom, type PlayFrom, playLevel } from './play-level.ts';
import { isBotStandingIn } from './players.ts';
import { describeLastRun, EDITED_SINCE, type Finding } from './reports.ts';
import { type Focus, type Report, reportsView } from './runs-view.ts';
import { isSameLevel } from './same-level.ts';
import { type Show, showRun } from './showing.ts';
import type { Trail } from './trail.ts';

const NOTICES = {
  retake: 'Retaking the last run, whose ghost is blue. F4 goes back to the editor.',
  watch: "This is the bot's run. F4 goes back to the editor.",
};

export class Runs {
  /** Opens the editor again, once a retake or the bot's run has ended on screen. */
  onReturn: (() => void) | undefined;

  private readonly editor: Editor;
  private readonly source: LevelSource;
  private readonly lastRun: LastRun;
  private lastRetake: LevelRetake | undefined;
  private lastCheck: LevelCheck | undefined;
  /** The user's own match, while the page has one that was only shown. */
  private setAside: { readonly carried: Carried; readonly shownIn: Match } | undefined;
  private stopShowing: (() => void) | undefined;

  constructor(editor: Editor, source: LevelSource) {
    this.editor = editor;
    this.source = source;
    this.lastRun = new LastRun(editor, source);
  }

  get canRetake(): boolean {
    return this.lastRun.current !== undefined;
  }

  /** The last run's, its retake's and the bot's, as far as there are any. */
  get trails(): Trail[] {
    return [this.lastRun.current, this.lastRetake, this.lastCheck].flatMap((each) => each?.trail ?? []);
  }

  /** Call on entering the editor. */
  noteMatch(): void {
    this.stopShowing?.();
    if (!this.lastRun.update()) return;

    this.lastRetake?.stop();
    this.lastRetake = undefined;
    this.setAside = undefined;
  }

  /** Leaves the match paused. Rejects if the level does not build. */
  async play(from: PlayFrom): Promise<void> {
    const { host, client } = this.editor;

    this.stop();
    if (from !== 'on' || !this.canGoOn()) await playLevel(host, this.source.fileToPlay(), this.carried, from);

    // A bot that plays behind a title screen gives way.
    if (isBotStandingIn(client)) host.announceOpened();
  }

  /** As `play`, with the last run's input. */
  async retake(): Promise<void> {
    const last = this.lastRun.current;
    if (!last) throw new Error('There is no run to retake yet. Play the level first.');

    const { file } = this.editor.document.level;

    await this.show({ ...last, hasGhost: true }, file.text);
    this.lastRetake?.stop();
    this.lastRetake = new LevelRetake(this.editor, this.source, last, file);
  }

  check(): void {
    this.stop();
    this.lastCheck = new LevelCheck(this.editor, this.source, this.carried);
    this.editor.refresh();
  }

  /** Stops a check. */
  stop(): void {
    this.lastCheck?.stop();
  }

  draw(scene: RenderScene): void {
    const { models } = this.editor.client;
    const { lastRetake, lastCheck } = this;
    const last = this.lastRun.current;

    if (last) drawTrail(scene, models, last.trail, 'last');
    if (lastRetake) drawTrail(scene, models, lastRetake.trail, 'retake');
    if (lastCheck) drawTrail(scene, models, lastCheck.trail, 'bot');

    const deaths = this.trails.flatMap((trail) => trail.deaths.map(({ at }) => at));
    for (const at of [...deaths, ...(last?.seenDeaths ?? [])]) drawMark(scene, models, at, 'death');

    const stuckAt = lastCheck?.result?.verdict === 'stuck' && lastCheck.trail.end;
    if (stuckAt) drawMark(scene, models, stuckAt, 'bot');
    if (lastRetake?.parting) drawMark(scene, models, lastRetake.parting.at, 'retake');
  }

  view(focus: Focus): TemplateResult {
    const { lastRetake, lastCheck } = this;
    const last = this.lastRun.current;
    const reports = [
      last && { kind: 'last' as const, findings: describeLastRun(last) },
      lastRetake && { kind: 'retake' as const, findings: this.dated(lastRetake.findings, lastRetake.trail) },
      lastCheck && this.reportOf(lastCheck),
    ];

    return reportsView(
      reports.filter((report) => report !== undefined),
      focus,
    );
  }

  dispose(): void {
    this.stop();
    this.stopShowing?.();
    this.lastRetake?.stop();
    this.lastRun.dispose();
  }

  private get isShown(): boolean {
    return this.setAside?.shownIn === this.editor.host.controller.match;
  }

  private get carried(): Carried {
    return this.setAside && this.isShown ? this.setAside.carried : carriedFrom(this.editor.host);
  }

  private canGoOn(): boolean {
    const { match, outcome } = this.editor.host.controller;
    return !this.isShown && outcome === 'playing' && this.isCurrent(levelOf(match.world).file);
  }

  private isCurrent(file: LevelFile): boolean {
    return isSameLevel(file, this.editor.document.level.file);
  }

  private async show(show: Omit<Show, 'onEnd'>, levelText: string): Promise<void> {
    const { host, client } = this.editor;
    const { carried, lastRun } = this;

    this.stop();
    await client.start({ ...show.run.options, level: this.source.fileToPlay(levelText) });
    this.setAside = { carried, shownIn: host.controller.match };

    lastRun.isShowing = true;
    this.stopShowing = showRun(host, {
      ...show,
      onEnd: (isOver) => {
        lastRun.endShowing();
        if (isOver) this.onReturn?.();
      },
    });
    host.announceOpened();
    client.notify(show.hasGhost ? NOTICES.retake : NOTICES.watch);
  }

  private dated(findings: readonly Finding[], { file, lastTick }: Trail): readonly Finding[] {
    return lastTick >= 0 && !this.isCurrent(file) ? [...findings, EDITED_SINCE] : findings;
  }

  private reportOf(check: LevelCheck): Report {
    const { editor } = this;
    const { result, trail, finding, isRunning } = check;
    const report = { kind: 'bot' as const, findings: this.dated([finding], trail) };

    if (isRunning) return { ...report, action: { label: 'Stop', run: () => editor.act(() => this.stop()) } };
    if (!result?.run.log.length) return report;

    const watch = (): Promise<void> => this.show({ run: result.run, trail, hasGhost: false }, trail.file.text);
    return { ...report, action: { label: 'Watch', run: () => editor.act(() => editor.play(watch, false)) } };
  }
}
