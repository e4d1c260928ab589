class Solution {
    fun generateParenthesis(n: Int): List<String> {
        val found = mutableListOf<String>()
        val path = StringBuilder()

        fun write(opened: Int, closed: Int) {
            if (closed == n) {
                found.add(path.toString())
                return
            }
            if (opened < n) {
                path.append('(')
                write(opened + 1, closed)
                path.deleteAt(path.lastIndex)
            }
            if (closed < opened) { // there must be one to close
                path.append(')')
                write(opened, closed + 1)
                path.deleteAt(path.lastIndex)
            }
        }

        write(0, 0)
        return found
    }
}
