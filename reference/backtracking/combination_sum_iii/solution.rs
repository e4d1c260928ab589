impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        fn extend(start: i32, needed: i32, left: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if needed == 0 {
                if left == 0 {
                    found.push(path.clone());
                }
                return; // a full group ends the branch, whatever its sum
            }
            for number in start..=left.min(9) {
                path.push(number);
                extend(number + 1, needed - 1, left - number, path, found);
                path.pop();
            }
        }

        let mut found = Vec::new();
        extend(1, k, n, &mut Vec::new(), &mut found);
        found
    }
}
