// Runs the frame systems over one match, and keeps what they remember.

import type { Slot } from '../../ecs/schedule.ts';
import { wrapAngle } from '../../math/trig.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import { SystemFault } from '../../sim/checks/fault.ts';
import { EventBatch, type LoggedEvent } from '../../sim/events.ts';
import { dequantiseAngle } from '../../sim/input/command.ts';
import { FRAME_PHASES, type FramePhase } from '../../sim/rules/definition.ts';
import type { Match, SystemObserver } from '../../sim/simulation.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { Interpolation } from './interpolation.ts';
import { PrintedText } from './printed-text.ts';
import type { FrameContext, Page, ViewState } from './view.ts';

/** Events older than this, as after a long `step`, are dropped rather than all shown at once. */
const STALE_TICKS = 30;

const TEXT: ViewState<PrintedText> = {
  name: 'engine.PrintedText',
  create: ({ container }) => new PrintedText(container),
  lasting: true,
};

type Angles = FrameContext['look'];

/** What every match of a page is presented with. */
export interface ViewContext {
  readonly page: Page;
  readonly scene: RenderScene;
  readonly lastingStates: Map<string, unknown>;
  /** The tools' own systems. Each runs at the end of its phase. */
  readonly toolSystems: readonly Slot<FrameContext>[];
  draw(): void;
  onFault(fault: SystemFault): void;
}

export class Presentation {
  slots: readonly Slot<FrameContext>[] = [];
  observer: SystemObserver | undefined;

  private readonly match: Match;
  private readonly view: ViewContext;
  private readonly between: Interpolation;
  private readonly events = new EventBatch();
  private readonly nextEvent: () => LoggedEvent | undefined;
  private readonly states = new Map<string, unknown>();
  /** The declarations of `states`. */
  private readonly declarations: ViewState<unknown>[] = [];
  /** The lasting states that were made by code from before a swap. */
  private outdated = new Set<string>();
  private readonly look = { yaw: 0, pitch: 0 };
  private readonly lastLook = { yaw: 0, pitch: 0 };
  private readonly context: { -readonly [Key in keyof FrameContext]: FrameContext[Key] };

  constructor(match: Match, view: ViewContext) {
    this.match = match;
    this.view = view;
    this.between = new Interpolation(match.world);
    this.nextEvent = match.events.cursor();
    this.context = {
      ...view.page,
      world: match.world,
      alpha: 1,
      between: this.between,
      seconds: 0,
      frameSeconds: 0,
      look: this.look,
      events: this.events.read,
      scene: view.scene,
      state: (state) => (this.outdated.delete(state.name) ? this.renew(state) : this.state(state)),
      print: (text, place = 'top') => this.state(TEXT).add(text, place),
      draw: () => view.draw(),
      span: (name, work) =>
        this.observer?.section ? this.observer.section(name, work, this.context) : work(this.context),
    };
    this.cut();
  }

  state<Value>(state: ViewState<Value>): Value {
    const { name, create, lasting } = state;
    const states = lasting ? this.view.lastingStates : this.states;

    if (!states.has(name)) {
      states.set(name, create(this.view.page));
      if (!lasting) this.declarations.push(state);
    }
    return states.get(name) as Value;
  }

  /** Drops the state that belongs to this match. Call when another presentation takes over. */
  dropStates(): void {
    for (const state of this.declarations.splice(0)) state.dispose?.(this.states.get(state.name));
    this.states.clear();
  }

  beforeTick(): void {
    this.between.capture();
    this.lastLook.yaw = dequantiseAngle(this.match.command.yaw);
    this.lastLook.pitch = dequantiseAngle(this.match.command.pitch);
  }

  /** Call when the world has changed by anything but a tick. */
  afterEdit(): void {
    this.between.invalidate();
  }

  /** Call after a swap: view state may be of an outdated shape or class. */
  forgetStates(): void {
    this.dropStates();
    this.outdated = new Set(this.view.lastingStates.keys());
  }

  /** Forgets all that led up to now, after a jump in time. */
  cut(): void {
    while (this.nextEvent());
    this.dropStates();
    this.view.scene.effects.clear();
    this.context.seconds = this.match.world.tick * TICK_SECONDS;
    this.afterEdit();
    this.beforeTick();
  }

  /** `liveLook` is where a human player is looking now. Without it the view follows the commands. */
  frame(alpha: number, liveLook: Angles | undefined): void {
    const { context, look, lastLook } = this;
    const { world, command } = this.match;
    const { scene } = this.view;

    const seconds = Math.max(context.seconds, (world.tick - 1 + alpha) * TICK_SECONDS);
    context.frameSeconds = seconds - context.seconds;
    context.seconds = seconds;
    context.alpha = alpha;
    this.between.alpha = alpha;

    look.yaw = liveLook?.yaw ?? lastLook.yaw + wrapAngle(dequantiseAngle(command.yaw) - lastLook.yaw) * alpha;
    look.pitch = liveLook?.pitch ?? lastLook.pitch + (dequantiseAngle(command.pitch) - lastLook.pitch) * alpha;

    this.events.clear();
    for (let event = this.nextEvent(); event; event = this.nextEvent()) {
      if (world.tick - event.tick <= STALE_TICKS) this.events.add(event.name, event.values);
    }

    scene.clear();
    scene.timeSeconds = seconds;
    scene.effects.advance(context.frameSeconds);

    this.observer?.begin?.(world.tick);
    for (let phase = 0; phase < FRAME_PHASES.length; phase++) {
      this.runPhase(FRAME_PHASES[phase], this.slots);
      this.runPhase(FRAME_PHASES[phase], this.view.toolSystems);
    }
    this.state(TEXT).show();
    for (const state of this.declarations) state.afterFrame?.(this.states.get(state.name));
  }

  /** Only frame systems renew: a game's menus still hold the declarations of the first load. */
  private renew<Value>(state: ViewState<Value>): Value {
    const old = this.state(state);
    if (!state.handOver) return old;

    const fresh = state.create(this.view.page);
    state.handOver(old, fresh);
    this.view.lastingStates.set(state.name, fresh);
    return fresh;
  }

  private runPhase(wanted: FramePhase, slots: readonly Slot<FrameContext>[]): void {
    const { context, observer } = this;

    for (let index = 0; index < slots.length; index++) {
      const { name, phase, system, enabled } = slots[index];
      if (!enabled || phase !== wanted) continue;

      observer?.before(name);
      try {
        system.run(context);
      } catch (error) {
        // The other systems still run, so that the game stays on the screen behind the message.
        this.view.onFault(new SystemFault(system.name, context.world.tick, error));
      }
      observer?.after(name);
    }
  }
}
