// Finds fixed shapes by where they lie, seen from above.

/** Square cells, each with the shapes whose bounding boxes touch it. */
export interface ShapeGrid {
  /** A cell's shapes are `shapes[starts[cell]]` up to, but not including, `shapes[starts[cell + 1]]`. */
  readonly starts: Int32Array;
  readonly shapes: Int32Array;
  readonly columns: number;
  readonly rows: number;
  readonly lowX: number;
  readonly lowZ: number;
  readonly cellSize: number;
}

type Frame = Omit<ShapeGrid, 'starts' | 'shapes'>;

/** Cells grow until they and their entries are no more than this many, which bounds the memory. */
const MAX_ENTRIES = 12_000_000;

export function columnAt({ columns, lowX, cellSize }: Frame, x: number): number {
  return Math.max(0, Math.min(columns - 1, Math.floor((x - lowX) / cellSize)));
}

export function rowAt({ rows, lowZ, cellSize }: Frame, z: number): number {
  return Math.max(0, Math.min(rows - 1, Math.floor((z - lowZ) / cellSize)));
}

function frameAround(boxes: Float64Array, cellSize: number): Frame {
  let [lowX, lowZ, highX, highZ] = boxes.length > 0 ? boxes : [0, 0, 0, 0];
  for (let at = 0; at < boxes.length; at += 4) {
    lowX = Math.min(lowX, boxes[at]);
    lowZ = Math.min(lowZ, boxes[at + 1]);
    highX = Math.max(highX, boxes[at + 2]);
    highZ = Math.max(highZ, boxes[at + 3]);
  }

  const columns = Math.floor((highX - lowX) / cellSize) + 1;
  const rows = Math.floor((highZ - lowZ) / cellSize) + 1;
  const frame = { columns, rows, lowX, lowZ, cellSize };

  let entries = columns * rows - boxes.length;
  for (let at = 0; at < boxes.length; at += 4) {
    const width = columnAt(frame, boxes[at + 2]) - columnAt(frame, boxes[at]) + 1;
    entries += width * (rowAt(frame, boxes[at + 3]) - rowAt(frame, boxes[at + 1]) + 1);
  }
  return entries > MAX_ENTRIES ? frameAround(boxes, cellSize * 2) : frame;
}

function forEachEntry(frame: Frame, boxes: Float64Array, visit: (cell: number, shape: number) => void): void {
  for (let at = 0; at < boxes.length; at += 4) {
    const firstColumn = columnAt(frame, boxes[at]);
    const lastColumn = columnAt(frame, boxes[at + 2]);

    for (let row = rowAt(frame, boxes[at + 1]), lastRow = rowAt(frame, boxes[at + 3]); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) visit(row * frame.columns + column, at / 4);
    }
  }
}

/** `boxes` has four numbers a shape: its least x and z, and its greatest. */
export function gridOf(boxes: Float64Array, leastCellSize: number): ShapeGrid {
  const frame = frameAround(boxes, leastCellSize);
  const starts = new Int32Array(frame.columns * frame.rows + 1);
  forEachEntry(frame, boxes, (cell) => starts[cell + 1]++);
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

  const shapes = new Int32Array(starts[starts.length - 1]);
  const free = starts.slice();
  forEachEntry(frame, boxes, (cell, shape) => {
    shapes[free[cell]++] = shape;
  });
  return { ...frame, starts, shapes };
}
