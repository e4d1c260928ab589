var partition = function (s) {
    const found = [];
    const path = [];

    function cut(start) {
        if (start === s.length) {
            found.push([...path]);
            return;
        }
        for (let end = start + 1; end <= s.length; end++) {
            // The piece is [start, end).
            if (!isPalindrome(start, end - 1)) continue;
            path.push(s.slice(start, end));
            cut(end);
            path.pop();
        }
    }

    function isPalindrome(left, right) {
        while (left < right) {
            if (s[left++] !== s[right--]) return false;
        }
        return true;
    }

    cut(0);
    return found;
};
