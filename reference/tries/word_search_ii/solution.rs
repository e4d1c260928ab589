#[derive(Default)]
struct Node {
    children: [Option<Box<Node>>; 26],
    word: Option<String>,
}

fn slot(letter: char) -> usize {
    letter as usize - 'a' as usize
}

fn walk(board: &mut [Vec<char>], r: usize, c: usize, parent: &mut Node, found: &mut Vec<String>) {
    // A step back from 0 wraps to a huge index, so one test covers both edges.
    if r >= board.len() || c >= board[0].len() || board[r][c] == '#' {
        return;
    }
    let letter = board[r][c];
    let Some(node) = &mut parent.children[slot(letter)] else {
        return;
    };
    found.extend(node.word.take()); // taken, since another route may spell it too
    board[r][c] = '#';
    for (r, c) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
        walk(board, r, c, node, found);
    }
    board[r][c] = letter;
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Node::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children[slot(letter)].get_or_insert_with(Box::default);
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for r in 0..board.len() {
            for c in 0..board[0].len() {
                walk(&mut board, r, c, &mut root, &mut found);
            }
        }
        found
    }
}
