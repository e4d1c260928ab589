class Solution {
    fun uniquePathsIII(grid: Array<IntArray>): Int {
        fun walk(r: Int, c: Int, left: Int): Int {
            if (r !in grid.indices || c !in grid[0].indices) return 0
            val before = grid[r][c]
            if (before == -1) return 0
            if (before == 2) return if (left == 0) 1 else 0
            grid[r][c] = -1
            val ways = walk(r + 1, c, left - 1) + walk(r - 1, c, left - 1) +
                walk(r, c + 1, left - 1) + walk(r, c - 1, left - 1)
            grid[r][c] = before
            return ways
        }

        val r = grid.indexOfFirst { 1 in it }
        val empty = grid.sumOf { row -> row.count { it == 0 } }
        return walk(r, grid[r].indexOf(1), empty + 1) // the start must be covered too
    }
}
