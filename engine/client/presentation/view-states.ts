// Keeps the view state of one view, or that which the views of a split screen share.

import type { Page, ViewState } from './view.ts';

export class ViewStates {
  private readonly page: Page;
  private readonly lasting: Map<string, unknown>;
  private readonly shared: ViewStates | undefined;
  private readonly passing = new Map<string, unknown>();
  /** The declarations of `passing`. */
  private readonly declarations: ViewState<unknown>[] = [];
  /** The lasting states that were made by code from before a swap. */
  private outdated = new Set<string>();

  /** `lasting` outlives the match. `shared` is given where the screen can split. */
  constructor(page: Page, lasting: Map<string, unknown>, shared?: ViewStates) {
    this.page = page;
    this.lasting = lasting;
    this.shared = shared;
  }

  get<Value>(state: ViewState<Value>): Value {
    const values = this.keeperOf(state).valuesLike(state);
    return (values.has(state.name) ? values.get(state.name) : this.create(state)) as Value;
  }

  /** Only frame systems renew: a game's menus still hold the declarations of the first load. */
  getRenewed<Value>(state: ViewState<Value>): Value {
    const old = this.get(state);
    const keeper = this.keeperOf(state);
    if (!keeper.outdated.delete(state.name) || !state.handOver) return old;

    const fresh = state.create(keeper.page);
    state.handOver(old, fresh);
    keeper.lasting.set(state.name, fresh);
    return fresh;
  }

  afterFrame(): void {
    for (const state of this.declarations) state.afterFrame?.(this.passing.get(state.name));
  }

  /** Drops all that is not lasting. */
  drop(): void {
    for (const state of this.declarations.splice(0)) state.dispose?.(this.passing.get(state.name));
    this.passing.clear();
  }

  /** Call after a swap: view state may be of an outdated shape or class. */
  forget(): void {
    this.drop();
    this.outdated = new Set(this.lasting.keys());
  }

  private keeperOf(state: ViewState<unknown>): ViewStates {
    const { shared } = this;
    return shared && (state.shared ?? shared.valuesLike(state).has(state.name)) ? shared : this;
  }

  private valuesLike({ lasting }: ViewState<unknown>): Map<string, unknown> {
    return lasting ? this.lasting : this.passing;
  }

  private create(state: ViewState<unknown>): unknown {
    const { shared } = this;

    if (shared && state.lasting && state.shared === undefined) {
      const { value, usesView } = createWatched(state, this.page);
      return (usesView ? this : shared).keep(state, value);
    }

    const keeper = this.keeperOf(state);
    return keeper.keep(state, state.create(keeper.page));
  }

  private keep(state: ViewState<unknown>, value: unknown): unknown {
    this.valuesLike(state).set(state.name, value);
    if (!state.lasting) this.declarations.push(state);
    return value;
  }
}

/** A one-player game says nothing of views. Its HUD takes the container, and its mixer and its settings do not. */
function createWatched(state: ViewState<unknown>, page: Page): { value: unknown; usesView: boolean } {
  let usesView = false;

  const value = state.create({
    models: page.models,
    get container(): Page['container'] {
      usesView = true;
      return page.container;
    },
    get input(): Page['input'] {
      usesView = true;
      return page.input;
    },
  });
  return { value, usesView };
}
