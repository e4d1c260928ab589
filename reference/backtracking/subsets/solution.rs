impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn decide(rest: &[i32], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            let Some((&first, rest)) = rest.split_first() else {
                found.push(path.clone());
                return;
            };
            path.push(first);
            decide(rest, path, found);
            path.pop();
            decide(rest, path, found);
        }

        let mut found = Vec::new();
        decide(&nums, &mut Vec::new(), &mut found);
        found
    }
}
