var checkInclusion = function (s1, s2) {
    const wanted = new Array(26).fill(0);
    const window = new Array(26).fill(0);
    for (const letter of s1) wanted[letter.charCodeAt(0) - 97]++;
    for (let right = 0; right < s2.length; right++) {
        window[s2.charCodeAt(right) - 97]++;
        if (right >= s1.length) window[s2.charCodeAt(right - s1.length) - 97]--;
        if (window.every((count, i) => count === wanted[i])) return true;
    }
    return false;
};
