### Model-translated.

keys-title = 按键
keys-how = 选择一个命令，再按下它的新按键。
keys-press = 请按字母、符号或空格键。
keys-reset = 全部重置
keys-fixed = 方向键、数字键和 { $ctrl }组合键始终有效，不能更改。
keys-digits = 数字键用于选择地块和搜索算法。
keys-taken = 这个键已被占用，因此：{ $moved }。
keys-moved = “{ $command }”改为 { $key }
