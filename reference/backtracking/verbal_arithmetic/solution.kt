import kotlin.math.abs

class Solution {
    private class Letter(var worth: Int = 0, var least: Int = 0)

    fun isSolvable(words: Array<String>, result: String): Boolean {
        val byName = mutableMapOf<Char, Letter>()

        fun weigh(word: String, sign: Int) {
            var worth = sign
            for (name in word.reversed()) {
                byName.getOrPut(name) { Letter() }.worth += worth
                worth *= 10
            }
            if (word.length > 1) byName.getValue(word[0]).least = 1
        }

        words.forEach { weigh(it, 1) }
        weigh(result, -1)
        val letters = byName.values.sortedByDescending { abs(it.worth) }
        val used = BooleanArray(10)

        fun assign(i: Int, total: Int, reach: Int): Boolean {
            if (i == letters.size) return total == 0
            if (abs(total) > reach) return false // the other letters cannot bring it back to 0
            val worth = letters[i].worth
            for (digit in letters[i].least..9) {
                if (used[digit]) continue
                used[digit] = true
                if (assign(i + 1, total + digit * worth, reach - 9 * abs(worth))) return true
                used[digit] = false
            }
            return false
        }

        return assign(0, 0, letters.sumOf { 9 * abs(it.worth) })
    }
}
