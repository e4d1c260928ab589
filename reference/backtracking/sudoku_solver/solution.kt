class Solution {
    fun solveSudoku(board: Array<CharArray>) {
        val rows = Array(9) { BooleanArray(9) }
        val cols = Array(9) { BooleanArray(9) }
        val boxes = Array(9) { BooleanArray(9) }

        fun mark(r: Int, c: Int, d: Int, taken: Boolean) {
            rows[r][d] = taken
            cols[c][d] = taken
            boxes[r / 3 * 3 + c / 3][d] = taken
        }

        fun fill(cell: Int): Boolean {
            if (cell == 81) return true
            val r = cell / 9
            val c = cell % 9
            if (board[r][c] != '.') return fill(cell + 1)
            for (d in 0 until 9) {
                if (rows[r][d] || cols[c][d] || boxes[r / 3 * 3 + c / 3][d]) continue
                board[r][c] = '1' + d
                mark(r, c, d, true)
                if (fill(cell + 1)) return true // no undo: the board is the answer
                mark(r, c, d, false)
                board[r][c] = '.'
            }
            return false
        }

        for (r in 0 until 9) {
            for (c in 0 until 9) {
                if (board[r][c] != '.') mark(r, c, board[r][c] - '1', true)
            }
        }
        fill(0)
    }
}
