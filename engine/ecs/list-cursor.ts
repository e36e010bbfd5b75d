// Makes `for...of` over queries and events free of garbage. The built-in iterator allocates itself and a result for
// each step, and only the top tier of the JIT removes that, which code that runs once a frame takes minutes to reach.

/** An iterator that is its own result, and is used again once its loop has ended. */
class ListCursor {
  list: ArrayLike<unknown> = NOTHING;
  index = 0;
  value: unknown = undefined;
  done = true;

  next(): this {
    if (this.index >= this.list.length) return this.return();

    this.value = this.list[this.index++];
    return this;
  }

  return(): this {
    if (!this.done) spare[spareCount++] = this;
    this.list = NOTHING;
    this.value = undefined;
    this.done = true;
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

const NOTHING: readonly never[] = [];
/** One for each depth of nesting. The count is apart, because an array that is emptied gives up its storage. */
const spare: ListCursor[] = [];
let spareCount = 0;

export function cursorOver<Item>(list: ArrayLike<Item>): ArrayIterator<Item> {
  const cursor = spareCount > 0 ? spare[--spareCount] : new ListCursor();

  cursor.list = list;
  cursor.index = 0;
  cursor.done = false;
  return cursor as unknown as ArrayIterator<Item>;
}
