// A grid over some rows' positions, for sorting them so that neighbours in a list are neighbours in space.

/** The grid spans where most rows are, judged from this many. The rest count as in its outermost cells. */
const SAMPLES = 64;
const STRAY_SAMPLES = 1;
const SHRINK_STEP = 0.9;
const NO_SPAN = { start: 0, length: 0 };

interface Span {
  readonly start: number;
  readonly length: number;
}

export class Grid {
  readonly cellCount: number;

  readonly #position: Float32Array;
  readonly #start: number[];
  readonly #cells: number[];
  readonly #cellsPerMetre: number;

  /** Cells hold about `rowsPerCell` where the rows are evenly spread. */
  constructor(rows: Int32Array, position: Float32Array, rowsPerCell: number) {
    const spans = [0, 1, 2].map((axis) => (rows.length > rowsPerCell ? usualSpan(rows, position, axis) : NO_SPAN));
    const size = cellSize(spans, rows.length / rowsPerCell);

    this.#position = position;
    this.#start = spans.map(({ start }) => start);
    this.#cells = spans.map((span) => cellsAlong(span, size));
    this.#cellsPerMetre = 1 / size;
    this.cellCount = this.#cells[0] * this.#cells[1] * this.#cells[2];
  }

  cellOf(row: number): number {
    let cell = 0;

    for (let axis = 0; axis < 3; axis++) {
      const cells = this.#cells[axis];
      const steps = (this.#position[row * 3 + axis] - this.#start[axis]) * this.#cellsPerMetre;
      cell = cell * cells + (steps >= cells ? cells - 1 : steps > 0 ? steps | 0 : 0);
    }
    return cell;
  }

  /** A counting sort. `ends` says where each cell's rows end. */
  sort(rows: Int32Array): { sorted: Int32Array; ends: Int32Array } {
    const cells = new Int32Array(rows.length);
    const next = new Int32Array(this.cellCount + 1);
    const sorted = new Int32Array(rows.length);

    for (let index = 0; index < rows.length; index++) {
      cells[index] = this.cellOf(rows[index]);
      next[cells[index] + 1]++;
    }
    for (let cell = 1; cell < next.length; cell++) next[cell] += next[cell - 1];
    for (let index = 0; index < rows.length; index++) sorted[next[cells[index]]++] = rows[index];

    return { sorted, ends: next.subarray(0, this.cellCount) };
  }
}

function usualSpan(rows: Int32Array, position: Float32Array, axis: number): Span {
  // Steps of the golden ratio fall in with no pattern that the rows may have.
  const sampleRow = (sample: number): number => rows[Math.floor(((sample * 0.618_034) % 1) * rows.length)];
  const values = Float32Array.from({ length: SAMPLES }, (_, sample) => position[sampleRow(sample) * 3 + axis]).sort();
  const start = values[STRAY_SAMPLES];
  const length = values[SAMPLES - 1 - STRAY_SAMPLES] - start;

  return Number.isFinite(length) ? { start, length } : NO_SPAN;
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
