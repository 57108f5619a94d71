### How finished searches compare. $subject is `maze` or `graph`. $name and $other are searches, and
### $who is a list of them. $searches is its length, for a language whose verbs agree with that.

# Included by other messages, as what a search visited, and as what it made.
search-visited = { $subject ->
    [graph] { $visited ->
        [one] { $visited } node
       *[other] { $visited } nodes
    }
   *[maze] { $visited ->
        [one] { $visited } cell
       *[other] { $visited } cells
    }
}
search-marks = { $marks ->
    [one] { $marks } mark
   *[other] { $marks } marks
}
# Included by other messages: how a route compares with a shorter one.
search-longer = { $by ->
    [ratio] { $ratio }× as long
   *[steps] { count-steps } longer
}

search-verdict-wall = No route: the start is a wall.
search-verdict-walled-in = No route: the start is walled in.
search-verdict-at-start = { $subject ->
    [graph] The goal is at the start: there is nothing to search.
   *[maze] The hostage is at the start: there is nothing to search.
}
search-verdict-all-within-reach = { $searches ->
    [1] { $who } visited the { search-visited } within reach.
   *[other] { $who } each visited the { search-visited } within reach.
}
search-verdict-none-within-reach = { $searches ->
    [1] No route: { $who } visited the { search-visited } within reach.
   *[other] No route: { $who } each visited the { search-visited } within reach.
}
# $visits is a list of the next message.
search-verdict-no-route = No route: { $visits }.
search-verdict-visited = { $name } visited { search-visited }
search-verdict-found = { $searches ->
    [1] { $who } visited { search-visited } and found a route of { count-steps }.
   *[other] { $who } each visited { search-visited } and found a route of { count-steps }.
}
search-verdict-cost = { $searches ->
   *[other] { $who } took { count-steps } at a cost of { $cost }.
}
search-verdict-costlier = { $searches ->
   *[other] { $who } took only { count-steps }, but at a cost of { $cost }.
}

# Two searches. $name visited $fewer, and $other visited $more.
search-verdict-both-visited = Both visited { search-visited }, but { $other }'s route is { search-longer }.
search-verdict-fewer-equal = { $subject ->
    [graph] { $name } visited fewer nodes ({ $fewer } against { $more }), and the routes are equally long.
   *[maze] { $name } visited fewer cells ({ $fewer } against { $more }), and the routes are equally long.
}
search-verdict-fewer-longer = { $subject ->
    [graph] { $name } visited fewer nodes ({ $fewer } against { $more }), but its route is { search-longer }.
   *[maze] { $name } visited fewer cells ({ $fewer } against { $more }), but its route is { search-longer }.
}
search-verdict-fewer-shorter = { $subject ->
    [graph] { $name } visited fewer nodes ({ $fewer } against { $more }), and { $other }'s route is { search-longer }.
   *[maze] { $name } visited fewer cells ({ $fewer } against { $more }), and { $other }'s route is { search-longer }.
}

# Three searches or more: one of the first two, and then one of the last two.
search-verdict-fewest = { $subject ->
    [graph] { $searches ->
       *[other] { $who } visited the fewest nodes ({ $visited }).
    }
   *[maze] { $searches ->
       *[other] { $who } visited the fewest cells ({ $visited }).
    }
}
search-verdict-each-visited = Each visited { search-visited }.
search-verdict-only-shortest = { $searches ->
   *[other] Only { $who } found a route as short as { count-steps }.
}
search-verdict-all-shortest = Every route has { count-steps }.

# A search that marks the same cells again and again. Where $paths has no singular, it is at least 2.
search-verdict-marks-no-route = { $name } made { search-marks } and found no route.
search-verdict-marks-route = { $name } made { search-marks } on { search-visited } to find a route of { count-steps }.
search-verdict-marks-one-path = { $name } made { search-marks } and found just one path, of { count-steps }.
search-verdict-marks-paths = { $name } made { search-marks } to compare { $paths } paths; the shortest has { count-steps }.
search-verdict-stopped-paths = { $name } was stopped after { search-marks } and { $paths ->
    [one] { $paths } path
   *[other] { $paths } paths
}, so it has no answer.
search-verdict-stopped = { $name } was stopped after { search-marks }, so it has no answer.
