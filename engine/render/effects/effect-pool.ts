// A bounded list of ageing records, oldest first. When it is full, the oldest make room.

/** Every record starts with these fields. A negative age is a delay. */
export const AGE = 0;
export const LIFE = 1;
/** Three floats. */
export const ORIGIN = 2;
/** Three floats: a particle's velocity, a tracer's whole path, or a decal's normal. */
export const VECTOR = 5;
/** From 0 to 1; varies the look. */
export const SEED = 8;
export const SCALE = 9;
/** Three floats, for particles: the centre of the burst. */
export const CENTER = 10;
export const RECORD_FLOATS = 13;

/** However long a frame takes, a new record is seen once, no further through its life than this. */
const MAX_FIRST_STEP = 0.3;

export class EffectPool<Style> {
  readonly capacity: number;
  readonly records: Float32Array;
  readonly styles: Style[];
  count = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.records = new Float32Array(capacity * RECORD_FLOATS);
    this.styles = new Array(capacity).fill(null);
  }

  /** Drops the oldest records until `wanted` more fit, and returns how many do. */
  makeRoom(wanted: number): number {
    const granted = Math.min(wanted, this.capacity);
    const dropped = this.count + granted - this.capacity;

    if (dropped > 0) {
      this.records.copyWithin(0, dropped * RECORD_FLOATS, this.count * RECORD_FLOATS);
      this.count -= dropped;
      for (let index = 0; index < this.count; index++) this.styles[index] = this.styles[index + dropped];
    }
    return granted;
  }

  /** Call `makeRoom` first. Returns the offset of the record, all of whose fields the caller then writes. */
  add(style: Style): number {
    this.styles[this.count] = style;
    return this.count++ * RECORD_FLOATS;
  }

  advance(seconds: number): void {
    const { records, styles } = this;
    let kept = 0;

    for (let index = 0; index < this.count; index++) {
      const from = index * RECORD_FLOATS;
      const age = records[from + AGE];
      const life = records[from + LIFE];
      records[from + AGE] = age === 0 ? Math.min(seconds, life * MAX_FIRST_STEP) : age + seconds;
      if (!(records[from + AGE] < life)) continue;

      if (kept !== index) {
        const to = kept * RECORD_FLOATS;
        for (let field = 0; field < RECORD_FLOATS; field++) records[to + field] = records[from + field];
        styles[kept] = styles[index];
      }
      kept++;
    }
    this.count = kept;
  }
}
