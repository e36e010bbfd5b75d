// Sorts rows by the cell of a grid that each stands in, so that neighbours in the list are neighbours in space.

/** The grid spans where most rows are, judged from this many. The rest count as in its outermost cells. */
const SAMPLES = 64;
const STRAY_SAMPLES = 1;
const SHRINK_STEP = 0.9;

export interface GridOrder {
  readonly rows: Int32Array;
  /** Where each cell's rows end. Empty cells are left out. */
  readonly ends: number[];
}

interface Span {
  readonly start: number;
  readonly length: number;
}

/** Cells hold about `rowsPerCell` where the rows are evenly spread. The work grows with the rows alone. */
export function gridOrder(rows: Int32Array, position: Float32Array, rowsPerCell: number): GridOrder {
  if (rows.length <= rowsPerCell) return { rows, ends: [rows.length] };

  const spans = [0, 1, 2].map((axis) => usualSpan(rows, position, axis));
  const size = cellSize(spans, rows.length / rowsPerCell);
  const [alongX, alongY, alongZ] = spans.map((span) => cellsAlong(span, size));
  const [startX, startY, startZ] = spans.map(({ start }) => start);
  const cells = new Int32Array(rows.length);
  const next = new Int32Array(alongX * alongY * alongZ + 1);

  for (let index = 0; index < rows.length; index++) {
    const at = rows[index] * 3;
    const x = cellAt((position[at] - startX) / size, alongX);
    const y = cellAt((position[at + 1] - startY) / size, alongY);
    const z = cellAt((position[at + 2] - startZ) / size, alongZ);

    cells[index] = (z * alongY + y) * alongX + x;
    next[cells[index] + 1]++;
  }

  const ends = [];
  for (let cell = 1; cell < next.length; cell++) {
    next[cell] += next[cell - 1];
    if (next[cell] > next[cell - 1]) ends.push(next[cell]);
  }

  const sorted = new Int32Array(rows.length);
  for (let index = 0; index < rows.length; index++) sorted[next[cells[index]]++] = rows[index];
  return { rows: sorted, ends };
}

function usualSpan(rows: Int32Array, position: Float32Array, axis: number): Span {
  // Steps of the golden ratio fall in with no pattern that the rows may have.
  const sampleRow = (sample: number): number => rows[Math.floor(((sample * 0.618_034) % 1) * rows.length)];
  const values = Float32Array.from({ length: SAMPLES }, (_, sample) => position[sampleRow(sample) * 3 + axis]).sort();
  const start = values[STRAY_SAMPLES];
  const length = values[SAMPLES - 1 - STRAY_SAMPLES] - start;

  return Number.isFinite(length) ? { start, length } : { start: 0, length: 0 };
}

function cellSize(spans: readonly Span[], wantedCells: number): number {
  let size = Math.max(...spans.map(({ length }) => length));
  if (size === 0) return 1;

  while (spans.reduce((cells, span) => cells * cellsAlong(span, size), 1) < wantedCells) size *= SHRINK_STEP;
  return size;
}

function cellsAlong({ length }: Span, size: number): number {
  return Math.max(Math.round(length / size), 1);
}

function cellAt(steps: number, cells: number): number {
  return steps >= cells ? cells - 1 : steps > 0 ? steps | 0 : 0;
}
