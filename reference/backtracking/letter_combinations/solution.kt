class Solution {
    private val keys = listOf("", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz")

    fun letterCombinations(digits: String): List<String> {
        val found = mutableListOf<String>()
        val path = StringBuilder()

        fun spell(i: Int) {
            if (i == digits.length) {
                found.add(path.toString())
                return
            }
            for (letter in keys[digits[i].digitToInt()]) {
                path.append(letter)
                spell(i + 1)
                path.deleteAt(path.lastIndex)
            }
        }

        spell(0)
        return found
    }
}
