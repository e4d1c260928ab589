impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        fn cut(s: &str, path: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
            if s.is_empty() {
                found.push(path.clone());
                return;
            }
            for end in 1..=s.len() {
                let (piece, rest) = s.split_at(end);
                if piece.bytes().eq(piece.bytes().rev()) {
                    path.push(piece.to_string());
                    cut(rest, path, found);
                    path.pop();
                }
            }
        }

        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }
}
