// Sorts triangles into a tree of boxes, splitting each where the surface area heuristic finds it cheapest.

/** The least x, y and z, and then the greatest. */
export const BOX_FLOATS = 6;
const BINS = 12;
const LARGEST_LEAF = 4;
/** Metres around each triangle, since a flat box would be missed by rounding. */
const MARGIN = 1e-3;

export interface Tree {
  readonly boxes: Float32Array;
  /** A leaf's first place in `order`, or the first of a branch's two children. */
  readonly firsts: Int32Array;
  /** How many triangles a leaf has. A branch has 0, -1 or -2, for the axis along which its children follow. */
  readonly sizes: Int32Array;
  readonly order: Int32Array;
}

/** The triangles whose middle is less than `limit` along `axis` go to the first child. */
interface Split {
  readonly axis: number;
  readonly limit: number;
  readonly cost: number;
}

export function buildTree(corners: Float32Array, count: number): Tree {
  const own = boxesOf(corners, count);
  const order = Int32Array.from({ length: count }, (_, triangle) => triangle);
  const boxes = emptyBoxes(2 * count + 1);
  const firsts = new Int32Array(2 * count + 1);
  const sizes = new Int32Array(2 * count + 1);

  sizes[0] = count;
  for (let node = 0, nodeCount = 1; node < nodeCount; node++) {
    const members = order.subarray(firsts[node], firsts[node] + sizes[node]);

    for (const triangle of members) grow(boxes, node, own, triangle);
    if (members.length <= LARGEST_LEAF) continue;

    const [split] = [0, 1, 2].map((axis) => bestSplit(own, members, axis)).sort((one, other) => one.cost - other.cost);
    // Triangles that all lie on one spot are simply halved.
    const lower = split.cost < Infinity ? partition(own, members, split) : members.length >> 1;

    firsts.set([firsts[node], firsts[node] + lower], nodeCount);
    sizes.set([lower, members.length - lower], nodeCount);
    firsts[node] = nodeCount;
    sizes[node] = -split.axis;
    nodeCount += 2;
  }
  return { boxes, firsts, sizes, order };
}

function boxesOf(corners: Float32Array, count: number): Float32Array {
  const boxes = new Float32Array(count * BOX_FLOATS);

  for (let triangle = 0; triangle < count; triangle++) {
    for (let axis = 0, at = triangle * 9; axis < 3; axis++, at++) {
      boxes[triangle * BOX_FLOATS + axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]) - MARGIN;
      boxes[triangle * BOX_FLOATS + axis + 3] = Math.max(corners[at], corners[at + 3], corners[at + 6]) + MARGIN;
    }
  }
  return boxes;
}

function emptyBoxes(count: number): Float32Array {
  const boxes = new Float32Array(count * BOX_FLOATS);

  for (let at = 0; at < boxes.length; at++) boxes[at] = at % BOX_FLOATS < 3 ? Infinity : -Infinity;
  return boxes;
}

/** Makes a box hold another. */
function grow(boxes: Float32Array, box: number, others: Float32Array, other: number): void {
  for (let to = box * BOX_FLOATS, from = other * BOX_FLOATS, end = to + 3; to < end; to++, from++) {
    if (others[from] < boxes[to]) boxes[to] = others[from];
    if (others[from + 3] > boxes[to + 3]) boxes[to + 3] = others[from + 3];
  }
}

function middleOf(boxes: Float32Array, box: number, axis: number): number {
  return (boxes[box * BOX_FLOATS + axis] + boxes[box * BOX_FLOATS + axis + 3]) / 2;
}

function halfArea(boxes: Float32Array, box: number): number {
  const at = box * BOX_FLOATS;
  const width = boxes[at + 3] - boxes[at];
  const height = boxes[at + 4] - boxes[at + 1];
  const depth = boxes[at + 5] - boxes[at + 2];

  return width * height + height * depth + depth * width;
}

const NO_BINS = emptyBoxes(2 * BINS);
/** Each bin's box, and from `BINS` on the box around that bin and all after it. */
const bins = NO_BINS.slice();
const binSizes = new Int32Array(BINS);

function bestSplit(own: Float32Array, members: Int32Array, axis: number): Split {
  let best: Split = { axis, limit: 0, cost: Infinity };
  let least = Infinity;
  let most = -Infinity;

  for (const triangle of members) {
    least = Math.min(least, middleOf(own, triangle, axis));
    most = Math.max(most, middleOf(own, triangle, axis));
  }
  if (most - least < MARGIN) return best;

  const binWidth = (most - least + MARGIN) / BINS;
  bins.set(NO_BINS);
  binSizes.fill(0);

  for (const triangle of members) {
    const bin = Math.floor((middleOf(own, triangle, axis) - least) / binWidth);
    grow(bins, bin, own, triangle);
    binSizes[bin]++;
  }
  for (let bin = BINS - 1; bin > 0; bin--) {
    grow(bins, BINS + bin, bins, bin);
    grow(bins, BINS + bin - 1, bins, BINS + bin);
  }

  // The first bin grows to hold all that lie before the split.
  for (let bin = 1, lower = binSizes[0]; lower < members.length; lower += binSizes[bin++]) {
    const cost = halfArea(bins, 0) * lower + halfArea(bins, BINS + bin) * (members.length - lower);

    if (cost < best.cost) best = { axis, limit: least + bin * binWidth, cost };
    grow(bins, 0, bins, bin);
  }
  return best;
}

/** Returns how many come first. */
function partition(own: Float32Array, members: Int32Array, { axis, limit }: Split): number {
  let lower = 0;

  for (let slot = 0; slot < members.length; slot++) {
    const triangle = members[slot];
    if (middleOf(own, triangle, axis) >= limit) continue;

    members[slot] = members[lower];
    members[lower++] = triangle;
  }
  return Math.min(Math.max(lower, 1), members.length - 1);
}
