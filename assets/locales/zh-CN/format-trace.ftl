### Model-translated.

trace-file-found = 其中{ $lack }
trace-file-empty = 没有任何{ $subject ->
    [graph] 节点
   *[maze] 格子
}，也没有其他内容
trace-file-other-lines = 没有任何{ $subject ->
    [graph] 节点
   *[maze] 格子
}，只有 { $line } 这样的行
trace-file-expected = 搜索每取出一个{ $subject ->
    [graph] 节点
   *[maze] 格子
}就应输出一行，只写{ $form }
trace-file-name = 它的名称：{ $example }
trace-file-row-and-column = 它的行号和列号：`1 2`、`1,2`、`(1, 2)` 或 `[1, 2]`
