impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn arrange(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if path.len() == nums.len() {
                found.push(path.clone());
                return;
            }
            for (i, &value) in nums.iter().enumerate() {
                if used[i] {
                    continue;
                }
                used[i] = true;
                path.push(value);
                arrange(nums, used, path, found);
                path.pop();
                used[i] = false; // two changes, so two undos
            }
        }

        let mut found = Vec::new();
        arrange(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut found);
        found
    }
}
