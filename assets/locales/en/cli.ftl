### What the commands print for people. What they print for scripts is never translated.

# $time is such as "3s".
cli-time-left = { $time } left
cli-waiting-for-maze = { $windows ->
    [true] Waiting for a maze: type or paste it, then press Ctrl+Z and Enter.
   *[false] Waiting for a maze: type or paste it, then press Ctrl+D.
}

## check

cli-check-tally = { $files ->
    [one] { $files } file checked, { $failed } with errors
   *[other] { $files } files checked, { $failed } with errors
}
cli-check-unreadable = { cli-check-tally }, { $unreadable } of them unreadable
cli-check-deck = { $scenes ->
    [one] a deck of { $scenes } scene
   *[other] a deck of { $scenes } scenes
}
cli-check-graph = a graph of { $nodes ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
} and { $edges ->
    [one] { $edges } edge
   *[other] { $edges } edges
}
cli-check-winnable = winnable, par { $par }
cli-check-detour = par { $par }, with { design-count-walls }

## convert

# $loss names what is lost, such as "mud, which becomes floor".
cli-convert-loss = { $file } cannot hold { $loss }
cli-convert-more-losses = { $more ->
    [one] { $file } cannot hold { $more } more such thing
   *[other] { $file } cannot hold { $more } more such things
}
cli-convert-left-out = left out, as no part of the pack: { $file }
cli-convert-more-left-out = { $more ->
    [one] left out, as no part of the pack: { $more } more such thing
   *[other] left out, as no part of the pack: { $more } more such things
}
cli-convert-notes-left-out = left out: the decks' notes and comments; --notes keeps them

## design

cli-climb-found-none = no winnable level found; try more --rounds, or another --seed
cli-climb-found-none-with-motifs = no winnable level found that meets --want, --need and --avoid; try more --rounds, or another --seed
cli-trim-failed = the level cannot be won, or takes too long to prove
cli-invent-found-none = no puzzle of that grade was found; try more --tries
cli-scatter-found-none = no board needs every wall and beats greed; try more --tries, or other --walls

## generate

# $students is such as: 30 students ("Ada" to "Zoe").
cli-homework-written = { $subject ->
    [graph] { $folder } has graphs from seed { $seed } for { $students }. Print sheets.html, and keep key.html and key.csv.
   *[maze] { $folder } has mazes from seed { $seed } for { $students }. Print sheets.html, and keep key.html and key.csv.
}
cli-homework-links = links.csv has each student's link, to do it on a screen and hand in a code.
cli-homework-share-codes = links.csv has a share code for each student. For links and QR codes, add --site.
cli-homework-no-links = Mazes of this size are too large to do on a screen, so there are no links.

## render, replay and skin

cli-render-cut-short = { $marks ->
    [one] { $search } is drawn only as far as its first { $marks } mark
   *[other] { $search } is drawn only as far as its first { $marks } marks
}
cli-render-too-small = it is drawn too small for numbers; try a larger --size, or a smaller maze or graph
cli-render-skin-unused = the skin is not used: { $why }
cli-replay-wall-refused = wall { $wall } was refused: { $why }
cli-skin-written = { $files ->
    [one] Wrote { $files } file to { $folder }.
   *[other] Wrote { $files } files to { $folder }.
}
cli-skin-partly-written = { $files ->
    [one] Wrote { $files } file to { $folder }, and kept the { $kept } there.
   *[other] Wrote { $files } files to { $folder }, and kept the { $kept } there.
}
