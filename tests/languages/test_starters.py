"""Starters declare what online judges do, so that code pastes both ways. No compiler is needed."""

import pytest

from trainer.catalog.signature import parse_signature
from trainer.judge.languages.registry import language

DECLARATIONS = {
    "findWords(board: char[][], words: string[]) -> list<string>": (
        "public List<String> findWords(char[][] board, String[] words) {",
        "vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {",
        "pub fn find_words(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {",
        "fun findWords(board: Array<CharArray>, words: Array<String>): List<String> {",
    ),
    "solveNQueens(n: long) -> list<list<int>>": (
        "public List<List<Integer>> solveNQueens(long n) {",
        "vector<vector<int>> solveNQueens(long long n) {",
        "pub fn solve_n_queens(n: i64) -> Vec<Vec<i32>> {",
        "fun solveNQueens(n: Long): List<List<Int>> {",
    ),
    "isValidBST(subRoot: TreeNode) -> bool": (
        "public boolean isValidBST(TreeNode subRoot) {",
        "bool isValidBST(TreeNode* subRoot) {",
        "pub fn is_valid_bst(sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {",
        "fun isValidBST(subRoot: TreeNode?): Boolean {",
    ),
    "mergeKLists(lists: ListNode[]) -> ListNode": (
        "public ListNode mergeKLists(ListNode[] lists) {",
        "ListNode* mergeKLists(vector<ListNode*>& lists) {",
        "pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {",
        "fun mergeKLists(lists: Array<ListNode?>): ListNode? {",
    ),
    "rotate2(matrix: int[][]) -> void": (
        "public void rotate2(int[][] matrix) {",
        "void rotate2(vector<vector<int>>& matrix) {",
        "pub fn rotate2(matrix: &mut Vec<Vec<i32>>) {",
        "fun rotate2(matrix: Array<IntArray>) {",
    ),
    "class KthLargest(k: int, nums: int[])\nadd(val: int) -> int": (
        "public KthLargest(int k, int[] nums) {",
        "KthLargest(int k, vector<int>& nums) {",
        "fn new(k: i32, nums: Vec<i32>) -> Self {",
        "class KthLargest(k: Int, nums: IntArray) {\n    fun add(`val`: Int): Int {",
    ),
    "firstBadVersion(n: int, bad: api<isBadVersion>) -> int": (
        "class Solution extends VersionControl {\n    public int firstBadVersion(int n) {",
        "int firstBadVersion(int n) {",
        "pub fn first_bad_version(&self, n: i32) -> i32 {",
        "class Solution : VersionControl() {\n    override fun firstBadVersion(n: Int): Int {",
    ),
}


@pytest.mark.parametrize("signature", DECLARATIONS)
def test_a_starter_has_the_usual_declaration(signature):
    for name, declaration in zip(
        ("java", "cpp", "rust", "kotlin"), DECLARATIONS[signature], strict=True
    ):
        assert declaration in language(name).starter(parse_signature(signature))


@pytest.mark.parametrize(
    ("name", "signature", "declaration"),
    [
        (
            "javascript",
            "f(a: int[], b: string) -> bool",
            "{boolean}\n */\nvar f = function(a, b) {",
        ),
        ("typescript", "f(a: char[][]) -> list<int>", "function f(a: string[][]): number[] {"),
        ("typescript", "f(a: ListNode[]) -> void", "function f(a: Array<ListNode | null>): void {"),
        ("typescript", "class A(k: int)\nf() -> int", "class A {\n    constructor(k: number) {"),
    ],
)
def test_a_script_has_the_usual_declaration(name, signature, declaration):
    assert declaration in language(name).starter(parse_signature(signature))
