class Solution {
    fun combinationSum2(candidates: IntArray, target: Int): List<List<Int>> {
        candidates.sort()
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun extend(start: Int, left: Int) {
            if (left == 0) {
                found.add(path.toList())
                return
            }
            for (i in start until candidates.size) {
                if (candidates[i] > left) break
                if (i > start && candidates[i] == candidates[i - 1]) continue
                path.add(candidates[i])
                extend(i + 1, left - candidates[i])
                path.removeAt(path.lastIndex)
            }
        }

        extend(0, target)
        return found
    }
}
