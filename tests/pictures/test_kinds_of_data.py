"""Each kind of data is drawn by its use, under names that say nothing, and needs no colour."""

from textwrap import dedent


def shows(picture, expected):
    """Says whether the lines stand in the picture one under another, from any column."""
    wanted, rows = dedent(expected).strip("\n").splitlines(), picture.splitlines()
    found = any(
        all(row[x:].startswith(line) for row, line in zip(rows[y:], wanted, strict=False))
        for y in range(len(rows) - len(wanted) + 1)
        for x in range(max(map(len, rows)))
    )
    assert found, f"\n{picture}"


SEARCH = """
def search(xs, t):
    a, b = 0, len(xs) - 1
    while a <= b:
        c = (a + b) // 2
        if xs[c] == t:
            return c
        if xs[c] < t:
            a = c + 1
        else:
            b = c - 1
    return -1
"""
REVERSE = """
def reverseList(h):
    p = None
    while h:
        n = h.next
        h.next = p
        p, h = h, n
    return p
"""


def test_an_array_has_its_indexes_its_markers_and_its_range(drawn):
    picture = drawn("binary-search", SEARCH, "[1,2,3,5,7,8], 8", "== t", nth=2)
    expected = """
         0   1   2   3   4   5
    xs │ 1 │ 2 │ 3 │ 5 │(7)│ 8 │
                     ↑a━━↑c━━↑b
    """
    shows(picture, expected)


def test_a_large_array_keeps_every_marker_in_view(drawn):
    picture = drawn("binary-search", SEARCH, [list(range(9_000)), 7], "== t")
    assert all(part in picture for part in ("↑a", "↑c", "↑b", "(4499)", "8999", "│…│"))
    assert max(map(len, picture.splitlines())) <= 76


def test_a_search_over_answers_has_its_range_too(drawn):
    text = """
    def firstBadVersion(n):
        a, b = 1, n
        while a < b:
            c = a + (b - a) // 2
            a, b = (a, c) if isBadVersion(c) else (c + 1, b)
        return a
    """
    shows(
        drawn("first-bad-version", text, "5, 4", "c = a"),
        "│ 1 │ 2 │ 3 │ 4 │ 5 │\n  ↑a━━━━━━↑c━━━━━━↑b",
    )


def test_a_list_that_is_half_reversed_shows_the_cut_and_the_turned_link(drawn):
    picture = drawn("reverse-linked-list", REVERSE, "[1,2,3,4]", "h.next = p", nth=2)
    shows(picture, "↓p   ↓h   ↓n\n1 ←─[2]   3 ─→ 4 ─→ ∅")


def test_a_cycle_is_an_arc(drawn):
    text = "def hasCycle(h):\n    return bool(h)"
    expected = """
    1 ─→ 2 ─→ 3
         ↑    │
         ╰────╯
    """
    shows(drawn("linked-list-cycle", text, "[1,2,3], 1", "return"), expected)


def test_a_tree_marks_the_current_node_the_visited_and_those_that_wait(drawn):
    text = """
    def maxDepth(t):
        if not t:
            return 0
        return 1 + max(maxDepth(t.left), maxDepth(t.right))
    """
    picture = drawn("maximum-depth-of-binary-tree", text, "[1,2,3,4,5]", "if not t", nth=6)
    shows(picture, "  ╭──{1}╮\n╭{2}╮   3\n4· <5>")


def test_a_heap_is_a_tree_a_stack_stands_and_a_queue_has_two_ends(drawn):
    text = """
    def lastStoneWeight(xs):
        a, b, c = [], [], deque()
        for x in xs:
            heappush(a, x), b.append(x), c.append(x)
        return b.pop() + c.popleft()
    """
    picture = drawn("last-stone-weight", text, "[5,7,2]", "heappush", nth=3)
    shows(picture, "╭[2]╮\n7   5")
    shows(picture, "│[2]│ ← top\n│ 7 │\n│ 5 │\n╰───╯ b")
    shows(picture, "c  front │ 5 │ 7 │[2]│ back")


def test_a_trie_of_dicts_branches_by_letter(drawn):
    text = """
    class Trie:
        def __init__(self):
            self.z = {}
        def insert(self, w):
            n = self.z
            for c in w:
                n = n.setdefault(c, {})
            n["$"] = 1
        def search(self, w):
            return False
        startsWith = search
    """
    given = '["Trie","insert","insert","search"], [[],["to"],["tea"],["t"]]'
    shows(drawn("implement-trie-prefix-tree", text, given, "return False"), "t ┬ o✓\n  ╰ e ─ a✓")


def test_a_graph_has_its_frontier_and_its_distances(drawn):
    text = """
    def networkDelayTime(es, n, k):
        g, d, h = defaultdict(list), {}, [(0, k)]
        for u, v, w in es:
            g[u].append((w, v))
        while h:
            t, u = heappop(h)
            if u not in d:
                d[u] = t
                for w, v in g[u]:
                    heappush(h, (t + w, v))
        return max(d.values())
    """
    picture = drawn(
        "network-delay-time", text, "[[1,2,1],[2,3,2],[1,3,4]], 3, 1", "d[u] = t", nth=2
    )
    expected = """
    d  0    [1]
    g  1·─1→<2>─2→{3}
       │           ↑
       ╰────4──────╯
    """
    shows(picture, expected)


def test_a_grid_has_its_frontier_the_visited_and_the_current(drawn):
    text = """
    def numIslands(m):
        a, b = deque([(0, 0)]), {(0, 0)}
        while a:
            p, q = a.popleft()
            for s, t in (p + 1, q), (p, q + 1):
                if s < len(m) and t < len(m[0]) and (s, t) not in b and m[s][t] == "1":
                    b.add((s, t)), a.append((s, t))
        return 1
    """
    picture = drawn("number-of-islands", text, [[[*"110"], [*"100"]]], "popleft", nth=2)
    shows(picture, "m  0  1  2\n0  1·{1} 0\n1 <1> 0  0")


def test_a_table_shows_the_cell_that_is_written_and_those_that_it_reads(drawn):
    text = """
    def uniquePaths(m, n):
        z = [[1] * n for _ in range(m)]
        for p in range(1, m):
            for q in range(1, n):
                z[p][q] = z[p - 1][q] + z[p][q - 1]
        return z[-1][-1]
    """
    shows(
        drawn("unique-paths", text, "2, 3", "z[p][q] =", nth=2),
        "z  0  1  2\n0  1  1 (1)\n1  1 (2)[3]",
    )


def test_the_table_of_a_cached_function_is_drawn_under_its_name(drawn):
    text = """
    def climbStairs(n):
        @lru_cache(maxsize=None)
        def f(k):
            return 1 if k < 2 else f(k - 1) + f(k - 2)
        return f(n)
    """
    shows(
        drawn("climbing-stairs", text, "3", "return f(n)", nth=2),
        "    0   1   2   3\nf │ 1 │ 1 │ 2 │[3]│",
    )


def test_intervals_are_bars_on_one_axis(drawn):
    text = """
    def merge(xs):
        for a, b in xs:
            last = b
        return xs
    """
    expected = """
        1     3     4     9
    xs  ├────#0─────┤
              <────#1─────>
    """
    shows(drawn("merge-intervals", text, "[[1,4],[3,9]]", "last =", nth=2), expected)


def test_bits_are_lined_up(drawn):
    text = "def hammingWeight(n):\n    m = n & (n - 1)\n    return m"
    shows(drawn("number-of-1-bits", text, "44", "m = n"), "n 0010 1100  44\nm 0010 1000 [40]")


def test_a_loop_over_plain_numbers_leaves_a_table_of_them(drawn):
    text = """
    def climbStairs(n):
        a, b = 1, 1
        for _ in range(n):
            a, b = b, a + b
        return a
    """
    picture = drawn("climbing-stairs", text, "4", "a + b", nth=3)
    shows(picture, "a = 3 (was 2)   b = 5 (was 3)")
    shows(picture, "a  b  ← after each iteration\n1  2\n2  3\n3  5")


def test_a_learners_text_cannot_upset_the_picture(drawn):
    text = "def subsets(xs):\n    ys = ['\\x1b[2J', '漢', '\\n']\n    return []"
    assert drawn("subsets", text, "[1]", "ys =").replace("│", "").isascii()


def test_a_grid_whose_rows_are_walked_is_no_graph_and_what_is_left_is_not_visited(drawn):
    text = """
    def maxAreaOfIsland(m):
        z = {(p, q) for p in range(len(m)) for q, v in enumerate(m[p]) if v}
        w = [min(z)]
        while w:
            z.discard(w.pop())
        return 0
    """
    picture = drawn("max-area-of-island", text, "[[1,1,0],[0,0,1]]", "discard")
    shows(picture, "m  0  1  2\n0 <1> 1  0\n1  0  0  1")
    shows(picture, "z  0  1  2\n0  ·  ✓  ·\n1  ·  ·  ✓")


def test_a_window_of_a_fixed_width_is_shaded_behind_its_end(drawn):
    text = """
    def maxSlidingWindow(xs, n):
        for p, x in enumerate([*xs, 0]):
            gone = p - n
        return xs
    """
    picture = drawn("sliding-window-maximum", text, "[4,5,6,7], 3", "gone =", nth=4)
    shows(picture, "│ 4 │ 5 │ 6 │ 7 │\n      ━━━━━━━━↑p")


def test_a_union_find_is_a_forest(drawn):
    text = """
    def countComponents(n, es):
        z = list(range(n))
        for a, b in es:
            while z[a] != a:
                a = z[a]
            z[a] = b
        return n
    """
    slug = "number-of-connected-components-in-an-undirected-graph"
    shows(drawn(slug, text, "4, [[0,1],[1,2]]", "return"), "forest  2 ←─ 1 ←─ 0    3")


def test_a_copy_is_told_from_its_original(drawn):
    text = """
    class Solution:
        def copyRandomList(self, h):
            c = Node(h.val)
            c.random = h
            return c
    """
    picture = drawn("copy-list-with-random-pointer", text, "[[7,0]]", "return")
    shows(picture, "→7\n7'")


def test_a_node_with_four_children_names_each_branch(drawn):
    text = """
    def construct(g):
        n = Node(True, False, *(Node(v == 1, True) for row in g for v in row))
        return n
    """
    expected = """
    n <• val=T isLeaf=F>┬ topLeft val=F isLeaf=T
                        ├ topRight val=F isLeaf=T
                        ├ bottomLeft val=T isLeaf=T
                        ╰ bottomRight val=F isLeaf=T
    """
    shows(drawn("construct-quad-tree", text, "[[0,0],[1,0]]", "return n"), expected)


def test_the_array_behind_an_api_is_drawn_with_the_cell_that_is_read(drawn):
    text = """
    def findInMountainArray(t, m):
        i = 1
        return m.get(i)
    """
    shows(drawn("find-in-mountain-array", text, "4, [2,7,4]", "m.get"), "m │ 2 │(7)│ 4 │")
