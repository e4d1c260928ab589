class Solution {
    fun combinationSum4(nums: IntArray, target: Int): Int {
        val ways = IntArray(target + 1) // a count that overflows never feeds the answer
        ways[0] = 1
        for (total in 1..target) { // totals outermost: any value may come last
            for (value in nums) {
                if (value <= total) ways[total] += ways[total - value]
            }
        }
        return ways[target]
    }
}
