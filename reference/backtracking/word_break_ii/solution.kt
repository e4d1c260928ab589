class Solution {
    fun wordBreak(s: String, wordDict: List<String>): List<String> {
        val words = wordDict.toSet()
        val n = s.length
        val splits = BooleanArray(n + 1) // splits[i]: the rest from i can be split
        splits[n] = true
        for (i in n - 1 downTo 0) {
            splits[i] = (i + 1..n).any { end -> splits[end] && s.substring(i, end) in words }
        }
        val found = mutableListOf<String>()
        val path = mutableListOf<String>()

        fun cut(start: Int) {
            if (start == n) {
                found.add(path.joinToString(" "))
                return
            }
            for (end in start + 1..n) {
                val word = s.substring(start, end)
                if (!splits[end] || word !in words) continue
                path.add(word)
                cut(end)
                path.removeAt(path.lastIndex)
            }
        }

        cut(0)
        return found
    }
}
