//! Examples of edge lists.

use crate::format::graph::GraphFormat::Edges;
use crate::format::graph::tests::{assert_readings, load};

#[test]
fn lines_are_read_as_people_write_them() {
    assert_readings(
        Edges,
        &[
            ("# a\n% b\nA B 2 // c\nB,C\nC;D;1,5;\nD\t\tE\t3", "A-B:2 B-C C-D:1.5 D-E:3"),
            ("New York, Room #1, 2\n\"a, \"\"b\"\"\",c", "New York-Room #1:2 a, \"b\"-c"),
            ("Hall,Room 2\nRoom 2,Yard", "Hall-Room 2 Room 2-Yard"),
            ("a b {'weight': 3, 'color': 'red'}\nb c {}", "a-b:3 b-c"),
            ("A -> B 2\nB->C: 3", "A>B:2 B>C:3"),
            ("A - B\nB -- C 2", "A-B B-C:2"),
            ("u v\nv w", "u-v v-w"),
        ],
    );
    assert!(load(Edges, "A B", true).unwrap().is_directed);
}

#[test]
fn a_heading_names_the_columns() {
    assert_readings(
        Edges,
        &[
            ("sep=;\nRoads;;\nCost;To;Note;From\n2;B;x;A\n;C;;B\n;;;", "A-B:2 B-C"),
            ("\"Roads\",\"\"\n\"from\",\"to\"\n\"A\",\"B\"", "A-B"),
            (",source,target,Distance (km)\n0,A,B,2", "A-B:2"),
            ("source target\nA B 2", "A-B:2"),
            ("2 1\nsource target\n7 07", "7-07"),
            ("u v w\n1 2 3", "1-2:3"),
            ("Source,Target,Type,Id,Weight\nA,B,Directed,0,4", "A>B:4"),
            ("Source,Target,Type,Year\nA,B,Undirected,1999", "A-B"),
            ("from,to,toll\nA,B,2", "A-B:2"),
            ("source target 5\na source", "source-target:5 a-source"),
        ],
    );
}

#[test]
fn counts_are_those_that_fit() {
    assert_readings(
        Edges,
        &[
            ("3 2\n1 2\n2 3", "1-2 2-3"),
            ("3\n2\nA B\nB C", "A-B B-C"),
            ("3\nA B\nB C", "A-B B-C"),
            ("1 2\n2 3\n3 1", "1-2 2-3 3-1"),
            ("4 3\n1 2 5\n2 3 5", "g:1:1: these counts"),
            ("4 3\n1 2\n2 3\n3 4\n1 4", "g:1:1: these counts"),
            ("3 1\n1 2\n2 3", "3-1 1-2 2-3"),
            ("4 3 1\n1 2 6\n2 3 2\n3 4 3", "g:1:1: this line may be an edge"),
            ("from to weight\n3 2 1\n1 2 6\n1 3 2", "3-2 1-2:6 1-3:2"),
            ("3\n5\nA B", "g:1:1: these counts"),
        ],
    );
    let graph = load(Edges, "4 1\n2 1", false).unwrap();
    assert!(graph.nodes.iter().map(|node| &node.name).eq(["2", "1", "3", "4"]));
}

#[test]
fn what_is_wrong_or_unclear_is_refused() {
    assert_readings(
        Edges,
        &[
            ("A B 1\nB C -2", "g:2:5: `-2` is not a weight"),
            ("A B\nC", "g:2:2: expected two names"),
            ("A B 1 2", "g:1:7: expected the end"),
            ("A,B 3\nB,C 4", "g:1:3: this space"),
            ("A-B 3\nB-C 4", "g:1:1: this dash"),
            ("(1, 2)", "g:1:1: expected an edge without"),
            ("A B 1,5", "g:1:1: this space"),
            ("A,B,\"1,234\"", "g:1:5: this comma"),
            ("A -> B\nB C", "g:2:1: some edges"),
            ("from,to,time,cost\nA,B,1,2", "g:1:1: several columns"),
            ("u v\n1 2", "g:1:1: this line may be"),
            ("", "g:1:1: the graph is empty"),
        ],
    );
}
