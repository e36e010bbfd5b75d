// Draws and times whichever match the controller runs, and follows its jumps and its rules.

import type { Slot } from '../../ecs/schedule.ts';
import type { MatchController } from '../../match/match-controller.ts';
import { RenderScene } from '../../render/scene/render-scene.ts';
import type { SystemCost } from '../../sim/profile/profiler.ts';
import type { MatchOptions } from '../../sim/simulation.ts';
import type { ViewDefinition } from '../client.ts';
import { createMatchProfile, type MatchProfile } from '../diagnostics/match-profile.ts';
import type { Display } from '../graphics/display.ts';
import { checkSchedules, frameSchedule, slotNames } from '../presentation/frame-schedule.ts';
import { Presentation, type ViewContext } from '../presentation/presentation.ts';
import type { Pane } from '../presentation/seat-view.ts';
import type { FrameContext, FramePhases, Page } from '../presentation/view.ts';
import type { Seating } from '../seats/seating.ts';
import { splittingPane } from '../split/splitting.ts';

export class MatchPresenter {
  /** The tools' own frame systems. Each runs at the end of its phase. */
  readonly toolSystems: Slot<FrameContext>[] = [];
  /** These two are replaced with each match. */
  presentation: Presentation;
  profile: MatchProfile = createMatchProfile();

  private readonly controller: MatchController;
  private readonly seating: Seating;
  private frame: FramePhases;
  private ruleOptions: MatchOptions = {};

  constructor(controller: MatchController, view: ViewDefinition, page: Page, display: Display, seating: Seating) {
    const scene = new RenderScene();
    const wholePage: Pane = { page, scene, lastingStates: new Map(), draw: () => display.draw(scene) };
    const context: ViewContext = {
      ...(view.screen === 'split' ? splittingPane(page, scene, display, seating) : wholePage),
      seating,
      toolSystems: this.toolSystems,
      onFault: (fault) => controller.halt(fault),
    };

    this.controller = controller;
    this.seating = seating;
    this.frame = view.frame;
    this.presentation = new Presentation(controller.match, context);
    this.followRules();

    controller.checkRules = (rules, chosenSlots): void => checkSchedules(this.frame, rules, chosenSlots);
    controller.on('jump', () => this.presentation.cut());
    controller.on('change', () => this.presentation.afterEdit());
    controller.on('rules', () => this.followRules());
    controller.on('match', () => {
      this.presentation.dropStates();
      this.presentation = new Presentation(controller.match, context);
      this.profile = createMatchProfile();
      this.followRules();
    });
  }

  /**
   * What would start this match again under today's code, with those who play now. So choices for systems that are
   * gone are left out.
   */
  get options(): MatchOptions {
    const { ruleOptions, seating } = this;
    const isSolo = seating.count === 1 && ruleOptions.players === undefined;

    return isSolo || seating.room ? ruleOptions : { ...ruleOptions, players: seating.count };
  }

  /** The game's frame systems, and then the tools'. */
  get frameSlots(): Slot<FrameContext>[] {
    return [...this.presentation.slots, ...this.toolSystems];
  }

  /** Call before the match is restored and run again. `beforeTick` comes before the last of those ticks. */
  beforeRollback(): void {
    this.presentation.beforeRollback();
  }

  /** Call once the match is back at the tick of `beforeRollback`. */
  afterRollback(): void {
    this.presentation.afterRollback();
  }

  /** Takes the frame systems of new code, before the controller takes its rules. */
  swap(frame: FramePhases): void {
    this.frame = frame;
    this.presentation.forgetStates();
  }

  /** Every system of the game that runs, in order, with its recent cost. */
  costs(): SystemCost[] {
    const { ticks, frames } = this.profile;
    const ticking = this.controller.match.slots.filter(({ enabled }) => enabled);
    const drawing = this.presentation.slots.filter(({ enabled }) => enabled);

    return [...ticking.map(({ name }) => ticks.cost(name)), ...drawing.map(({ name }) => frames.cost(name))];
  }

  /** The past is simulated by the code of its time, but always drawn by today's. */
  private followRules(): void {
    const { presentation, profile } = this;
    const { match, rules } = this.controller;
    const names = slotNames(this.frame, rules);
    const systems = Object.fromEntries(Object.entries(rules.systems).filter(([slot]) => names.includes(slot)));

    presentation.slots = frameSchedule(this.frame, rules);
    this.ruleOptions = { ...match.startedWith, mods: rules.mods, systems };

    match.observer = profile.ticks;
    presentation.observer = profile.frames;
    profile.ticks.follow(match.slots);
    profile.frames.follow(presentation.slots);
  }
}
