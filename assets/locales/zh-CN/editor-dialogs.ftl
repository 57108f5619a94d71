### Model-translated.

editor-done = 完成
editor-field-name = 名称

editor-details = 详情
editor-field-title = 标题
editor-field-author = 作者
editor-field-id = 标识（文件改名后仍保留进度）
editor-field-breaches = 破墙次数（竞速模式）
editor-field-walls = 墙数（绕路模式）
editor-field-mud = 泥地的代价（2 到 99，默认为 5）

editor-resize = 调整大小：{ $size }
editor-edge = { $edge ->
    [up] 上边
    [down] 下边
    [left] 左边
   *[right] 右边
}
editor-generate = 用生成器起稿
editor-with-mud = 带泥地

editor-make-tile = 新建地块
editor-change-tile = 修改
editor-too-many-tiles = 一个关卡最多有 { $most } 种自定义地块。
editor-tile-sheet = 你的自定义地块
editor-tile-blocks = 阻挡
editor-tile-one-way = 单向
editor-tile-becomes = 变为
editor-tile-portal = 传送门
editor-tile-way = { $way ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
}
editor-tile-nothing = 不变
editor-tile-pair = 两端成对
editor-delete-tile = 删除
editor-all-tiles = 全部地块

editor-save = 保存
editor-save-as = 另存为
editor-saved-in = 将保存为 .maze 文件，位于 { $folder }
editor-name-missing = 请输入文件名。
editor-name-has-slash = 名称中不能有斜杠。
editor-name-hidden = 以 .、# 或 ~ 开头的名称不会出现在任何列表中。请换一个。
editor-name-unlisted = 该文件夹中的关卡不会出现在任何列表中。请换一个名称。
editor-ask-replace = 替换文件？
editor-file-differs = 磁盘上 { $name } 的内容与你正在编辑的不同。
editor-another-name = 换个名称
editor-replace = 替换
editor-ask-save = 保存更改？
editor-has-changes = 这个关卡有未保存的更改。
editor-discard = 放弃
editor-keep-editing = 继续编辑
editor-saved = 已保存 { $path }
editor-save-failed = { $name } 未能保存：{ $why }。你的内容还在，请试试“另存为”。
editor-not-utf8 = { $name } 不是 UTF-8 编码，因此不会被替换。请换一个名称。
editor-cannot-hold = { $more ->
    [0] .maze 文件无法保存：{ $loss }。
   *[other] .maze 文件无法保存：{ $loss }，以及另外 { $more } 项。
}

editor-changed-on-disk = 打开之后，磁盘上的文件已被更改。
editor-load-it = 载入
editor-recovered = 已恢复你未保存的内容。撤销可回到之前的状态。
editor-no-draft = 无法备份未保存的内容以防崩溃：{ $why }。
