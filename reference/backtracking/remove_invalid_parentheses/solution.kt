class Solution {
    fun removeInvalidParentheses(s: String): List<String> {
        val found = mutableListOf<String>()

        fun delete(text: String, start: Int, opens: Int, closes: Int) {
            if (opens == 0 && closes == 0) {
                if (surplus(text) == Pair(0, 0)) found.add(text)
                return
            }
            for (i in start until text.length) {
                if (i > start && text[i] == text[i - 1]) continue
                val rest = text.removeRange(i, i + 1) // the next character is now at i
                if (text[i] == ')' && closes > 0) delete(rest, i, opens, closes - 1)
                if (text[i] == '(' && closes == 0) delete(rest, i, opens - 1, 0)
            }
        }

        val (opens, closes) = surplus(s)
        delete(s, 0, opens, closes)
        return found
    }

    private fun surplus(text: String): Pair<Int, Int> {
        var opens = 0
        var closes = 0
        for (ch in text) {
            when (ch) {
                '(' -> opens++
                ')' -> if (opens > 0) opens-- else closes++
            }
        }
        return Pair(opens, closes)
    }
}
