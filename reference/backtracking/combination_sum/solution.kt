class Solution {
    fun combinationSum(candidates: IntArray, target: Int): List<List<Int>> {
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun extend(start: Int, left: Int) {
            if (left == 0) found.add(path.toList())
            if (left <= 0) return
            for (i in start until candidates.size) {
                path.add(candidates[i])
                extend(i, left - candidates[i]) // stay on i: it may be used again
                path.removeAt(path.lastIndex)
            }
        }

        extend(0, target)
        return found
    }
}
