// The queues that online judges supply. Taking from an empty one gives null.
'use strict';

class Deque {
  #ring = [null];
  #first = 0;
  #size = 0;

  constructor(items) {
    for (const item of items ?? []) this.pushBack(item);
  }

  static fromArray(items) { return new this(items); }

  #place(index) { return (this.#first + index) & (this.#ring.length - 1); }

  #makeRoom() {
    if (this.#size < this.#ring.length) return;
    this.#ring = this.toArray().concat(this.#ring);
    this.#first = 0;
  }

  pushBack(item) {
    this.#makeRoom();
    this.#ring[this.#place(this.#size++)] = item;
    return this;
  }

  pushFront(item) {
    this.#makeRoom();
    this.#first = this.#place(-1);
    this.#ring[this.#first] = item;
    this.#size++;
    return this;
  }

  popBack() { return this.#size ? this.#ring[this.#place(--this.#size)] : null; }

  popFront() {
    if (!this.#size) return null;
    const item = this.front();
    this.#first = this.#place(1);
    this.#size--;
    return item;
  }

  front() { return this.#size ? this.#ring[this.#first] : null; }
  back() { return this.#size ? this.#ring[this.#place(this.#size - 1)] : null; }
  size() { return this.#size; }
  isEmpty() { return this.#size === 0; }
  clear() { this.#size = 0; }
  toArray() { return Array.from({ length: this.#size }, (_, i) => this.#ring[this.#place(i)]); }
  clone() { return new this.constructor(this.toArray()); }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

/** A binary heap. `compare(a, b)` is above zero if `b` comes out before `a`. */
class PriorityQueue {
  #items = [];
  #compare;

  constructor(compare, items) {
    this.#compare = compare?.compare ?? compare;
    if (typeof this.#compare !== 'function') {
      throw new TypeError('PriorityQueue needs a function that compares two items');
    }
    for (const item of items ?? []) this.#add(item);
  }

  static fromArray(items, order) { return new this(order, items); }

  #add(item) {
    const items = this.#items;
    let place = items.length;
    for (let up; place > 0 && this.#compare(items[(up = (place - 1) >> 1)], item) > 0; place = up) {
      items[place] = items[up];
    }
    items[place] = item;
  }

  #take() {
    const items = this.#items, first = items[0] ?? null, item = items.pop();
    let place = 0;
    for (let down; (down = 2 * place + 1) < items.length; place = down) {
      if (down + 1 < items.length && this.#compare(items[down], items[down + 1]) > 0) down++;
      if (!(this.#compare(item, items[down]) > 0)) break;
      items[place] = items[down];
    }
    if (items.length) items[place] = item;
    return first;
  }

  enqueue(item) {
    this.#add(item);
    return this;
  }

  push(...item) { return this.enqueue(...item); }
  dequeue() { return this.#take(); }
  pop() { return this.#take(); }
  front() { return this.#items[0] ?? null; }
  size() { return this.#items.length; }
  isEmpty() { return this.#items.length === 0; }
  clear() { this.#items = []; }
  contains(test) { return this.#items.some((item) => test(item)); }

  back() {
    const later = (a, b) => (this.#compare(a, b) > 0 ? a : b);
    return this.isEmpty() ? null : this.#items.reduce(later);
  }

  toArray() {
    const kept = [...this.#items], inOrder = kept.map(() => this.#take());
    this.#items = kept;
    return inOrder;
  }

  remove(test) {
    const removed = [], inOrder = this.toArray();
    this.clear();
    for (const item of inOrder) {
      if (test(item)) removed.push(item);
      else this.#add(item);
    }
    return removed;
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.#take();
  }
}

/**
 * Makes MinPriorityQueue or MaxPriorityQueue. Older solutions expect `{ element, priority }` back,
 * and give the priority to `enqueue` or as an option; `wraps` says that the code reads such a pair.
 */
function byKey(sign, wraps) {
  const byValue = (a, b) => (a > b ? sign : -sign);
  return class extends PriorityQueue {
    #priority;

    constructor(options, items) {
      const key = typeof options === 'function' ? options : null;
      const priority = options?.priority ?? (wraps && !options ? (item) => item : null);
      const keyOf = priority ? (pair) => pair.priority : key;
      super(options?.compare ?? (keyOf ? (a, b) => byValue(keyOf(a), keyOf(b)) : byValue));
      this.#priority = priority;
      for (const item of items ?? []) this.enqueue(item);
    }

    enqueue(element, priority) {
      if (!this.#priority) return super.enqueue(element);
      return super.enqueue({ priority: priority ?? this.#priority(element), element });
    }
  };
}

module.exports = (wraps) => ({
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue: byKey(1, wraps),
  MaxPriorityQueue: byKey(-1, wraps),
});
