class Solution {
    fun subsets(nums: IntArray): List<List<Int>> {
        val found = mutableListOf<List<Int>>()
        val path = mutableListOf<Int>()

        fun decide(i: Int) {
            if (i == nums.size) {
                found.add(path.toList()) // a snapshot: path goes on changing
                return
            }
            path.add(nums[i])
            decide(i + 1)
            path.removeAt(path.lastIndex)
            decide(i + 1)
        }

        decide(0)
        return found
    }
}
