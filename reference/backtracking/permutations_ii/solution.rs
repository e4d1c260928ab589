impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn arrange(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if path.len() == nums.len() {
                found.push(path.clone());
                return;
            }
            for (i, &value) in nums.iter().enumerate() {
                if used[i] {
                    continue;
                }
                if i > 0 && value == nums[i - 1] && !used[i - 1] {
                    continue; // the free copy before it made this same choice
                }
                used[i] = true;
                path.push(value);
                arrange(nums, used, path, found);
                path.pop();
                used[i] = false;
            }
        }

        nums.sort_unstable();
        let mut found = Vec::new();
        arrange(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut found);
        found
    }
}
