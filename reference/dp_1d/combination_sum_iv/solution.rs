impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let target = target as usize;
        let mut ways = vec![0i32; target + 1];
        ways[0] = 1;
        // Totals outermost: any value may come last.
        for total in 1..=target {
            for &value in &nums {
                if let Some(before) = total.checked_sub(value as usize) {
                    // A count that overflows never feeds the answer.
                    ways[total] = ways[total].wrapping_add(ways[before]);
                }
            }
        }
        ways[target]
    }
}
