var minWindow = function (s, t) {
    const need = new Map(); // negative for a surplus
    for (const letter of t) need.set(letter, (need.get(letter) ?? 0) + 1);
    let missing = t.length;
    let start = 0;
    let shortest = Infinity;
    let left = 0;
    for (let right = 0; right < s.length; right++) {
        if ((need.get(s[right]) ?? 0) > 0) missing--;
        need.set(s[right], (need.get(s[right]) ?? 0) - 1);
        while (missing === 0) {
            if (right - left + 1 < shortest) {
                start = left;
                shortest = right - left + 1;
            }
            need.set(s[left], (need.get(s[left]) ?? 0) + 1);
            if (need.get(s[left]) > 0) missing++;
            left++;
        }
    }
    return shortest === Infinity ? '' : s.slice(start, start + shortest);
};
