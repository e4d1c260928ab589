class Solution {
    fun findTargetSumWays(nums: IntArray, target: Int): Int {
        val memo = HashMap<Pair<Int, Int>, Int>()

        fun ways(i: Int, total: Int): Int {
            if (i == nums.size) return if (total == target) 1 else 0
            return memo.getOrPut(i to total) {
                ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])
            }
        }

        return ways(0, 0)
    }
}
