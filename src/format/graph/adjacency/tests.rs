//! Examples of adjacency lists.

use crate::format::graph::GraphFormat::Adjacency;
use crate::format::graph::tests::assert_readings;

#[test]
fn lines_give_each_nodes_neighbours() {
    assert_readings(
        Adjacency,
        &[
            ("A: B C\nB -> C, D\nC:\nD", "A>B A>C B>C B>D"),
            ("A: B(3) C (4) D:0.5\nB: C: 2, D=1", "A>B:3 A>C:4 A>D:0.5 B>C:2 B>D"),
            (
                "Boston: New York\nNew York: Boston, San Jose",
                "Boston>New York New York>Boston New York>San Jose",
            ),
            ("A: [B, C]\nB: (C, 2), (A, 3)\nC: -", "A>B A>C B>C:2 B>A:3"),
            ("0 1 2\n1 2\n2", "0>1 0>2 1>2"),
            ("0: 1 2\n1: 3 4", "0>1 0>2 1>3 1>4"),
            ("A: B 3, C 4", "g:1:6: this number"),
            ("2\n0: 1\n1:", "0>1"),
            ("Roads\nA: B", "g:1:1: expected a node"),
            ("A: B 3", "g:1:6: this number"),
            ("0 -> 1 -> 2", "g:1:8: a second arrow"),
            ("A: B\nB: C(-1)", "g:2:6: `-1` is not a weight"),
        ],
    );
}

#[test]
fn dictionaries_are_json_or_python() {
    assert_readings(
        Adjacency,
        &[
            (
                r#"{"K\u00f6ln": {"\ud83d\ude00": 0.100000000000000001}}"#,
                "Köln>😀:0.100000000000000001",
            ),
            ("# map\ngraph = {\n2: {1, 3}, # set\n1: set(), 3: None,\n}", "2>1 2>3"),
            ("{'A': [('B', 2), (3, 'C')], 'B': set(['A'])}", "A>B:2 A>C:3 B>A"),
            ("{'A': {'B': {'weight': 2}, 'C': {}, 'D': float('inf')}}", "A>B:2 A>C"),
            ("const g = {A: [{to: 'B', cost: 2}, {C: 3}]};", "A>B:2 A>C:3"),
            ("adj = [[1, 2], [(0, 4)],\n[]]", "0>1 0>2 1>0:4"),
            ("roads = Graph(dict(\nA=dict(B=2)))", "g:1:1: expected a node"),
            ("{'A': [],\n'A': []}", "g:2:1: `A` stands here"),
            ("{'A': ['B' 'C']}", "g:1:12: expected `,`"),
            ("{'graph': {'A': {'B': 1}}}", "g:1:17: expected a weight"),
            ("{'nodes': [1], 'edges': []}", "g:1:16: this lists"),
            (&format!("{{1: {}", "[".repeat(99_999)), "g:1:69: the graph is too large"),
        ],
    );
}
