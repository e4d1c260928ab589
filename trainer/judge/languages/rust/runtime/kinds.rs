//! How each type of a signature is taken from a case, handed over, and answered with.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use crate::wire::{Answer, Input, SHARED_NODE};

pub trait Value {
    fn read(input: &mut Input) -> Self;
    fn write(&self, answer: &mut Answer);
}

macro_rules! scalar {
    ($kind:ty, $method:ident) => {
        impl Value for $kind {
            fn read(input: &mut Input) -> Self {
                input.$method() as $kind
            }
            fn write(&self, answer: &mut Answer) {
                answer.$method((*self).into())
            }
        }
    };
}

scalar!(i32, integer);
scalar!(i64, integer);
scalar!(f64, double);
scalar!(bool, boolean);

impl Value for char {
    fn read(input: &mut Input) -> Self {
        input.string().chars().next().unwrap()
    }
    fn write(&self, answer: &mut Answer) {
        answer.string(self.encode_utf8(&mut [0; 4]))
    }
}

impl Value for String {
    fn read(input: &mut Input) -> Self {
        input.string()
    }
    fn write(&self, answer: &mut Answer) {
        answer.string(self)
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(input: &mut Input) -> Self {
        (0..input.length()).map(|_| T::read(input)).collect()
    }
    fn write(&self, answer: &mut Answer) {
        let mut items = answer.open();
        for value in self {
            if answer.add(&mut items) {
                value.write(answer);
            }
        }
    }
}

/// The node types belong to the solution, which may implement `Ord` for them or define its own.
pub trait Link: Sized {
    fn make(val: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
}

pub type Tree<N> = Option<Rc<RefCell<N>>>;

pub trait Fork: Sized {
    fn make(val: i32) -> Self;
    fn parts(&self) -> (i32, [Tree<Self>; 2]);
    fn child(&mut self, left: bool) -> &mut Tree<Self>;
}

pub trait Quad: Sized {
    /// Whether it is a leaf, its value, and its quarters.
    fn parts(&self) -> (bool, bool, [&Option<Box<Self>>; 4]);
}

#[macro_export]
macro_rules! carry {
    (QuadNode) => {
        impl $crate::Quad for Node {
            fn parts(&self) -> (bool, bool, [&Option<Box<Self>>; 4]) {
                let quarters = [&self.top_left, &self.top_right, &self.bottom_left, &self.bottom_right];
                (self.is_leaf, self.val, quarters)
            }
        }
    };
    (ListNode) => {
        impl $crate::Link for ListNode {
            fn make(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }
            fn parts(&self) -> (i32, &Option<Box<Self>>) {
                (self.val, &self.next)
            }
        }
    };
    (Interval) => {
        impl $crate::Value for Interval {
            fn read(input: &mut $crate::Input) -> Self {
                let pair: Vec<i32> = $crate::Value::read(input);
                Self { start: pair[0] as _, end: pair[1] as _ }
            }
            fn write(&self, answer: &mut $crate::Answer) {
                $crate::Value::write(&vec![self.start as i32, self.end as i32], answer)
            }
        }
    };
    (TreeNode) => {
        impl $crate::Fork for TreeNode {
            fn make(val: i32) -> Self {
                Self { val, left: None, right: None }
            }
            fn parts(&self) -> (i32, [$crate::Tree<Self>; 2]) {
                (self.val, [self.left.clone(), self.right.clone()])
            }
            fn child(&mut self, left: bool) -> &mut $crate::Tree<Self> {
                if left { &mut self.left } else { &mut self.right }
            }
        }
    };
}

impl<N: Link> Value for Option<Box<N>> {
    fn read(input: &mut Input) -> Self {
        let values = Vec::<i32>::read(input).into_iter();
        values.rfold(None, |next, val| Some(Box::new(N::make(val, next))))
    }
    fn write(&self, answer: &mut Answer) {
        let (mut items, mut rest) = (answer.open(), self);
        while let Some((val, next)) = rest.as_deref().map(N::parts) {
            if !answer.add(&mut items) {
                break;
            }
            val.write(answer);
            rest = next;
        }
    }
}

impl<N: Fork> Value for Tree<N> {
    fn read(input: &mut Input) -> Self {
        let mut made: Vec<Rc<RefCell<N>>> = Vec::new();
        for place in 0..input.length() {
            if !input.null() {
                let node = Rc::new(RefCell::new(N::make(i32::read(input))));
                if place > 0 {
                    *made[(place - 1) / 2].borrow_mut().child(place % 2 == 1) = Some(node.clone());
                }
                made.push(node);
            }
        }
        made.first().cloned()
    }
    fn write(&self, answer: &mut Answer) {
        let (mut items, mut met) = (answer.open(), HashSet::new());
        let (mut places, mut place) = (vec![self.clone()], 0);
        let mut waiting = self.iter().count();
        while waiting > 0 && answer.add(&mut items) {
            if let Some(node) = places[place].clone() {
                let (val, children) = node.borrow().parts();
                val.write(answer);
                if !met.insert(Rc::as_ptr(&node)) {
                    answer.flaw(SHARED_NODE);
                }
                waiting = waiting - 1 + children.iter().flatten().count();
                places.extend(children);
            } else {
                answer.null();
            }
            place += 1;
        }
    }
}

/// A node of a tree is written as its value.
pub fn read_member<N: Fork>(input: &mut Input, root: &Tree<N>) -> Tree<N> {
    let (wanted, mut stack) = (i32::read(input), vec![root.clone()]);
    loop {
        if let Some(node) = stack.pop()? {
            let (val, children) = node.borrow().parts();
            if val == wanted {
                return Some(node);
            }
            stack.extend(children);
        }
    }
}

pub fn write_member<N: Fork>(node: &Tree<N>, answer: &mut Answer) {
    match node {
        Some(node) => node.borrow().parts().0.write(answer),
        None => answer.null(),
    }
}

pub fn write_quads<N: Quad>(root: &Option<Box<N>>, answer: &mut Answer) {
    let (mut items, mut places) = (answer.open(), vec![root]);
    let (mut place, mut end) = (0, root.iter().count());
    while place < end && answer.add(&mut items) {
        if let Some((leaf, val, quarters)) = places[place].as_deref().map(N::parts) {
            vec![leaf as i32, (val || !leaf) as i32].write(answer);
            for quarter in quarters {
                places.push(quarter);
                end = if quarter.is_some() { places.len() } else { end };
            }
        } else {
            answer.null();
        }
        place += 1;
    }
}

/// A length is reported after the argument whose start it measures.
pub fn write_prefix<T: Value>(values: &T, length: i32, answer: &mut Answer) {
    let mut parts = answer.open();
    if answer.add(&mut parts) {
        values.write(answer);
    }
    if answer.add(&mut parts) {
        length.write(answer);
    }
}

/// The ways in which a solution may take an argument of type `T`.
pub trait Argument<'a, T> {
    fn pass(slot: &'a mut Option<T>) -> Self;
}

macro_rules! argument {
    ([$($generic:ident)?] $given:ty as $taken:ty, |$slot:ident| $value:expr) => {
        impl<'a, $($generic)?> Argument<'a, $given> for $taken {
            fn pass($slot: &'a mut Option<$given>) -> Self {
                $value
            }
        }
    };
}

argument!([T] T as T, |slot| slot.take().unwrap());
argument!([T] T as &'a T, |slot| slot.as_ref().unwrap());
argument!([T] T as &'a mut T, |slot| slot.as_mut().unwrap());
argument!([T] Vec<T> as &'a [T], |slot| slot.as_ref().unwrap());
argument!([T] Vec<T> as &'a mut [T], |slot| slot.as_mut().unwrap());
argument!([] String as &'a str, |slot| slot.as_ref().unwrap());
argument!([] i32 as u32, |slot| slot.unwrap() as u32);

/// The types in which a solution may return a `T`. Problems about bits once used `u32`.
pub trait Returned<T> {
    fn give(self) -> T;
}

impl<T> Returned<T> for T {
    fn give(self) -> T {
        self
    }
}

impl Returned<i32> for u32 {
    fn give(self) -> i32 {
        self as i32
    }
}
