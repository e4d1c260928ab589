class Solution {
    fun combinationSum3(k: Int, n: Int): List<List<Int>> {
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun extend(start: Int, left: Int) {
            if (path.size == k) {
                if (left == 0) found.add(path.toList())
                return // a full group ends the branch, whatever its sum
            }
            for (number in start..minOf(9, left)) {
                path.add(number)
                extend(number + 1, left - number)
                path.removeAt(path.lastIndex)
            }
        }

        extend(1, n)
        return found
    }
}
