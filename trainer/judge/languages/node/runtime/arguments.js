// Turns the plain values of a case into what a solution takes.
'use strict';
const { GraphNode, Interval, ListNode, RandomNode, TreeNode } = require('./nodes.js');

/** Code that reads `start` may still have been written for pairs, so this serves as both. */
class Pair extends Interval {
  get 0() { return this.start; }
  set 0(value) { this.start = value; }
  get 1() { return this.end; }
  set 1(value) { this.end = value; }
  get length() { return 2; }
  *[Symbol.iterator]() {
    yield this.start;
    yield this.end;
  }
}

class TooManyCalls extends Error {
  name = 'TooManyCalls';
}

/** What the current case holds besides its arguments. */
const current = { given: [], secret: null, calls: 0, budget: 0 };

function secret(name) {
  if (current.budget && ++current.calls > current.budget) {
    throw new TooManyCalls(`${name} may be called at most ${current.budget} times`);
  }
  return current.secret;
}

const APIS = {
  isBadVersion: (version) => version >= secret('isBadVersion'),
  guess: (num) => Math.sign(secret('guess') - num),
  MountainArray: {
    get(index) {
      const value = secret('get')[index];
      if (value === undefined) throw new RangeError(`the index ${index} is out of bounds`);
      return value;
    },
    length: () => current.secret.length,
  },
};

const MAKERS = {
  ListNode: (values) => values.reduceRight((next, value) => new ListNode(value, next), null),
  TreeNode(values) {
    const made = [];
    values.forEach((value, place) => {
      if (value === null) return;
      made.push(new TreeNode(value));
      if (place) made[(place - 1) >> 1][place % 2 ? 'left' : 'right'] = made.at(-1);
    });
    return made[0] ?? null;
  },
  RandomNode(rows) {
    const made = (current.given = rows.map(([value]) => new RandomNode(value)));
    rows.forEach(([, random], place) => {
      made[place].next = made[place + 1] ?? null;
      made[place].random = made[random] ?? null;
    });
    return made[0] ?? null;
  },
  GraphNode(rows) {
    const made = (current.given = rows.map((_, place) => new GraphNode(place + 1)));
    rows.forEach((row, place) => (made[place].neighbors = row.map((value) => made[value - 1])));
    return made[0] ?? null;
  },
  Interval: ([start, end]) => new Pair(start, end),
  node(value, root) {
    const nodes = [root];
    for (const node of nodes) {
      if (node?.val === value) return node;
      if (node) nodes.push(node.left, node.right);
    }
  },
  cycle(place, head) {
    const nodes = [];
    for (let node = head; node; node = node.next) nodes.push(node);
    if (place >= 0) nodes.at(-1).next = nodes[place];
  },
};

/** Returns null for a type whose values are used as they are. */
function maker(type) {
  if (type.name === 'api') {
    return (value) => {
      Object.assign(current, { secret: value, calls: 0, budget: type.budget });
      return APIS[type.refers_to];
    };
  }
  const item = type.item && maker(type.item);
  return item ? (values) => values.map(item) : (MAKERS[type.name] ?? null);
}

/** Returns a function from the values of a case to the arguments of the method. */
function argumentsFor(parameters) {
  const makers = parameters.map(({ type }) => maker(type));
  if (!makers.some(Boolean)) return (values) => values;
  const names = parameters.map(({ name }) => name);
  return (values) => {
    parameters.forEach(({ type }, i) => {
      if (makers[i]) values[i] = makers[i](values[i], values[names.indexOf(type.refers_to)]);
    });
    return values.filter((_, i) => !parameters[i].hidden);
  };
}

module.exports = { APIS, argumentsFor, current };
