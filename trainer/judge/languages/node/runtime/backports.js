// What online judges' Node has, and an older one lacks.
'use strict';

function add(owner, name, value) {
  if (!owner[name]) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

add(Map, 'groupBy', (items, keyOf) => {
  const groups = new Map();
  [...items].forEach((item, i) => {
    const key = keyOf(item, i);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  });
  return groups;
});

add(Object, 'groupBy', (items, keyOf) => {
  const groups = Map.groupBy(items, (item, i) => String(keyOf(item, i)));
  return Object.setPrototypeOf(Object.fromEntries(groups), null);
});

add(Array.prototype, 'toSorted', function (compare) { return [...this].sort(compare); });
add(Array.prototype, 'toReversed', function () { return [...this].reverse(); });
add(Set.prototype, 'union', function (other) { return new Set([...this, ...other.keys()]); });
for (const [name, isKept] of [['intersection', true], ['difference', false]]) {
  add(Set.prototype, name, function (other) {
    return new Set([...this].filter((item) => other.has(item) === isKept));
  });
}
