### Choosing a file, a file that cannot be opened, and the ways out of a level.

open-title = Open
open-up = Up
open-home = Home
open-downloads = Downloads
open-my-packs = My packs
open-type-path = Type a path
open-path = Path
open-go = Go
open-empty = No mazes, packs or decks here.
open-previous = Previous
open-next = Next
open-this-folder = This folder
open-nothing-at = There is nothing at { $path }.

open-error = This file cannot be opened yet
open-error-mend = Mend it in the editor
open-error-draw = Draw a new one
open-error-save = Fix the file and save it, and it opens here.
open-error-reopen = Fix it and open it again.

# The button that leads on from a level that is won.
open-the-end = The end
open-next-level = Next level
open-next-round = Next round
open-next-puzzle = Next puzzle
open-to-editor = To the editor
open-to-talk = To the talk
open-done = Done

open-back-to-editor = Back to the editor
open-in-editor = Open in the editor
