use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn has_path(maze: Vec<Vec<i32>>, start: Vec<i32>, destination: Vec<i32>) -> bool {
        // -1 becomes a huge index, which `get` finds nothing at.
        let is_open = |r: i32, c: i32| {
            maze.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&0)
        };
        let mut queue = VecDeque::from([(start[0], start[1])]);
        let mut seen = HashSet::from([(start[0], start[1])]);
        while let Some(stop) = queue.pop_front() {
            if stop == (destination[0], destination[1]) {
                return true;
            }
            for (dr, dc) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let (mut r, mut c) = stop;
                while is_open(r + dr, c + dc) {
                    (r, c) = (r + dr, c + dc);
                }
                if seen.insert((r, c)) {
                    queue.push_back((r, c));
                }
            }
        }
        false
    }
}
