var longestPalindrome = function (s) {
    function widest(left, right) {
        while (left >= 0 && right < s.length && s[left] === s[right]) {
            left--;
            right++;
        }
        return s.slice(left + 1, right); // both ends have gone one too far
    }

    let best = '';
    for (let i = 0; i < s.length; i++) {
        const odd = widest(i, i);
        const even = widest(i, i + 1);
        if (odd.length > best.length) best = odd;
        if (even.length > best.length) best = even;
    }
    return best;
};
