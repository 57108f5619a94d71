### Model-translated.

expected-one-of = 应为 { $choices }
no-route = 无路可走

count-steps = { $steps } 步
count-turns = { $turns } 回合

back = 返回
cancel = 取消
close = 关闭
more = 更多
undo = 撤销
redo = 重做
restart = 重来
hint = 提示
