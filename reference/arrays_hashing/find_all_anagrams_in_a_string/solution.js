var findAnagrams = function (s, p) {
    const wanted = new Array(26).fill(0);
    const window = new Array(26).fill(0);
    for (const letter of p) wanted[letter.charCodeAt(0) - 97]++;
    const starts = [];
    const width = p.length;
    for (let right = 0; right < s.length; right++) {
        window[s.charCodeAt(right) - 97]++;
        if (right >= width) window[s.charCodeAt(right - width) - 97]--;
        if (window.every((count, i) => count === wanted[i])) starts.push(right - width + 1);
    }
    return starts;
};
