// Runs a solution on each case. compiled/protocol.py describes what it reads and writes.
// The solution's file and the signature come first, as JSON, so that Node can start before them.
'use strict';
const fs = require('node:fs');
const { argumentsFor } = require('./arguments.js');
const { Unloadable, classOf, compile, functionOf } = require('./loading.js');
const { putEncoded, writerOf } = require('./results.js');
const { Answer, Input } = require('./wire.js');

const RESULTS = 3, MOST_PRINTED = 1 << 16;
const input = new Input(fs.readFileSync(0)), answer = new Answer();
const [path, signature] = JSON.parse(input.take());
const [unit, caseSeconds, bankSeconds, prints, decoding] = [1, 2, 3, 4, 5, 6].map(() => input.take());
const probing = process.env.TRAINER_PROBE?.split(' ').map(Number);
const probe = probing && (globalThis.trainer_probe = new (require('./probe.js').Probe)(...probing));
const { cpuUsage, reallyExit } = process;
let secondsLeft = bankSeconds, seconds = 0;

function write(fd, data, size = data.length) {
  for (let done = 0; done < size; ) done += fs.writeSync(fd, data, done, size - done);
}

function send(kind, text = '') {
  const frame = Buffer.from(`${kind}1234${text}`);
  frame.writeInt32LE(frame.length - 5, 1);
  write(RESULTS, frame);
}

function end(kind, text) {
  if (kind) send(kind, text);
  reallyExit.call(process, 0);
}

function now() {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}

/** Nothing can interrupt JavaScript, so the supervisor ends a call that goes on far too long. */
function timed(action) {
  const started = now(), result = action();
  seconds = now() - started;
  if (seconds > Math.min(caseSeconds, secondsLeft)) end('t');
  secondsLeft -= seconds;
  return result;
}

function functionDriver(found) {
  const calls = signature.methods.map((method) => functionOf(found, signature, method));
  const { parameters, returns } = signature.methods[+decoding], call = calls[+decoding];
  const isEncoder = calls.length > 1 && !decoding && returns.name === 'string';
  const make = argumentsFor(parameters), putFirst = writerOf(parameters[0].type);
  const put = isEncoder ? putEncoded : writerOf(returns);
  return (values) => {
    const args = make(values), result = timed(() => call(args));
    if (returns.name === 'void') return putFirst(args[0], answer);
    if (returns.name !== 'length') return put(result, answer);
    const parts = answer.open(); // what lies past the prefix may be anything, even holes
    if (answer.add(parts)) putFirst(args[0].slice(0, result >= 0 ? Number(result) : Infinity), answer);
    if (answer.add(parts)) put(result, answer);
  };
}

function designDriver(found) {
  const Owner = classOf(found, signature), makeFirst = argumentsFor(signature.construction);
  const methods = new Map(
    signature.methods.map((m) => [m.name, [argumentsFor(m.parameters), writerOf(m.returns)]]),
  );
  return ([names, values]) => {
    const args = names.map((name, i) => (i ? methods.get(name)[0] : makeFirst)(values[i]));
    const list = answer.open();
    if (answer.add(list)) answer.putNull();
    timed(() => {
      const object = new Owner(...args[0]);
      for (let i = 1; i < names.length; i++) {
        if (typeof object[names[i]] !== 'function') {
          throw new TypeError(`${names[i]} is not a method of ${signature.class_name}`);
        }
        const result = object[names[i]](...args[i]);
        if (answer.add(list)) methods.get(names[i])[1](result, answer);
      }
    });
  };
}

/** A report is the kind, the message and the stack, with a zero byte between them. */
function reportOf(error) {
  if (!(error instanceof Error)) return `Exception\0${String(error)}\0`;
  return `${error.name}\0${error.message}\0${error.stack}`;
}

function redirectPrints() {
  let room = prints ? MOST_PRINTED : 0;
  const print = (text) => {
    if (room > 0) write(1, Buffer.from(String(text).slice(0, room)));
    room -= String(text).length;
    return true;
  };
  const log = (...values) => void (room > 0 && print(`${require('node:util').format(...values)}\n`));
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table']) console[name] = log;
  for (const name of ['stdout', 'stderr']) {
    Object.defineProperty(process, name, { value: { write: print } });
  }
}

/** The same code must get the same verdict, also if it picks a pivot at random. */
function seedRandom(state = 1) {
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function run() {
  const load = compile(path, unit, signature);
  send('r');
  const drive = (signature.is_design ? designDriver : functionDriver)(timed(load));
  while (!input.ended) {
    if (probe) probe.begin(input.take(), input.take());
    answer.begin(input.take());
    try {
      drive(input.take());
    } catch (error) {
      if (!probe) throw error;
      send('o', probe.report());
      send('x', reportOf(error));
      continue;
    }
    if (probe) send('o', probe.report());
    answer.finish(seconds);
    write(RESULTS, answer.data, answer.size);
  }
}

Error.stackTraceLimit = probe ? 0 : 40;
redirectPrints();
seedRandom();
try {
  run();
} catch (error) {
  if (error instanceof Unloadable) end('u', error.message);
  end('f', reportOf(error));
}
end();
