#[derive(PartialEq, Eq, Clone, Debug, Default)]
pub struct Node {
    pub val: bool,
    pub is_leaf: bool,
    pub top_left: Option<Box<Node>>,
    pub top_right: Option<Box<Node>>,
    pub bottom_left: Option<Box<Node>>,
    pub bottom_right: Option<Box<Node>>,
}

impl Node {
    pub fn new(val: bool, is_leaf: bool) -> Self {
        Node { val, is_leaf, ..Default::default() }
    }
}
