### The language's own name, and how it writes numbers, dates and lists.

language-name = English
language-not-a-tag = expected a language tag, such as es or zh-CN
language-no-files = there are no .ftl files in this folder
language-not-offered = the game is not translated into { $language }; it has { $offered }

# A comma, a full stop or { " " }.
number-group-separator = ,
number = { $number }

date-day-and-month = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date-with-year = { $date } { $year }
date-weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}

list-separator = ,{ " " }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-and-more = { $first } and { $more } more
sentence-separator = { " " }
clause-separator = ;{ " " }
