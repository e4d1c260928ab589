use std::collections::HashMap;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        fn ways(nums: &[i32], left: i32, memo: &mut HashMap<(usize, i32), i32>) -> i32 {
            let Some((&value, rest)) = nums.split_first() else {
                return i32::from(left == 0);
            };
            if let Some(&known) = memo.get(&(nums.len(), left)) {
                return known;
            }
            let count = ways(rest, left - value, memo) + ways(rest, left + value, memo);
            memo.insert((nums.len(), left), count);
            count
        }

        ways(&nums, target, &mut HashMap::new())
    }
}
