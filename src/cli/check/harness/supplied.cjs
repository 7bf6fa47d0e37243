// Stand-ins for the queues that the judge gives every JavaScript solution.

/** @template T */
class Deque {
  /** @param {T[]} items */
  constructor(items = []) {
    this.items = [...items];
  }
  size = () => this.items.length;
  isEmpty = () => this.items.length === 0;
  front = () => this.items[0] ?? null;
  back = () => this.items.at(-1) ?? null;
  toArray = () => [...this.items];
  clear = () => void (this.items = []);
  pushFront = (/** @type {T} */ item) => (this.items.unshift(item), this);
  pushBack = (/** @type {T} */ item) => (this.items.push(item), this);
  popFront = () => this.items.shift() ?? null;
  popBack = () => this.items.pop() ?? null;

  /**
   * @template U
   * @param {U[]} items
   */
  static fromArray(items) {
    return new this(items);
  }
}

/**
 * @template T
 * @extends {Deque<T>}
 */
class Queue extends Deque {
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

/** @extends {Queue<any>} */
class PriorityQueue extends Queue {
  /** @param {(a: any, b: any) => number} compare */
  constructor(compare) {
    super();
    this.enqueue = this.push = (/** @type {any} */ item) => {
      const place = this.items.findIndex((other) => compare(other, item) > 0);
      this.items.splice(place < 0 ? this.items.length : place, 0, item);
      return this;
    };
  }
}

class MinPriorityQueue extends PriorityQueue {
  constructor(key = (/** @type {any} */ item) => item) {
    super((a, b) => (key(a) > key(b) ? 1 : -1));
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(key = (/** @type {any} */ item) => item) {
    super((a, b) => (key(a) < key(b) ? 1 : -1));
  }
}

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
