var countSubstrings = function (s) {
    function countAround(left, right) {
        let count = 0;
        while (left >= 0 && right < s.length && s[left] === s[right]) {
            count++;
            left--;
            right++;
        }
        return count;
    }

    let total = 0;
    for (let i = 0; i < s.length; i++) {
        total += countAround(i, i);
        total += countAround(i, i + 1); // centred on the gap
    }
    return total;
};
