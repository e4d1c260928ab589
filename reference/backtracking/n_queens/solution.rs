struct Search {
    n: usize,
    columns: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
    board: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, r: usize) {
        let n = self.n;
        if r == n {
            self.found.push(self.board.clone());
            return;
        }
        for c in 0..n {
            if self.columns[c] || self.falling[n + r - c] || self.rising[r + c] {
                continue;
            }
            self.mark(r, c, true);
            self.board.push(".".repeat(c) + "Q" + &".".repeat(n - c - 1));
            self.place(r + 1);
            self.board.pop();
            self.mark(r, c, false);
        }
    }

    fn mark(&mut self, r: usize, c: usize, taken: bool) {
        self.columns[c] = taken;
        self.falling[self.n + r - c] = taken; // r - c alone can be negative
        self.rising[r + c] = taken;
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            columns: vec![false; n],
            falling: vec![false; 2 * n],
            rising: vec![false; 2 * n],
            board: Vec::new(),
            found: Vec::new(),
        };
        search.place(0);
        search.found
    }
}
