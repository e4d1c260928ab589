fn surplus(text: &str) -> (u32, u32) {
    let (mut opens, mut closes) = (0, 0);
    for ch in text.chars() {
        match ch {
            '(' => opens += 1,
            ')' if opens > 0 => opens -= 1,
            ')' => closes += 1,
            _ => {}
        }
    }
    (opens, closes)
}

fn delete(text: &str, start: usize, opens: u32, closes: u32, found: &mut Vec<String>) {
    if (opens, closes) == (0, 0) {
        if surplus(text) == (0, 0) {
            found.push(text.to_string());
        }
        return;
    }
    let bytes = text.as_bytes();
    for i in start..bytes.len() {
        if i > start && bytes[i] == bytes[i - 1] {
            continue;
        }
        let rest = [&text[..i], &text[i + 1..]].concat(); // the next character is now at i
        match bytes[i] {
            b')' if closes > 0 => delete(&rest, i, opens, closes - 1, found),
            b'(' if closes == 0 => delete(&rest, i, opens - 1, 0, found),
            _ => {}
        }
    }
}

impl Solution {
    pub fn remove_invalid_parentheses(s: String) -> Vec<String> {
        let (opens, closes) = surplus(&s);
        let mut found = Vec::new();
        delete(&s, 0, opens, closes, &mut found);
        found
    }
}
