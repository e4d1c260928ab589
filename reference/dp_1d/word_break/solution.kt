class Solution {
    fun wordBreak(s: String, wordDict: List<String>): Boolean {
        val words = wordDict.toSet()
        val longest = words.maxOf { it.length }
        val splits = BooleanArray(s.length + 1) // splits[end]: s up to end can be split
        splits[0] = true
        for (end in 1..s.length) {
            splits[end] = (maxOf(0, end - longest) until end).any { start ->
                splits[start] && s.substring(start, end) in words
            }
        }
        return splits[s.length]
    }
}
