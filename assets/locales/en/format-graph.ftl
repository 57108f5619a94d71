### Mistakes in a graph's file. Each follows the file's name and the place.

graph-file-not-text = this is not text; expected a graph saved as UTF-8
graph-file-empty = the graph is empty; expected at least one node
graph-file-unclosed = this is never closed; expected `{ $mark }`
graph-file-too-large = the graph is too large; the limit is { $limit } { $of ->
    [nodes] nodes
    [edges] edges
    [fields] fields in a line
    [values] values for one node
    [brackets] levels of brackets
    [chain-edges] edges in a chain
    [attributes] attributes in a list
    [label-bytes] bytes in a shared label
   *[matrix-nodes] nodes in a matrix
}
# $why is a clause that says what a cost must be.
graph-file-bad-weight = { $found } is not a weight; { $why }
graph-file-bad-estimate = { $found } is not an estimate; { $why }
graph-file-unclear-comma = this comma may mark decimals or thousands; write the number with a point or without it
graph-file-repeated-node = { $name } stands here a second time; expected each node once
graph-file-unclear-space = this space may be part of a name or may end one; put quotes around names with spaces, and use one kind of separator

## DOT

graph-file-undirected-dot = this `graph` has edges both ways, so --directed does not apply; write `digraph` and `->` for one way
graph-file-repeated-role = a second node has `role={ $role }`; expected only one
graph-file-bad-label = this label is the edge's weight; { $why }
graph-file-label-with-unit = this label is no plain number, so its edge costs 1; give the edge a `weight`
graph-file-position = this position is ignored; expected `pos="x,y"`

## Edge lists

graph-file-unclear-weight-column = several columns may hold the weight; name one of them `weight`
graph-file-unclear-heading = this line may be a heading or an edge; write `from to` for a heading, or add the weight 1 for an edge
graph-file-wrong-counts = these counts do not fit the { $edges ->
    [one] { $edges } edge
   *[other] { $edges } edges
} below; correct or remove them, or add a weight if this is an edge
graph-file-unclear-counts = this line may be an edge, or counts and a start; remove it, or put the heading `from to weight` above it
graph-file-unclear-dash = this dash may be part of a name or may join two; put spaces around it, or quotes around the name
graph-file-mixed-arrows = some edges go one way and some both; expected one kind, with two lines for both ways
graph-file-matrix-market = this is a Matrix Market file; remove its first line and its line of sizes to read it as edges

## Adjacency lists

graph-file-unclear-number = this number may be a weight or a node; write `B(3)` for a weight, or put quotes around a name
graph-file-unclear-chain = a second arrow may continue a chain or a list; expected one node's neighbours, such as `A -> B, C`
graph-file-node-link = this lists nodes and edges apart; expected each node with its neighbours, such as { "{" }"A": ["B"]{ "}" }

## Matrices

graph-file-not-square = this row has { $found ->
    [one] { $found } weight
   *[other] { $found } weights
}; expected { $rows }, since the matrix has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
graph-file-wrong-heading = the heading has { $found ->
    [one] { $found } name
   *[other] { $found } names
}; expected { $rows }, one for each row
graph-file-unknown-row = no column is named { $name }; expected the same names for rows and columns
graph-file-unclear-corner = the first row and column may be names or weights; write `node` in the corner for names, or 0 for weights

## What belongs at the place of a mistake

graph-file-expected-mark = expected `{ $mark }`
graph-file-expected-name = expected a node's name
graph-file-expected-weight = expected a weight
graph-file-expected-weight-key = expected a weight, such as { "{" }'weight': 3{ "}" }
graph-file-expected-nothing = expected nothing after the closing bracket
graph-file-expected-comma = expected `,` or the closing bracket
graph-file-expected-item = expected a name, a number or a bracket
graph-file-expected-escape = expected an escape such as \" or \u00f6
graph-file-expected-neighbours = expected neighbours, such as ["B", "C"] or { "{" }"B": 3{ "}" }
graph-file-expected-pair = expected a name and a weight, such as ("B", 3)
graph-file-expected-line = expected a node and its neighbours, such as `A: B C`
graph-file-expected-dot-name = expected a node's name; a keyword or a name with signs needs quotes
graph-file-expected-end-of-file = expected the end of the file, which holds one graph
graph-file-expected-graph = expected `graph` or `digraph`
graph-file-expected-value = expected a value
graph-file-expected-arrow = expected `->`, since this is a `digraph`
graph-file-expected-dashes = expected `--`, since this is a `graph` and not a `digraph`
graph-file-expected-port = expected a port
graph-file-expected-attribute = expected an attribute such as `weight=3`, or `]`
graph-file-expected-quoted = expected text in quotes
graph-file-expected-edge = expected two names and perhaps a weight, such as `A B 3`
graph-file-expected-end-of-edge = expected the end of the edge; a name with a space or a comma needs quotes
graph-file-expected-bare-edge = expected an edge without brackets, such as `A B 3`
graph-file-expected-link = expected `->` for one way, or `--` for both
