// Finds fixed shapes by where they lie, seen from above.

const CELL_SIZE = 2;

/** Square cells, each with the shapes whose bounding boxes touch it. */
export class ShapeGrid {
  /** A cell's shapes are `shapes[starts[cell]]` up to, but not including, `shapes[starts[cell + 1]]`. */
  readonly starts: Int32Array;
  readonly shapes: Int32Array;
  readonly columns: number;

  private readonly rows: number;
  private readonly lowX: number;
  private readonly lowZ: number;

  /** Each outline has three numbers a corner. */
  constructor(outlines: readonly (readonly number[])[]) {
    const boxes = outlines.map((corners) => {
      const xs = corners.filter((_, index) => index % 3 === 0);
      const zs = corners.filter((_, index) => index % 3 === 2);
      return [Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)];
    });
    const extreme = (side: number, pick: (a: number, b: number) => number): number =>
      boxes.reduce((best, box) => pick(best, box[side]), boxes[0]?.[side] ?? 0);

    this.lowX = extreme(0, Math.min);
    this.lowZ = extreme(1, Math.min);
    this.columns = Math.floor((extreme(2, Math.max) - this.lowX) / CELL_SIZE) + 1;
    this.rows = Math.floor((extreme(3, Math.max) - this.lowZ) / CELL_SIZE) + 1;

    const cells = Array.from({ length: this.columns * this.rows }, (): number[] => []);
    for (const [shape, [lowX, lowZ, highX, highZ]] of boxes.entries()) {
      for (let row = this.row(lowZ); row <= this.row(highZ); row++) {
        for (let column = this.column(lowX); column <= this.column(highX); column++) {
          cells[row * this.columns + column].push(shape);
        }
      }
    }

    this.shapes = Int32Array.from(cells.flat());
    this.starts = new Int32Array(cells.length + 1);
    for (const [cell, shapes] of cells.entries()) this.starts[cell + 1] = this.starts[cell] + shapes.length;
  }

  column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor((x - this.lowX) / CELL_SIZE)));
  }

  row(z: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor((z - this.lowZ) / CELL_SIZE)));
  }
}
