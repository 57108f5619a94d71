### Model-translated.

format-severity = { $severity ->
    [warning] 警告
   *[error] 错误
}
format-role = { $role ->
    [wall] 墙
    [floor] 空地
    [start] 起点
    [hostage] 人质
   *[mud] 泥地
}
