class Solution {
    fun subsetsWithDup(nums: IntArray): List<List<Int>> {
        nums.sort()
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun extend(start: Int) {
            found.add(path.toList())
            for (i in start until nums.size) {
                if (i > start && nums[i] == nums[i - 1]) continue // within this level only
                path.add(nums[i])
                extend(i + 1)
                path.removeAt(path.lastIndex)
            }
        }

        extend(0)
        return found
    }
}
