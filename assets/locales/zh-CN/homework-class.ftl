### Model-translated.

homework-one-student = 1 名学生（“{ $name }”）
homework-students = { $students } 名学生（从“{ $first }”到“{ $last }”）

homework-mazes-all-taken = 试了 { $tries } 个 { $size } 的 { $generator } 迷宫，没有一个既符合要求、又与其他迷宫不同且工作量相当；请增大 --size，或使用 --uneven
homework-routes-too-short = 试了 { $tries } 个 { $size } 的 { $generator } 迷宫，没有一个的路径达到 { $least } 步，最长的只有 { $longest } 步；请增大 --size，或使用 --kind backtracker
homework-searches-agree = 试了 { $tries } 个 { $size } 的 { $generator } 迷宫，没有一个能体现这一点；请增大 --size，或选用带环路的 --kind：scatter、braid、rooms 或 caves
homework-no-graph-found = 试了 { $tries } 个图，没有一个既符合要求、又与其他图不同且工作量相当；请增大 --nodes，或使用 --uneven
homework-maze-too-large = 步骤表最多 { $most } 步，而 { $size } 的迷宫需要更多；请减小 --size
homework-too-many-steps = 步骤表最多 { $most } 步；请减小 --min-steps
homework-table-too-long = { $why }；请减小 --size
homework-no-route = 有一个迷宫没有通路

homework-list-office-file = 这是工作簿或文档；请把名单另存为 CSV
homework-list-rtf-file = 这是富文本；请把名单另存为纯文本
homework-list-not-utf8 = 第 { $line } 行不是 UTF-8 文本；请用 UTF-8 编码保存名单
homework-list-no-students = 没有学生
homework-list-too-many-students = 一个班最多 { $most } 名学生
homework-list-name-too-long = 第 { $place } 个姓名超过了 { $most } 个字符
homework-list-unknown-column = 没有标题为 `{ $wanted }` 的列；请给 --name-column 指定列号（从 1 开始）
homework-list-unknown-heading = 没有标题为 `{ $wanted }` 的列；请给 --name-column 指定列号（从 1 开始），或以下标题之一：{ $headings }
homework-list-unclear-column = 无法判断哪一列是姓名；请给 --name-column 指定以下一个或多个标题：{ $headings }
homework-list-no-heading = 第 { $line } 行有 { $columns } 列，却没有标题说明哪一列是姓名；请给 --name-column 指定该列的标题，名单没有标题时则指定列号，例如 1 或 1,2
homework-list-too-many-columns = 第 { $line } 行的列数比标题行多；含逗号的姓名请加上引号
homework-list-no-name = 第 { $line } 行没有姓名；请补上，或删除这一行
homework-list-name-is-number = 第 { $line } 行的姓名是一个数字；请用 --name-column 选择一列
homework-list-name-has-number = 第 { $line } 行含有数字，可能是学号或成绩；请删除它，或用 --name-column 1 照原样打印
homework-list-name-has-email = 第 { $line } 行含有电子邮件地址，它会被打印出来；请删除它，或用 --name-column 选择一列
homework-list-unclosed-quote = 第 { $line } 行的姓名延续到了下一行；请补上右引号
