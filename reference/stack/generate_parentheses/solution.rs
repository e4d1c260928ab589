impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        fn write(n: i32, opened: i32, closed: i32, path: &mut String, found: &mut Vec<String>) {
            if closed == n {
                found.push(path.clone());
                return;
            }
            if opened < n {
                path.push('(');
                write(n, opened + 1, closed, path, found);
                path.pop();
            }
            // There must be one to close.
            if closed < opened {
                path.push(')');
                write(n, opened, closed + 1, path, found);
                path.pop();
            }
        }

        let mut found = Vec::new();
        write(n, 0, 0, &mut String::new(), &mut found);
        found
    }
}
