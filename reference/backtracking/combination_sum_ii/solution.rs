impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn extend(choices: &[i32], left: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if left == 0 {
                found.push(path.clone());
                return;
            }
            for (i, &value) in choices.iter().enumerate() {
                if value > left {
                    break;
                }
                if i > 0 && value == choices[i - 1] {
                    continue;
                }
                path.push(value);
                extend(&choices[i + 1..], left - value, path, found);
                path.pop();
            }
        }

        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
