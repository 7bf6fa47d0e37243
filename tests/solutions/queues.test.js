// The supplied queues against the packages that they stand in for, on seeded runs of calls.

import assert from "node:assert/strict";
import test from "node:test";

import deque from "@datastructures-js/deque";
import version6 from "@datastructures-js/priority-queue";
import queue from "@datastructures-js/queue";
import version5 from "priority-queue-5";

import supplied from "../../src/cli/check/harness/supplied.cjs";

const ascending = (a, b) => a - b;
const isEven = (item) => item % 2 === 0;
const LOOKS = ["size", "isEmpty", "front", "toArray"].map((name) => (each) => each[name]());
const LINE = [(each) => each.back(), (each) => each.clone().toArray()];
const IN_AND_OUT = [(each, item) => each.enqueue(item).size(), (each) => each.dequeue()];
const ALIASES = [(each, item) => each.push(item).size(), (each, item) => each.push(item).pop()];
const SEARCHES = [(each) => each.contains(isEven)];
const HEAP = [...IN_AND_OUT, ...ALIASES, ...SEARCHES, (each, item) => item % 9 || each.remove(isEven)];
const ENDS = ["pushFront", "pushBack"].map((name) => (each, item) => each[name](item).size());
const RANKED = [(each, item) => each.enqueue(`item ${item}`, item).size(), (each) => each.dequeue()];

function assertAlike(real, make, calls, expectsVersion5 = false) {
  for (let seed = 1; seed <= 50; seed++) {
    const [ours, theirs] = [supplied.supply(expectsVersion5), real].map(make);
    const choices = [...LOOKS, ...calls, ...calls, calls[0], calls[0]];
    // No number comes twice, since the order of equal priorities is not promised.
    let state = seed * 7919;
    for (let step = 0; step < 300; step++) {
      state = (state * 48271) % 2147483647;
      const call = step === 250 ? (each) => each.clear() : choices[state % choices.length];
      assert.equal(JSON.stringify(call(ours, state)), JSON.stringify(call(theirs, state)), `${make}: ${call}`);
    }
  }
}

test("queues and deques", () => {
  for (const make of [(from) => new from.Queue(), (from) => from.Queue.fromArray([3, 1, 2])]) {
    assertAlike(queue, make, [...IN_AND_OUT, ...ALIASES, ...SEARCHES, ...LINE]);
  }
  for (const make of [(from) => new from.Deque([3, 1]), (from) => from.Deque.fromArray([3, 1, 2])]) {
    assertAlike(deque, make, [...ENDS, (each) => each.popFront(), (each) => each.popBack(), ...LINE]);
  }
});

test("priority queues of version 6", () => {
  for (const make of [
    (from) => new from.PriorityQueue(ascending, [5, 3, 9]),
    (from) => new from.PriorityQueue((a, b) => a > b),
    (from) => from.PriorityQueue.fromArray([5, 3, 9], ascending),
    (from) => new from.MinPriorityQueue(),
    (from) => new from.MaxPriorityQueue((item) => -item, [5, 3, 9]),
    (from) => from.MinPriorityQueue.fromArray([5, 3, 9]),
    (from) => new from.MinPriorityQueue({ compare: ascending }),
  ]) {
    assertAlike(version6, make, [...HEAP, (each, item) => item % 31 || [...each]]);
  }
});

test("priority queues of version 5", () => {
  const back = (each) => each.isEmpty() || each.back();
  assertAlike(version5, (from) => new from.MinPriorityQueue(), RANKED);
  assertAlike(version5, (from) => from.MaxPriorityQueue.from([["first", 4]]), RANKED);
  assertAlike(version5, (from) => new from.MinPriorityQueue(), [...IN_AND_OUT, back], true);
  assertAlike(version5, (from) => new from.MaxPriorityQueue({ priority: (item) => -item }), IN_AND_OUT);
  assertAlike(version5, (from) => new from.PriorityQueue({ compare: ascending }), IN_AND_OUT);
});

test("a subclass's methods are called", () => {
  const doubling = (Base, ...options) =>
    new (class extends Base {
      enqueue(item) {
        return super.enqueue(2 * item);
      }
    })(...options);
  assertAlike(queue, (from) => doubling(from.Queue), ALIASES);
  assertAlike(version6, (from) => doubling(from.PriorityQueue, ascending), ALIASES);
  assertAlike(version6, (from) => doubling(from.MinPriorityQueue), ALIASES);
});
