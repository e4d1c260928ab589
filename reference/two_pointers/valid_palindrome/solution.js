var isPalindrome = function (s) {
    const counts = (char) => /[a-z\d]/i.test(char);
    let left = 0;
    let right = s.length - 1;
    while (left < right) {
        while (left < right && !counts(s[left])) left++;
        while (left < right && !counts(s[right])) right--;
        if (s[left].toLowerCase() !== s[right].toLowerCase()) return false;
        left++;
        right--;
    }
    return true;
};
