// What the judge supplies, for the type checker.
declare const Queue: typeof import("@datastructures-js/queue").Queue;
