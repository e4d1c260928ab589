var convertToTitle = function (columnNumber) {
    const letters = [];
    while (columnNumber > 0) {
        columnNumber--; // so that A is 0 and Z is 25
        letters.push(String.fromCharCode(65 + (columnNumber % 26)));
        columnNumber = Math.floor(columnNumber / 26);
    }
    return letters.reverse().join('');
};
