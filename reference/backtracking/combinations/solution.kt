class Solution {
    fun combine(n: Int, k: Int): List<List<Int>> {
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun extend(start: Int) {
            if (path.size == k) {
                found.add(path.toList())
                return
            }
            val last = n - (k - path.size) + 1 // any later, and too few numbers remain
            for (number in start..last) {
                path.add(number)
                extend(number + 1)
                path.removeAt(path.lastIndex)
            }
        }

        extend(1)
        return found
    }
}
