var validPalindrome = function (s) {
    function isPalindrome(low, high) {
        while (low < high) {
            if (s[low++] !== s[high--]) return false;
        }
        return true;
    }

    let left = 0;
    let right = s.length - 1;
    while (left < right) {
        if (s[left] !== s[right]) {
            return isPalindrome(left + 1, right) || isPalindrome(left, right - 1);
        }
        left++;
        right--;
    }
    return true;
};
