use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Default)]
struct Letter {
    worth: i32,
    least: usize,
}

fn assign(letters: &[Letter], total: i32, reach: i32, used: &mut [bool; 10]) -> bool {
    let Some((&Letter { worth, least }, rest)) = letters.split_first() else {
        return total == 0;
    };
    if total.abs() > reach {
        return false; // the other letters cannot bring it back to 0
    }
    for digit in least..10 {
        if used[digit] {
            continue;
        }
        used[digit] = true;
        if assign(rest, total + digit as i32 * worth, reach - 9 * worth.abs(), used) {
            return true;
        }
        used[digit] = false;
    }
    false
}

impl Solution {
    pub fn is_solvable(words: Vec<String>, result: String) -> bool {
        let mut by_name: BTreeMap<u8, Letter> = BTreeMap::new();
        for (word, mut worth) in words.iter().map(|word| (word, 1)).chain([(&result, -1)]) {
            if word.len() > 1 {
                by_name.entry(word.as_bytes()[0]).or_default().least = 1;
            }
            for name in word.bytes().rev() {
                by_name.entry(name).or_default().worth += worth;
                worth *= 10;
            }
        }
        let mut letters: Vec<Letter> = by_name.into_values().collect();
        letters.sort_by_key(|letter| Reverse(letter.worth.abs()));
        let reach = letters.iter().map(|letter| 9 * letter.worth.abs()).sum();
        assign(&letters, 0, reach, &mut [false; 10])
    }
}
