class Solution {
    fun permuteUnique(nums: IntArray): List<List<Int>> {
        nums.sort()
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()
        val used = BooleanArray(nums.size)

        fun arrange() {
            if (path.size == nums.size) {
                found.add(path.toList())
                return
            }
            for (i in nums.indices) {
                if (used[i]) continue
                // The free copy before it made this same choice.
                if (i > 0 && nums[i] == nums[i - 1] && !used[i - 1]) continue
                used[i] = true
                path.add(nums[i])
                arrange()
                path.removeAt(path.lastIndex)
                used[i] = false
            }
        }

        arrange()
        return found
    }
}
