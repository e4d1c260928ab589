class Solution {
    fun partition(s: String): List<List<String>> {
        val found = mutableListOf<List<String>>()
        val path = mutableListOf<String>()

        fun cut(start: Int) {
            if (start == s.length) {
                found.add(path.toList())
                return
            }
            for (end in start + 1..s.length) { // the piece is [start, end)
                val piece = s.substring(start, end)
                if (piece != piece.reversed()) continue
                path.add(piece)
                cut(end)
                path.removeAt(path.lastIndex)
            }
        }

        cut(0)
        return found
    }
}
