impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn extend(choices: &[i32], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            found.push(path.clone());
            for (i, &value) in choices.iter().enumerate() {
                if i > 0 && value == choices[i - 1] {
                    continue; // within this level only
                }
                path.push(value);
                extend(&choices[i + 1..], path, found);
                path.pop();
            }
        }

        nums.sort_unstable();
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }
}
