class Solution {
    fun solveNQueens(n: Int): List<List<String>> {
        val found = mutableListOf<List<String>>()
        val board = mutableListOf<String>()
        val columns = mutableSetOf<Int>()
        val falling = mutableSetOf<Int>()
        val rising = mutableSetOf<Int>()

        fun place(r: Int) {
            if (r == n) {
                found.add(board.toList())
                return
            }
            for (c in 0 until n) {
                if (c in columns || r - c in falling || r + c in rising) continue
                columns += c
                falling += r - c
                rising += r + c
                board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1))
                place(r + 1)
                board.removeAt(r)
                rising -= r + c
                falling -= r - c
                columns -= c
            }
        }

        place(0)
        return found
    }
}
