var isAnagram = function (s, t) {
    if (s.length !== t.length) return false;
    const counts = new Map();
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    for (const letter of t) {
        if ((counts.get(letter) ?? 0) === 0) return false;
        counts.set(letter, (counts.get(letter) ?? 0) - 1);
    }
    return true;
};
