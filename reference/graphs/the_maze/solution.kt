class Solution {
    fun hasPath(maze: Array<IntArray>, start: IntArray, destination: IntArray): Boolean {
        fun isOpen(r: Int, c: Int) = r in maze.indices && c in maze[0].indices && maze[r][c] == 0

        val steps = listOf(1 to 0, -1 to 0, 0 to 1, 0 to -1)
        val queue = ArrayDeque(listOf(start[0] to start[1]))
        val seen = queue.toMutableSet()
        while (queue.isNotEmpty()) {
            val stop = queue.removeFirst()
            if (stop == destination[0] to destination[1]) return true
            for ((dr, dc) in steps) {
                var (r, c) = stop
                while (isOpen(r + dr, c + dc)) {
                    r += dr
                    c += dc
                }
                if (seen.add(r to c)) queue.addLast(r to c)
            }
        }
        return false
    }
}
