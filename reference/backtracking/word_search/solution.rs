impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        fn trace(board: &mut [Vec<char>], word: &[char], r: usize, c: usize) -> bool {
            let Some((&letter, rest)) = word.split_first() else {
                return true;
            };
            // A step back from 0 wraps to a huge index, so one test covers both edges.
            if r >= board.len() || c >= board[0].len() || board[r][c] != letter {
                return false;
            }
            board[r][c] = '#';
            let steps = [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))];
            let found = steps.into_iter().any(|(r, c)| trace(board, rest, r, c));
            board[r][c] = letter; // one way out, so the cell is always restored
            found
        }

        let word: Vec<char> = word.chars().collect();
        let (rows, cols) = (board.len(), board[0].len());
        (0..rows).any(|r| (0..cols).any(|c| trace(&mut board, &word, r, c)))
    }
}
