class Solution {
public:
    string convertToTitle(int columnNumber) {
        string letters;
        while (columnNumber > 0) {
            columnNumber--; // so that A is 0 and Z is 25
            letters += 'A' + columnNumber % 26;
            columnNumber /= 26;
        }
        return string(letters.rbegin(), letters.rend());
    }
};
