class Solution {
    fun permute(nums: IntArray): List<List<Int>> {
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
                used[i] = true
                path.add(nums[i])
                arrange()
                path.removeAt(path.lastIndex)
                used[i] = false // two changes, so two undos
            }
        }

        arrange()
        return found
    }
}
