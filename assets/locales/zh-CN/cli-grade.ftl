### Model-translated.

cli-grade-illegal = 不符合 { $searches } 的规则。
cli-grade-illegal-on-case = { $subject ->
    [graph] 在第 { $number } 个图“{ $title }”（共 { $all } 个）上不符合 { $searches } 的规则。
   *[maze] 在第 { $number } 个迷宫“{ $title }”（共 { $all } 个）上不符合 { $searches } 的规则。
}
cli-grade-score = { $subject ->
    [graph] { $all } 个图中通过了 { $score } 个（--seed { $seed }）。
   *[maze] { $all } 个迷宫中通过了 { $score } 个（--seed { $seed }）。
}
cli-grade-watch = 查看过程：{ $command }
cli-grade-drawing-key = 右边是你的步骤：X 是出错的一步，? 是当时可以走的位置。
cli-grade-legal = 符合 { $searches } 的规则。
cli-grade-legal-on-all = { $subject ->
    [graph] 在全部 { $all } 个图上都符合 { $searches } 的规则（--seed { $seed }）。
   *[maze] 在全部 { $all } 个迷宫上都符合 { $searches } 的规则（--seed { $seed }）。
}
cli-grade-answer-right = 答案正确。
cli-grade-answers-right = 所有答案都正确。
cli-grade-unanswered = 其中 { $cases } 个没有给出答案，所以只评判了搜索顺序。加上 --answer 则必须给出答案。
cli-grade-try-graphs = 有些错误（比如一看到终点就停止）只在图上才会暴露。参见 --graphs。
cli-grade-errors = 程序的标准错误输出：
cli-grade-errors-on-case = 程序在“{ $title }”上的标准错误输出：
cli-grade-output-name = { $program } 的输出

cli-grade-nobody-scored = 没有人得分，请检查 COMMAND。它在只含该学生文件的文件夹中运行。以 { $student } 为例：
cli-grade-marked = 已为 { $students } 名学生评分，{ $faultless } 人满分。请打开 { $folder } 中的 class.html 和 marks.csv。

cli-grade-student-name = “{ $student }”
cli-grade-codes-lacking = 有 { $students } 名学生没有完整的提交码：{ $names }
cli-grade-code-for-other = 这个提交码属于另一份作业，已忽略
cli-grade-code-damaged = 这个提交码不完整或有输入错误，已忽略
cli-grade-code-newer = 这个提交码来自更新版本的 Maze Rescue，或有输入错误，已忽略
cli-grade-code-repeated = “{ $student }”之前还有一个提交码，以这个为准
cli-grade-students-code-damaged = “{ $student }”的这个提交码不完整或有输入错误；请让其重新提交
cli-grade-no-code = 没有提交码
cli-grade-no-code-why = 未收到提交码。
cli-grade-damaged-code = 提交码损坏
cli-grade-damaged-code-why = 提交码不完整或有输入错误。请重新提交。
