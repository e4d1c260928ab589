use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let mut splits = vec![true; s.len() + 1]; // splits[end]: s[..end] can be split
        for end in 1..=s.len() {
            splits[end] = (end.saturating_sub(longest)..end)
                .any(|start| splits[start] && words.contains(&s[start..end]));
        }
        splits[s.len()]
    }
}
