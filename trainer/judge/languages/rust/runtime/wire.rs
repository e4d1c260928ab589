//! Values in the format of Python's `marshal`, and frames on the results pipe.

use std::fs::File;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

const RESULTS: i32 = 3;
const NO_FLAW: u8 = b' ';
const TOO_LARGE: u8 = b'l';
pub const SHARED_NODE: u8 = b's';

pub fn send(kind: u8, parts: &[&[u8]]) {
    let payload = parts.concat();
    let frame = [&[kind][..], &(payload.len() as u32).to_le_bytes(), &payload].concat();
    ManuallyDrop::new(unsafe { File::from_raw_fd(RESULTS) }).write_all(&frame).ok();
}

pub struct Input {
    data: Vec<u8>,
    place: usize,
}

impl Input {
    pub fn new(data: Vec<u8>) -> Self {
        Input { data, place: 0 }
    }

    pub fn ended(&self) -> bool {
        self.place == self.data.len()
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        self.place += N;
        self.data[self.place - N..self.place].try_into().unwrap()
    }

    fn tagged(&mut self, tag: u8) -> bool {
        let found = self.data[self.place] == tag;
        if found {
            self.place += 1; // rustc 1.95 with -O miscompiles `+= found as usize` here
        }
        found
    }

    pub fn null(&mut self) -> bool {
        self.tagged(b'N')
    }

    pub fn boolean(&mut self) -> bool {
        self.bytes() == *b"T"
    }

    pub fn length(&mut self) -> usize {
        self.place += 1;
        i32::from_le_bytes(self.bytes()) as usize
    }

    pub fn integer(&mut self) -> i64 {
        let small = self.bytes() == *b"i";
        let head = i32::from_le_bytes(self.bytes()) as i64;
        if small {
            return head;
        }
        let digits = (0..head.abs()).map(|n| (u16::from_le_bytes(self.bytes()) as u64) << (15 * n));
        (digits.sum::<u64>() as i64).wrapping_mul(head.signum())
    }

    pub fn double(&mut self) -> f64 {
        if self.tagged(b'g') {
            f64::from_le_bytes(self.bytes())
        } else {
            self.integer() as f64
        }
    }

    pub fn string(&mut self) -> String {
        let size = self.length();
        self.place += size;
        String::from_utf8_lossy(&self.data[self.place - size..self.place]).into_owned()
    }
}

pub struct Answer {
    data: Vec<u8>,
    most_bytes: usize,
    flaw: u8,
}

/// A list of the answer that is still open.
pub struct Items {
    place: usize,
    count: i32,
}

impl Answer {
    pub fn new(most_bytes: usize) -> Self {
        Answer { data: Vec::new(), most_bytes, flaw: NO_FLAW }
    }

    pub fn send(&self, seconds: f64) {
        send(b'a', &[&seconds.to_le_bytes(), &[self.flaw], &self.data]);
    }

    pub fn flaw(&mut self, found: u8) {
        if self.flaw == NO_FLAW {
            self.flaw = found;
        }
    }

    fn put(&mut self, tag: u8, bytes: &[u8]) {
        self.data.push(tag);
        self.data.extend_from_slice(bytes);
    }

    pub fn null(&mut self) {
        self.data.push(b'N');
    }

    pub fn boolean(&mut self, value: bool) {
        self.data.push(if value { b'T' } else { b'F' });
    }

    pub fn double(&mut self, value: f64) {
        self.put(b'g', &value.to_le_bytes());
    }

    pub fn integer(&mut self, value: i64) {
        if let Ok(small) = i32::try_from(value) {
            return self.put(b'i', &small.to_le_bytes());
        }
        let magnitude = value.unsigned_abs();
        let count = magnitude.ilog2() as i32 / 15 + 1;
        self.put(b'l', &(count * value.signum() as i32).to_le_bytes());
        for digit in 0..count {
            self.data.extend(((magnitude >> (15 * digit)) as u16 & 0x7FFF).to_le_bytes());
        }
    }

    pub fn string(&mut self, text: &str) {
        if self.data.len() + text.len() > self.most_bytes {
            self.flaw(TOO_LARGE);
            return self.null();
        }
        let text = String::from_utf8_lossy(text.as_bytes()); // `unsafe` code can break a String
        self.put(b'u', &(text.len() as i32).to_le_bytes());
        self.data.extend_from_slice(text.as_bytes());
    }

    pub fn open(&mut self) -> Items {
        self.put(b'[', &[0; 4]);
        Items { place: self.data.len() - 4, count: 0 }
    }

    /// Call before each item. False once the answer has a flaw, or is too large.
    pub fn add(&mut self, items: &mut Items) -> bool {
        if self.data.len() > self.most_bytes {
            self.flaw(TOO_LARGE);
        }
        if self.flaw == NO_FLAW {
            items.count += 1;
            self.data[items.place..][..4].copy_from_slice(&items.count.to_le_bytes());
        }
        self.flaw == NO_FLAW
    }
}
