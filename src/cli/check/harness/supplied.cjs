// Stand-ins for the queues of datastructures-js, which the judge gives every JavaScript solution.
// The judge has had versions 5 and 6 of the priority queues, so both sets of forms are taken.

/** @typedef {(a: any, b: any) => number} Compare */

/** What a queue and a deque share. A subclass of the user's may have fields of any name. */
class Line {
  /** @type {any[]} */
  #items;
  #head = 0;

  /** @param {any[]} [items] */
  constructor(items) {
    this.#items = Array.isArray(items) ? items : [];
  }
  size() {
    return this.#items.length - this.#head;
  }
  isEmpty() {
    return this.size() === 0;
  }
  front() {
    return this.#head < this.#items.length ? this.#items[this.#head] : null;
  }
  back() {
    return this.#head < this.#items.length ? this.#items.at(-1) : null;
  }
  toArray() {
    return this.#items.slice(this.#head);
  }
  clear() {
    this.#items = [];
    this.#head = 0;
  }
  /** @param {any} item */
  pushBack(item) {
    this.#items.push(item);
    return this;
  }
  /** @param {any} item */
  pushFront(item) {
    if (this.#head > 0) this.#items[--this.#head] = item;
    else this.#items.unshift(item);
    return this;
  }
  popBack() {
    return this.#head < this.#items.length ? this.#items.pop() : null;
  }
  popFront() {
    if (this.#head === this.#items.length) return null;
    const item = this.#items[this.#head++];
    if (this.#head > this.#items.length / 2) {
      this.#items = this.#items.slice(this.#head);
      this.#head = 0;
    }
    return item;
  }
}

class Deque extends Line {
  clone() {
    return new Deque(this.toArray());
  }
  /** @param {any[]} items */
  static fromArray(items) {
    return new Deque(items);
  }
}

class Queue extends Line {
  /** @param {any} item */
  enqueue(item) {
    return super.pushBack(item);
  }
  /** @param {any} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return super.popFront();
  }
  pop() {
    return this.dequeue();
  }
  /** @param {any} sought An item, or a test of one. */
  contains(sought) {
    return this.toArray().some((item) => (typeof sought === "function" ? sought(item) : item === sought));
  }
  clone() {
    return new Queue(this.toArray());
  }
  /** @param {any[]} items */
  static fromArray(items) {
    return new Queue(items);
  }
}

/** A binary heap. It asks only whether `compare` is above 0, so one that gives a boolean works. */
class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  /** @type {Compare} */
  #compare;

  /**
   * @param {Compare | {compare: Compare}} compare
   * @param {any[]} [items]
   */
  constructor(compare, items) {
    this.#compare = typeof compare === "function" ? compare : compare?.compare;
    if (typeof this.#compare !== "function") throw new Error("a PriorityQueue needs a function that compares");
    for (const item of items ?? []) this.#insert(item);
  }

  /** @param {any} item */
  #insert(item) {
    let place = this.#heap.length;
    while (place > 0 && this.#compare(this.#heap[(place - 1) >> 1], item) > 0) {
      this.#heap[place] = this.#heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    this.#heap[place] = item;
  }

  /** @param {any[]} heap */
  #takeFirst(heap) {
    const first = heap[0];
    const item = heap.pop();
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(item, heap[child]) > 0)) break;
      heap[place] = heap[child];
      place = child;
    }
    if (heap.length > 0) heap[place] = item;
    return first;
  }

  /** @param {any} item */
  enqueue(item) {
    this.#insert(item);
    return this;
  }
  /** @param {any} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this.#heap.length > 0 ? this.#takeFirst(this.#heap) : null;
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.#heap.length > 0 ? this.#heap[0] : null;
  }
  back() {
    return this.toArray().at(-1) ?? null;
  }
  size() {
    return this.#heap.length;
  }
  isEmpty() {
    return this.#heap.length === 0;
  }
  clear() {
    this.#heap = [];
  }
  toArray() {
    const heap = [...this.#heap];
    return this.#heap.map(() => this.#takeFirst(heap));
  }
  /** @param {(item: any) => boolean} test */
  contains(test) {
    return this.#heap.some((item) => test(item));
  }
  /** @param {(item: any) => boolean} test */
  remove(test) {
    const items = this.toArray();
    this.#heap = items.filter((item) => !test(item));
    return items.filter((item) => test(item));
  }
  fix() {
    for (const item of this.#heap.splice(0)) this.#insert(item);
    return this;
  }
  /** As in the package, this empties the queue. */
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.pop();
  }
  /**
   * @param {any[]} items
   * @param {any} order
   */
  static fromArray(items, order) {
    return new this(order, items);
  }
}

/**
 * Version 5 hands back `{priority, element}` unless it was given `compare`, and version 6 the item.
 * @param {1 | -1} sign 1 if the least comes first.
 * @param {boolean} expectsVersion5 Settles the one form that both have: no options and no priority.
 */
function keyedQueue(sign, expectsVersion5) {
  class Ranked {
    /**
     * @param {number} priority
     * @param {any} element
     */
    constructor(priority, element) {
      this.priority = priority;
      this.element = element;
    }
  }

  return class extends PriorityQueue {
    /** @type {((item: any) => number) | undefined} */
    #priority;
    #takesPriorities;

    /**
     * @param {any} [options] A function that gives an item's key, `{priority}` or `{compare}`.
     * @param {any[]} [items]
     */
    constructor(options, items) {
      const ownKey = typeof options === "function" ? options : (/** @type {any} */ item) => item;
      const key = (/** @type {any} */ item) => (item instanceof Ranked ? item.priority : ownKey(item));
      super(options?.compare ?? ((a, b) => (key(a) > key(b) ? sign : key(a) < key(b) ? -sign : 0)), items);
      this.#takesPriorities = typeof options !== "function" && !options?.compare;
      this.#priority = options?.priority ?? (expectsVersion5 ? Number : undefined);
    }
    /**
     * @param {any} item
     * @param {number} [priority]
     */
    enqueue(item, priority) {
      const rank = this.#takesPriorities ? (priority ?? this.#priority?.(item)) : undefined;
      return super.enqueue(rank === undefined ? item : new Ranked(Number(rank), item));
    }
    /** @param {Iterable<[any, number]>} entries */
    static from(entries) {
      const queue = new this();
      for (const [item, priority] of entries) queue.enqueue(item, priority);
      return queue;
    }
  };
}

/** @param {boolean} expectsVersion5 Whether the solution reads `element` from what it takes out. */
function supply(expectsVersion5) {
  const MinPriorityQueue = keyedQueue(1, expectsVersion5);
  const MaxPriorityQueue = keyedQueue(-1, expectsVersion5);
  return { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
}

module.exports = { supply };
