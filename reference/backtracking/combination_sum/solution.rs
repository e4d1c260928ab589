impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn extend(choices: &[i32], left: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if left == 0 {
                found.push(path.clone());
                return;
            }
            for (i, &value) in choices.iter().enumerate() {
                if value <= left {
                    path.push(value);
                    // Stay on i: it may be used again.
                    extend(&choices[i..], left - value, path, found);
                    path.pop();
                }
            }
        }

        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
