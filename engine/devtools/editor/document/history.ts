// The steps that undo and redo go through.

export const MOST_STEPS = 500;
/** Of the texts of all steps together, so that the history of a very large level is shorter. */
export const MOST_CHARACTERS = 50_000_000;

export interface State {
  readonly text: string;
  /** The path of the glTF that the text names. */
  readonly gltf: string | undefined;
  readonly selection: readonly string[];
}

export interface Step {
  readonly label: string;
  readonly before: State;
  readonly after: State;
  /** A step that follows one with the same key at once becomes part of it. */
  readonly mergeKey?: string;
}

export class History {
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];

  get toUndo(): Step | undefined {
    return this.done.at(-1);
  }

  get toRedo(): Step | undefined {
    return this.undone.at(-1);
  }

  add(step: Step): void {
    const { done, undone } = this;
    const merges = step.mergeKey !== undefined && step.mergeKey === this.toUndo?.mergeKey && undone.length === 0;
    const { before } = (merges && done.pop()) || step;

    undone.length = 0;
    if (before.text !== step.after.text) done.push({ ...step, before });

    const characters = (): number => done.reduce((sum, each) => sum + each.before.text.length, 0);
    while (done.length > MOST_STEPS || characters() > MOST_CHARACTERS) done.shift();
  }

  undo(): void {
    this.undone.push(...this.done.splice(-1));
  }

  redo(): void {
    this.done.push(...this.undone.splice(-1));
  }
}
