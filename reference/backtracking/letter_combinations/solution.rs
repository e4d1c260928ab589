const KEYS: [&str; 10] = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        fn spell(digits: &[u8], path: &mut String, found: &mut Vec<String>) {
            let Some((&digit, rest)) = digits.split_first() else {
                found.push(path.clone());
                return;
            };
            for letter in KEYS[usize::from(digit - b'0')].chars() {
                path.push(letter);
                spell(rest, path, found);
                path.pop();
            }
        }

        let mut found = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut found);
        found
    }
}
