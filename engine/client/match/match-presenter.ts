// Draws and times whichever match the controller runs, and follows its jumps and its rules.

import type { Slot } from '../../ecs/schedule.ts';
import type { MatchController } from '../../match/match-controller.ts';
import { RenderScene } from '../../render/scene/render-scene.ts';
import type { SystemCost } from '../../sim/profile/profiler.ts';
import type { MatchOptions } from '../../sim/simulation.ts';
import { createMatchProfile, type MatchProfile } from '../diagnostics/match-profile.ts';
import type { Display } from '../graphics/display.ts';
import { checkSchedules, frameSchedule, slotNames } from '../presentation/frame-schedule.ts';
import { Presentation, type ViewContext } from '../presentation/presentation.ts';
import type { FrameContext, FramePhases, Page } from '../presentation/view.ts';

export class MatchPresenter {
  /** The tools' own frame systems. Each runs at the end of its phase. */
  readonly toolSystems: Slot<FrameContext>[] = [];
  /** These three are replaced with each match. */
  presentation: Presentation;
  profile: MatchProfile = createMatchProfile();
  /** What would start this match again under today's code. So choices for systems that are gone are left out. */
  options: MatchOptions = {};

  private readonly controller: MatchController;
  private frame: FramePhases;

  constructor(controller: MatchController, frame: FramePhases, page: Page, display: Display) {
    const scene = new RenderScene();
    const context: ViewContext = {
      page,
      scene,
      lastingStates: new Map(),
      toolSystems: this.toolSystems,
      draw: () => display.draw(scene),
      onFault: (fault) => controller.halt(fault),
    };

    this.controller = controller;
    this.frame = frame;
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

  /** The game's frame systems, and then the tools'. */
  get frameSlots(): Slot<FrameContext>[] {
    return [...this.presentation.slots, ...this.toolSystems];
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
    this.options = { ...match.startedWith, mods: rules.mods, systems };

    match.observer = profile.ticks;
    presentation.observer = profile.frames;
    profile.ticks.follow(match.slots);
    profile.frames.follow(presentation.slots);
  }
}
