use std::collections::HashSet;

struct Search<'a> {
    s: &'a str,
    words: HashSet<&'a str>,
    splits: Vec<bool>, // splits[i]: s[i..] can be split
    path: Vec<&'a str>,
    found: Vec<String>,
}

impl Search<'_> {
    fn cut(&mut self, start: usize) {
        if start == self.s.len() {
            self.found.push(self.path.join(" "));
            return;
        }
        for end in start + 1..=self.s.len() {
            let word = &self.s[start..end];
            if self.splits[end] && self.words.contains(word) {
                self.path.push(word);
                self.cut(end);
                self.path.pop();
            }
        }
    }
}

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let n = s.len();
        let mut splits = vec![true; n + 1];
        for i in (0..n).rev() {
            splits[i] = (i + 1..=n).any(|end| splits[end] && words.contains(&s[i..end]));
        }
        let mut search = Search { s: &s, words, splits, path: Vec::new(), found: Vec::new() };
        search.cut(0);
        search.found
    }
}
