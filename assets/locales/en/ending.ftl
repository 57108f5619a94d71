### The ending of the campaign.

ending-title = The end
ending-heading = The last cage is open
ending-all-at-par = Every rescue at par. There is no shorter way.
ending-thanks = They never saw a single trap, and thanks to you they never had to.
ending-stars = ★ { $stars } of { $most }
ending-back = Back to the map
