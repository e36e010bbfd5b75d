// Which screen is open and why: the way from the title into a match, through pauses and deaths, and back.

import type { MatchOptions } from 'retake-engine';
import type { Client } from 'retake-engine/client';
import { Actions } from '../../sim/actions.ts';
import { Hud } from '../hud/hud.ts';
import { AttractMode } from '../sound/speakers.ts';
import { deathScreen, resultsScreen } from './endings.ts';
import { leavingScreen } from './leaving.ts';
import { pauseScreen } from './pause.ts';
import { askForClick, takePointer, takePointerFor } from './pointer.ts';
import { retryYaw } from './retry-view.ts';
import { Scorekeeper } from './scorekeeper.ts';
import type { Menus, Screen } from './screen.ts';
import { ScreenStack } from './screen-stack.ts';
import { loadingScreen, titleScreen } from './title.ts';

/** A player who has just died is still pressing keys, which must not choose anything. */
const ENDING_WAIT_MS = 900;
/** How long the title shows the end of the bot's match. */
const TITLE_RESTART_MS = 2500;

/** While `busy`, with loading or the benchmark, the match's events are not the player's. */
type FlowState = 'title' | 'busy' | 'playing' | 'paused' | 'ended';

export class Flow implements Menus {
  readonly client: Client;
  readonly stack: ScreenStack;
  state: FlowState = 'playing';
  toolIsOpen = false;

  private readonly scores: Scorekeeper;
  /** Resumes that must leave the title up: the page's first, and the title's own. */
  private keepsTitle = false;
  /** The options of this match and of the one before, as last seen. */
  private seen: { now: MatchOptions; before: MatchOptions };
  /** The player's own options, while those of a dropped file are in use. */
  private playerOptions: MatchOptions | undefined;

  constructor(client: Client) {
    const { scenario, bot, paused } = client.url;

    this.client = client;
    this.stack = new ScreenStack(client);
    // Made first, so that it handles an ending before the screen for it is built.
    this.scores = new Scorekeeper(client);
    this.seen = { now: client.options, before: client.options };

    client.on('menu', (cause) => this.onMenu(cause));
    client.on('resume', () => this.onResume());
    client.on('outcome', () => this.onOutcome());
    client.on('match', () => this.onMatch());
    client.on('change', () => Object.assign(this.seen, { now: client.options }));
    client.on('opened', () => this.onOpened());
    client.on('tool', (open) => this.onTool(open));
    window.addEventListener('pagehide', () => this.scores.rankUnfinished());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && !client.paused && !client.botPlays) this.onMenu('unlock');
    });

    if (scenario === undefined && !bot && !paused) this.enterTitle();
    this.keepsTitle = this.state === 'title';
  }

  push(screen: Screen): void {
    // Cancels a resume that is still waiting for the mouse.
    this.client.input.unlock();
    this.stack.push(screen);
  }

  back(): void {
    this.stack.back();
  }

  showMessage(text: string): void {
    this.stack.showMessage(text);
  }

  leaveRun(label: string, leave: () => void): void {
    const { client, scores } = this;
    const rankAndLeave = (): void => {
      scores.rankUnfinished();
      leave();
    };

    // The range has no goal, and so nothing to lose.
    if (this.state === 'title' || scores.isOver || client.options.scenario === 'range') leave();
    else this.push(leavingScreen(this, label, rankAndLeave, scores.countsUnfinished));
  }

  async play(): Promise<void> {
    if (await takePointerFor('Resume', this.client, this.stack)) this.client.resume();
  }

  async retry(): Promise<void> {
    const { client } = this;
    if (!(await takePointerFor('Retry', client, this.stack))) return;

    if (client.outcome === 'lost') {
      client.input.setView(retryYaw(client.world), 0);
      client.input.tap(Actions.retry);
    }
    client.resume();
  }

  newGame(scenario: string, difficulty = 'normal'): void {
    void this.begin({ ...this.optionsFor(scenario), choices: { difficulty } });
  }

  restart(): void {
    void this.begin({ ...this.client.options, seed: this.nextSeed() });
  }

  async quitToTitle(options = this.optionsFor('campaign')): Promise<void> {
    if (!(await this.load(options))) return;

    this.playerOptions = undefined;
    this.enterTitle();
    this.keepsTitle = true;
    this.client.resume();
  }

  async benchmark(): Promise<void> {
    const { client } = this;
    const options = this.optionsFor('campaign');
    const leave = (): Promise<void> => this.quitToTitle(options);
    let report: Screen | undefined;

    this.enter('busy');
    client.input.enabled = false;
    try {
      report = await (await import('../benchmark/benchmark.ts')).runBenchmark(client, leave);
    } catch (error) {
      client.notify(`The benchmark could not run: ${(error as Error).message}`);
    }

    if (report && !this.toolIsOpen) return this.enter('title', report);
    this.enterTitle();
    await leave();
  }

  private nextSeed(): number {
    return this.client.url.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  }

  /** A new game keeps the player's mods, and nothing that came from a file. */
  private optionsFor(scenario: string): MatchOptions {
    const { mods, systems } = this.playerOptions ?? this.client.options;
    return { scenario, seed: this.nextSeed(), mods, systems };
  }

  private async begin(options: MatchOptions): Promise<void> {
    const { client } = this;
    // Asked for first, because the browser grants it only soon after the click.
    const pointer = takePointer(client, this.stack);
    if (!(await this.load(options))) return;

    client.botPlays = client.url.bot ?? false;
    if ((await pointer) && !document.hidden) {
      this.enter('playing');
      return client.resume();
    }

    this.openPause();
    if (!document.hidden) askForClick('Resume', this.stack);
  }

  /** If the match cannot start, says why, returns to the screen before, and gives false. */
  private async load(options: MatchOptions): Promise<boolean> {
    const { client, stack, state } = this;

    this.state = 'busy';
    stack.push(loadingScreen());
    client.pause();

    try {
      // Building a level holds the main thread, so the screen must be painted first.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      await client.start(options);
      return true;
    } catch (error) {
      this.state = state;
      stack.back();
      client.input.unlock();
      client.notify(error instanceof Error ? error.message : String(error));
      return false;
    }
  }

  private enter(state: FlowState, screen?: Screen, waitMs = 0): void {
    const { input, container } = this.client;

    this.state = state;
    this.client.state(Hud).visible = state !== 'title';
    this.client.state(AttractMode).active = state === 'title';
    if (input.enabled) this.stack.use(input.device);
    input.cancelCapture();
    input.enabled = !screen;
    container.classList.toggle('in-menus', screen !== undefined);

    if (screen) {
      input.unlock();
      this.stack.open(screen, waitMs);
    } else {
      this.stack.close();
    }
  }

  private enterTitle(): void {
    this.client.botPlays = true;
    this.enter('title', this.toolIsOpen ? undefined : titleScreen(this));
  }

  private openPause(): void {
    this.client.pause();
    this.enter('paused', this.toolIsOpen ? undefined : pauseScreen(this));
  }

  /** The match runs on behind these screens, so that the fall or the dropship plays out. */
  private openEnding(): void {
    const { scores } = this;
    this.enter('ended', scores.isOver ? resultsScreen(this, scores.finalRanking()) : deathScreen(this), ENDING_WAIT_MS);
  }

  private onMenu(cause: 'escape' | 'start' | 'unlock'): void {
    if (this.toolIsOpen || this.state === 'busy') return;

    if (this.state !== 'playing') {
      if (cause === 'start') this.stack.use('pad');
      if (cause !== 'unlock') this.stack.back();
    } else if (this.client.outcome === 'playing' || this.client.botPlays) {
      this.openPause();
      if (cause === 'start') this.stack.use('pad');
    } else {
      this.openEnding();
    }
  }

  private onResume(): void {
    const { keepsTitle, client } = this;

    this.keepsTitle = false;
    if (this.state === 'playing' || this.state === 'busy') return;
    if (this.state === 'title' && (keepsTitle || this.toolIsOpen)) return;

    // A script has resumed the title's match, which hands it to the player.
    if (this.state === 'title') {
      client.botPlays = false;
      this.scores.whyAided = 'the bot played';
    }
    this.enter('playing');
  }

  /** A replay or a level that was dropped on the page takes the place of whatever was on screen. */
  private onOpened(): void {
    this.client.botPlays = false;
    this.scores.whyAided = 'it came from a file';
    this.playerOptions ??= this.seen.before;
    this.enter('playing');
  }

  private onOutcome(): void {
    const { outcome, botPlays } = this.client;
    if (this.toolIsOpen || this.state === 'busy') return;

    if (this.state === 'title') {
      if (outcome !== 'playing') setTimeout(() => this.restartTitle(), TITLE_RESTART_MS);
    } else if (outcome === 'playing') {
      if (this.state === 'ended') this.enter('playing');
    } else if (!botPlays || outcome === 'won') {
      // The bot retries by itself, so its deaths need no screen.
      this.openEnding();
    }
  }

  private restartTitle(): void {
    if (this.state !== 'title' || this.toolIsOpen || this.client.outcome === 'playing') return;
    this.client.start(this.optionsFor('campaign')).catch((error: Error) => this.client.notify(error.message));
  }

  private onMatch(): void {
    this.seen = { now: this.client.options, before: this.seen.now };
    if (this.state === 'ended') this.enter('playing');
  }

  private onTool(open: boolean): void {
    const { state, client } = this;

    this.toolIsOpen = open;
    if (state === 'busy') return;

    if (open) this.enter(state);
    else if (state === 'title') this.enterTitle();
    else if (client.outcome !== 'playing' && !client.botPlays) this.openEnding();
    else if (client.paused) this.openPause();
    else this.enter('playing');

    this.restartTitle();
  }
}
