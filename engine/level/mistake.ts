// The error for something wrong in a level.

/** A mistake that the editor can lead to. */
export class LevelMistake extends Error {
  /** The message without the file and the place. */
  readonly problem: string;
  /** The `id` of the object at fault. */
  objectId: string | undefined;

  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`);
    this.problem = problem;
  }
}
