class Solution:
    def romanToInt(self, s: str) -> int:
        symbols = ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I")
        values = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
        total = place = 0
        for symbol, value in zip(symbols, values):
            while s.startswith(symbol, place):
                total += value
                place += len(symbol)
        return total
