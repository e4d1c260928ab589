// Checks what a solution returns against its type, and writes it.
'use strict';
const { current } = require('./arguments.js');
const { Answer } = require('./wire.js');

const isNothing = (value) => value === null || value === undefined;
const isNode = (value) => typeof value === 'object' && value !== null && 'val' in value;

/** A flaw, and the value as well as it can be shown. */
function refuse(value, answer) {
  answer.flaw ||= value === null ? Answer.NULL : value === undefined ? Answer.UNDEFINED : Answer.MISTYPED;
  if (isNothing(value)) answer.putNull();
  else if (typeof value === 'boolean') answer.putBoolean(value);
  else if (Number.isInteger(value)) answer.putInteger(value);
  else if (Number.isFinite(value)) answer.putDouble(value);
  else if (typeof value !== 'object') answer.putString(String(value));
  else answer.putString(require('node:util').inspect(value, { depth: 1, breakLength: Infinity }));
}

/** The keys of an object are strings, and online judges take those for numbers. */
function putInteger(value, answer) {
  const number = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  if (Number.isInteger(number)) answer.putInteger(number);
  else if (typeof number !== 'bigint') refuse(value, answer);
  else if (BigInt.asIntN(32, number) === number) answer.putInteger(Number(number));
  else answer.putInteger(Number.isSafeInteger(Number(number)) ? Number(number) : number);
}

function putDouble(value, answer) {
  if (Number.isFinite(value)) answer.putDouble(value);
  else refuse(value, answer);
}

/** `p && q && …` gives null for a missing node, and `n % 2` gives a number. */
function putBoolean(value, answer) {
  if (value === null || [true, false, 0, 1].includes(value)) answer.putBoolean(value);
  else refuse(value, answer);
}

const putString = (isText) => (value, answer) => {
  if (typeof value === 'string') answer.putString(value, isText);
  else refuse(value, answer);
};

const putEncoded = putString(false);

function putItems(putItem, ofRows) {
  return (value, answer) => {
    if (typeof value !== 'object' || !value?.[Symbol.iterator]) return refuse(value, answer);
    const list = answer.open(), rows = ofRows && new Set();
    for (const item of value) {
      if (!answer.add(list)) break;
      if (ofRows && rows.size === rows.add(item).size) answer.aliased = true;
      putItem(item, answer);
    }
  };
}

function putChain(head, answer) {
  const list = answer.open(), met = new Set();
  for (let node = head; !isNothing(node) && answer.add(list); node = node.next) {
    if (!isNode(node)) return refuse(node, answer);
    putInteger(node.val, answer);
    if (met.size === met.add(node).size) answer.flaw ||= Answer.CYCLE;
  }
}

/** A tree is written level by level, with null for a missing child. */
const putLevels = (links, putNode) => (root, answer) => {
  const list = answer.open(), met = new Set(), places = [root];
  for (let place = 0, end = isNothing(root) ? 0 : 1; place < end && answer.add(list); place++) {
    const node = places[place];
    if (isNothing(node)) {
      answer.putNull();
      continue;
    }
    if (!isNode(node)) return refuse(node, answer);
    putNode(node, answer, met);
    for (const link of links) {
      places.push(node[link]);
      if (!isNothing(node[link])) end = places.length;
    }
  }
};

const putIntegers = putItems(putInteger);

/** The answer lists every node in reach, for the trainer to examine. */
const putCopy = (linksOf) => (result, answer) => {
  const numbers = new Map(current.given.map((node, place) => [node, place]));
  const putLink = (node) => {
    if (isNothing(node)) return answer.putNull();
    if (!isNode(node)) return refuse(node, answer);
    if (!numbers.has(node)) numbers.set(node, numbers.size);
    answer.putInteger(numbers.get(node));
  };
  const parts = answer.open();
  if (answer.add(parts)) answer.putInteger(numbers.size);
  if (answer.add(parts)) putLink(result);
  if (!answer.add(parts)) return;
  const rows = answer.open();
  for (const node of numbers.keys()) {
    if (!answer.add(rows)) break;
    const row = answer.open();
    if (answer.add(row)) putInteger(node.val, answer);
    for (const link of linksOf(node)) if (answer.add(row)) putLink(link);
  }
};

const WRITERS = {
  int: putInteger,
  long: putInteger,
  length: putInteger,
  double: putDouble,
  bool: putBoolean,
  char: putString(true),
  string: putString(true),
  void: (_, answer) => answer.putNull(),
  node: (node, answer) => (isNode(node) ? putInteger(node.val, answer) : refuse(node, answer)),
  ListNode: putChain,
  TreeNode: putLevels(['left', 'right'], (node, answer, met) => {
    putInteger(node.val, answer);
    if (met.size === met.add(node).size) answer.flaw ||= Answer.SHARED_NODE;
  }),
  QuadNode: putLevels(['topLeft', 'topRight', 'bottomLeft', 'bottomRight'], (node, answer) =>
    putIntegers([node.isLeaf ? 1 : 0, !node.isLeaf || Number(node.val) ? 1 : 0], answer),
  ),
  RandomNode: putCopy((node) => [node.next, node.random]),
  GraphNode: putCopy((node) => (Array.isArray(node.neighbors) ? node.neighbors : [null])),
};

/** Returns a function that writes a value of the type to an answer. */
function writerOf(type) {
  return type.item ? putItems(writerOf(type.item), Boolean(type.item.item)) : WRITERS[type.name];
}

module.exports = { putEncoded, writerOf };
