### Model-translated.

language-name = 简体中文
language-not-a-tag = 应为语言标签，例如 es 或 zh-CN
language-no-files = 这个文件夹里没有 .ftl 文件
language-not-offered = 游戏还没有 { $language } 的翻译；现有 { $offered }

number-group-separator = ,
number = { $number }

date-day-and-month = { $month }月{ $day }日
date-with-year = { $year }年{ $date }
date-weekday = { $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
}

list-separator = 、
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-and-more = { $first } 和另外 { $more } 个
sentence-separator = { "" }
clause-separator = ；
