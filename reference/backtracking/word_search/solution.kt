class Solution {
    fun exist(board: Array<CharArray>, word: String): Boolean {
        fun trace(r: Int, c: Int, i: Int): Boolean {
            if (i == word.length) return true
            if (r !in board.indices || c !in board[0].indices) return false
            if (board[r][c] != word[i]) return false
            board[r][c] = '#'
            val found = trace(r + 1, c, i + 1) || trace(r - 1, c, i + 1) ||
                trace(r, c + 1, i + 1) || trace(r, c - 1, i + 1)
            board[r][c] = word[i] // one way out, so the cell is always restored
            return found
        }

        return board.indices.any { r -> board[0].indices.any { c -> trace(r, c, 0) } }
    }
}
