### Model-translated.

grading-cannot-start = 无法运行 { $program }：{ $why }
grading-not-copied = 无法复制提交的作业：{ $why }
grading-crashed = 程序运行出错（{ $status }）
grading-timed-out = 程序没有在 { $seconds } 秒内结束，已被终止
grading-flooded = 程序的输出超过 { $bytes } 字节，已被终止
grading-not-run = 程序已连续两次被强制终止，所以这里没有再运行

grading-ignored-input = { $subject ->
    [maze] 它没有读取标准输入，而迷宫就在其中。
   *[graph] 它没有读取标准输入，而图就在其中。
}
grading-ignored-input-warning = { $subject ->
    [maze] 程序没有读取标准输入，而迷宫就在其中。
   *[graph] 程序没有读取标准输入，而图就在其中。
}
grading-wrong-step = 第 { $step } 步：{ $why }
grading-wrong-step-on-line = 第 { $step } 步（第 { $line } 行）：{ $why }
grading-not-a-node = { $subject ->
    [maze] 第 { $line } 行的 { $text } 无法识别为格子。表示格子的行只应包含{ $form }。
   *[graph] 第 { $line } 行的 { $text } 无法识别为节点。表示节点的行只应包含{ $form }。
}
grading-no-trace = 输出中{ $lack }。
grading-had-run-out = { $subject ->
    [maze] 这个迷宫没有通路，搜索也已正确地查完了全部。这时应输出 `no route`，然后正常结束。
   *[graph] 这个图没有通路，搜索也已正确地查完了全部。这时应输出 `no route`，然后正常结束。
}
grading-had-listed = { $subject ->
    [maze] 在此之前，它已正确列出 { $nodes } 个格子，最后一个是 { $last }。
   *[graph] 在此之前，它已正确列出 { $nodes } 个节点，最后一个是 { $last }。
}
grading-had-listed-none = { $subject ->
    [maze] 在此之前，它没有输出任何格子。
   *[graph] 在此之前，它没有输出任何节点。
}

grading-answer-form = 答案占一行，例如 `steps 4`、`cost 7`、`route` 后接路径上的各个位置，或 `no route`。
grading-not-an-answer = 第 { $line } 行的 { $text } 无法识别为答案。{ grading-answer-form }
grading-lacks-answer = 搜索顺序正确，但没有给出答案。
grading-wrong-answer = 第 { $line } 行的答案是错的。

grading-kind-unreadable = 输出无法识别
grading-kind-cannot-run = 程序无法运行
grading-kind-not-run = 未运行
grading-kind-no-answer = 没有答案
grading-kind-trouble = { $trouble ->
    [early-error] 搜索开始前出错
    [crash] 程序崩溃
    [timeout] 超时
   *[flood] 无限输出
}
grading-kind-trouble-without-route = 没有通路时{ grading-kind-trouble }
grading-kind-trouble-on-large = { $subject ->
    [maze] 在大迷宫上{ grading-kind-trouble }
   *[graph] 在大图上{ grading-kind-trouble }
}
