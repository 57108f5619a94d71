//! Examples of matrices.

use crate::format::graph::GraphFormat::Matrix;
use crate::format::graph::tests::assert_readings;

#[test]
fn weights_lead_from_row_to_column() {
    assert_readings(
        Matrix,
        &[
            ("0 4 1\n0 0 0\n0 2 0", "0>1:4 0>2 2>1:2"),
            ("3\n- 2 INF\n2 -1 3\n∞ 3 5", "0-1:2 1-2:3 2-2:5"),
            ("2 2\n0 1\n0 0", "0>1"),
            ("0;1,5;\n;;\n2;;", "0>1:1.5 2>0:2"),
            (",4,1\n4,,\n1,,", "0-1:4 0-2"),
            ("m = np.array([[0., 2.],\n [float('inf'),\n 0]])", "0>1:2"),
            ("[0 1; 0 0]", "0>1"),
            ("0,1,\n0,0,", "0>1"),
        ],
    );
}

#[test]
fn headings_name_the_nodes() {
    assert_readings(
        Matrix,
        &[
            ("  A B\nA 0 2\nB 0 0", "A>B:2"),
            ("A B\n0 2\n0 0", "A>B:2"),
            ("A 0 2\nB 0 0", "A>B:2"),
            ("Roads,,\nfrom/to,A,B\nB,3,0\nA,0,2", "A>B:2 B>A:3"),
            (",1,2\n1,0,5\n2,0,0", "1>2:5"),
            ("  1 2\n1 0 5\n2 0 0", "1>2:5"),
        ],
    );
}

#[test]
fn what_is_wrong_or_unclear_is_refused() {
    assert_readings(
        Matrix,
        &[
            ("0 1\n-2 0", "g:2:1: `-2` is not a weight"),
            ("0 1 0\n0 0\n0 0 0", "g:2:1: this row has 2 weights"),
            ("0 1 0\n0 0 1", "g:1:1: this row has 3 weights"),
            ("0 1\n1 0\n0 0", "g:1:1: this row has 2 weights"),
            (",A,B\nA,0,1\nC,1,0", "g:3:1: no column"),
            ("A A\n0 1\n1 0", "g:1:3: `A` stands here"),
            (",1,2\n1,,3\n2,3,", "g:1:1: the first row and column"),
        ],
    );
}
