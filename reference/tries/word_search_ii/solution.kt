class Solution {
    private class Node {
        val children = HashMap<Char, Node>()
        var word: String? = null
    }

    fun findWords(board: Array<CharArray>, words: Array<String>): List<String> {
        val root = Node()
        for (word in words) {
            var node = root
            for (letter in word) node = node.children.getOrPut(letter) { Node() }
            node.word = word
        }
        val found = mutableListOf<String>()

        fun walk(r: Int, c: Int, parent: Node) {
            if (r !in board.indices || c !in board[0].indices) return
            val letter = board[r][c]
            val node = parent.children[letter] ?: return
            node.word?.let { found.add(it) }
            node.word = null // another route may spell it too
            board[r][c] = '#'
            walk(r + 1, c, node)
            walk(r - 1, c, node)
            walk(r, c + 1, node)
            walk(r, c - 1, node)
            board[r][c] = letter
        }

        for (r in board.indices) {
            for (c in board[0].indices) walk(r, c, root)
        }
        return found
    }
}
