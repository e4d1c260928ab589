impl Solution {
    pub fn unique_paths_iii(mut grid: Vec<Vec<i32>>) -> i32 {
        fn walk(grid: &mut [Vec<i32>], r: usize, c: usize, left: usize) -> i32 {
            // A step back from 0 wraps to a huge index, so one test covers both edges.
            if r >= grid.len() || c >= grid[0].len() || grid[r][c] == -1 {
                return 0;
            }
            if grid[r][c] == 2 {
                return i32::from(left == 0);
            }
            let before = std::mem::replace(&mut grid[r][c], -1);
            let steps = [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))];
            let ways = steps.into_iter().map(|(r, c)| walk(grid, r, c, left - 1)).sum();
            grid[r][c] = before;
            ways
        }

        let (cells, cols) = (grid.concat(), grid[0].len());
        let start = cells.iter().position(|&cell| cell == 1).unwrap();
        let empty = cells.iter().filter(|&&cell| cell == 0).count();
        walk(&mut grid, start / cols, start % cols, empty + 1) // the start must be covered too
    }
}
