#[derive(Default)]
struct Taken {
    rows: [[bool; 9]; 9],
    cols: [[bool; 9]; 9],
    boxes: [[bool; 9]; 9],
}

impl Taken {
    fn has(&self, r: usize, c: usize, d: usize) -> bool {
        self.rows[r][d] || self.cols[c][d] || self.boxes[r / 3 * 3 + c / 3][d]
    }

    fn set(&mut self, r: usize, c: usize, d: usize, taken: bool) {
        self.rows[r][d] = taken;
        self.cols[c][d] = taken;
        self.boxes[r / 3 * 3 + c / 3][d] = taken;
    }
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fn fill(board: &mut [Vec<char>], empty: &[(usize, usize)], taken: &mut Taken) -> bool {
            let Some((&(r, c), rest)) = empty.split_first() else {
                return true;
            };
            for (d, digit) in ('1'..='9').enumerate() {
                if taken.has(r, c, d) {
                    continue;
                }
                board[r][c] = digit;
                taken.set(r, c, d, true);
                if fill(board, rest, taken) {
                    return true; // no undo: the board is the answer
                }
                taken.set(r, c, d, false);
                board[r][c] = '.';
            }
            false
        }

        let (mut taken, mut empty) = (Taken::default(), Vec::new());
        for (r, row) in board.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                match cell.to_digit(10) {
                    Some(digit) => taken.set(r, c, digit as usize - 1, true),
                    None => empty.push((r, c)),
                }
            }
        }
        fill(board, &empty, &mut taken);
    }
}
