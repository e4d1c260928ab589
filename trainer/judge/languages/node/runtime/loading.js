// Loads a solution, with the names that online judges supply, and finds its functions.
'use strict';
const fs = require('node:fs');
const vm = require('node:vm');
const { APIS } = require('./arguments.js');
const nodes = require('./nodes.js');
require('./backports.js');

const QUEUES = ['Deque', 'Queue', 'PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'];
const READS_A_PAIR = /\.element\b|\b(dequeue|front|back)\(\)\??\.priority\b|\{[^{}]*\belement\b[^{}]*\}(\s*=[^=>]|\) ?=>)/;

/** The code cannot be read, or has nothing to call. */
class Unloadable extends Error {}

function supply(text, signature) {
  const { ListNode, TreeNode, Interval } = nodes, { isBadVersion, guess } = APIS;
  Object.assign(globalThis, { ListNode, TreeNode, Interval, isBadVersion, guess });
  if (signature.node) globalThis.Node = globalThis._Node = nodes[signature.node];
  const queues = QUEUES.some((name) => text.includes(name)) && require('./queues.js');
  const supplied = queues ? queues(READS_A_PAIR.test(text)) : {};
  Object.assign(globalThis, supplied, { module: { exports: {} }, exports: {} });
  globalThis.require = (name) => {
    if (name.startsWith('@datastructures-js/')) return supplied;
    if (name.startsWith('.')) return globalThis; // the node classes of the learner's own project
    if (require('node:module').isBuiltin(name)) return require(name);
    throw new Error(`the package ${name} is not here; only Node's own modules and the queues are`);
  };
}

/** Returns a function that runs the top level, and gives what it defines of the wanted names. */
function compile(path, filename, signature) {
  let text = fs.readFileSync(path, 'utf8');
  supply(text, signature);
  const methods = signature.is_design ? [] : signature.methods.map(({ name }) => name);
  const names = [signature.class_name, 'solution', ...methods];
  const wanted = names.filter((name) => new RegExp(`\\b${name}\\b`).test(text));
  const lookUp = wanted.map((name) => `${name}: () => ${name}`).join();
  try {
    if (path.endsWith('.ts')) text = require('node:module').stripTypeScriptTypes(text);
    vm.compileFunction(text, [], { filename }); // so that an error cannot be one in what is added
    return vm.compileFunction(`${text}\n;return {${lookUp}};`, [], { filename });
  } catch (error) {
    const line = /^.*:(\d+)\n/.exec(error.stack)?.[1] ?? '';
    throw new Unloadable(`${line}\0${error.message}`);
  }
}

function defined(found, name) {
  try {
    const value = found[name]();
    return typeof value === 'function' ? value : null;
  } catch {
    return null;
  }
}

/** Returns a function that calls the method, on a new object if it is in a class. */
function functionOf(found, signature, { name }) {
  const Owner = defined(found, signature.class_name), alone = defined(found, name);
  if (typeof Owner?.[name] === 'function') return (args) => Owner[name](...args);
  if (Owner?.prototype?.[name] || (Owner && !alone && String(Owner).includes(name))) {
    return (args) => new Owner()[name](...args);
  }
  if (alone) return (args) => alone(...args);
  const given = signature.api && defined(found, 'solution');
  if (given) return (args) => given(APIS[signature.api])(...args);
  throw new Unloadable(`\0there is no function ${name}`);
}

function classOf(found, { class_name: name }) {
  const Owner = defined(found, name);
  if (Owner) return Owner;
  throw new Unloadable(`\0there is no class ${name}`);
}

module.exports = { Unloadable, classOf, compile, functionOf };
