impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        fn extend(n: i32, start: i32, needed: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if needed == 0 {
                found.push(path.clone());
                return;
            }
            let last = n - needed + 1; // any later, and too few numbers remain
            for number in start..=last {
                path.push(number);
                extend(n, number + 1, needed - 1, path, found);
                path.pop();
            }
        }

        let mut found = Vec::new();
        extend(n, 1, k, &mut Vec::new(), &mut found);
        found
    }
}
