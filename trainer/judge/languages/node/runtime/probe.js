// Counts steps for a source that trainer/grammar has prepared. compiled/protocol.py reads the result.
'use strict';

const ITEMS_PER_STEP = 16, LONGEST_COMPARED = 30;

class TooManySteps extends Error {
  name = 'TooManySteps';
}

const numbers = new WeakMap();
let objects = 0;

/** Returns a stand-in that is equal for equal values. A long array is known by its identity. */
function keyOf(value) {
  if (Object(value) !== value) return String(value);
  const items = value instanceof Set ? [...value] : value;
  const isShort = Array.isArray(items) && items.length <= LONGEST_COMPARED;
  if (isShort && items.every((item) => Object(item) !== item)) return `[${items}]`;
  if (!numbers.has(value)) numbers.set(value, objects++);
  return `#${numbers.get(value)}`;
}

const lengthOf = (value) => (typeof value === 'string' || Array.isArray(value) ? value.length : 0);

class Probe {
  pick = new Int32Array(1 << 12);

  constructor(mostSteps, isProfile) {
    Object.assign(this, { mostSteps, isProfile });
    this.begin([]);
  }

  /** `picks` holds a switch's number and then its choice, for each that is turned. */
  begin(picks) {
    this.steps = this.items = this.last = 0;
    this.counts = this.isProfile && [new Map(), new Map(), new Map()];
    this.pick.fill(0);
    for (let i = 0; i < picks.length; i += 2) this.pick[picks[i]] = picks[i + 1];
  }

  step(place) {
    this.last = place;
    if (this.counts) this.counts[0].set(place, (this.counts[0].get(place) ?? 0) + 1);
    if (++this.steps + this.items / ITEMS_PER_STEP > this.mostSteps) throw new TooManySteps();
  }

  call(place, ...values) {
    if (!this.counts) return;
    const seen = this.counts[2].get(place) ?? new Set();
    this.counts[2].set(place, seen.add(values.map(keyOf).join()));
  }

  charge(place, value, items) {
    this.items += items;
    if (this.counts && items) this.counts[1].set(place, (this.counts[1].get(place) ?? 0) + items);
    return value;
  }

  searched(place, value) { return this.charge(place, value, lengthOf(value)); }

  walked(place, value) {
    const isKeyed = value instanceof Set || value instanceof Map;
    return this.charge(place, value, isKeyed ? value.size : lengthOf(value));
  }

  sorted(place, value) {
    return this.charge(place, value, lengthOf(value) * (32 - Math.clz32(lengthOf(value))));
  }

  report() {
    const parts = (this.counts || []).map((counts) =>
      [...counts].map(([place, count]) => `${place} ${count.size ?? count}`).join(' '),
    );
    return [`${this.steps + this.items} ${this.last}`, ...parts].join('\n');
  }
}

module.exports = { Probe };
