var gcdOfStrings = function (str1, str2) {
    function gcd(a, b) {
        return b === 0 ? a : gcd(b, a % b);
    }

    if (str1 + str2 !== str2 + str1) return '';
    return str1.slice(0, gcd(str1.length, str2.length));
};
