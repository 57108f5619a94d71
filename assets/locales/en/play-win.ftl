### A win in Escort or Race, and sending it to a friend.

play-won = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}.
play-won-at-par = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}: that is par.
play-won-over-par = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}. Three stars take { $par }.
play-friend-beaten = You beat your friend's { $turns }.
play-friend-matched = You match your friend's { $turns }.
play-friend-ahead = Your friend took { $turns }.
play-send = Send
play-best-way = Best way

play-send-title = Send this win
play-send-challenge = Copy a challenge
play-send-challenge-about = Your { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
} to beat, without your moves
play-send-replay = Copy a replay
play-send-replay-about = A link that plays your moves
play-send-gif = Save a GIF
play-send-gif-about = A film of your moves
play-gif-begun = The GIF is being made.
play-gif-failed = No GIF was saved: { $why }.
