### Model-translated.

library-broken-manifest = 它的 pack.toml 有错误
library-ambiguous = 无法确定该如何读取它；请打开它，说明含义，再从编辑器中保存
library-would-lose = .maze 文件无法保存：{ $loss }
library-name-taken = 已有其他关卡使用这个名称
library-empty-name = 名称中至少要有一个文字或数字
library-not-own = 它不是你自己的内容
library-manifest-not-text = 应为带引号的文本
library-manifest-not-names = 应为名称列表，例如 ["first.maze", "second.maze"]

library-copy-title = { $title }（副本）
library-before-update = { $title }（更新前）

library-backup-too-large = 备份最大为 256 MiB
library-backup-unreadable-part = 无法读取 { $name }：{ $why }
library-backup-unreadable = 无法读取：{ $why }
library-backup-damaged = 它不完整、已损坏或不是备份（{ $why }）
library-backup-newer = 它来自更新的版本
library-backup-damaged-part = 其中的 { $name } 已损坏
library-backup-leads-outside = 它引用了关卡包之外的文件 { $name }

library-imported = 已导入其中的进度和 { $files } 个新文件。
library-imported-with-drafts = 已导入其中的进度、{ $files } 个新文件和 { $drafts } 份草稿。
library-import-kept = 以下设置保持你在本机的选择：{ $settings }。
library-setting = { $key ->
    [theme] 主题
    [volume] 音效
    [music] 音乐
    [reduced-motion] 减少动态效果
    [fog] 迷雾
    [text-size] 文字大小
    [language] 语言
    [site] 链接地址
    [keys] 按键
   *[other] { $key }
}

library-save-unreadable = 无法读取或保存进度：{ $why }。
library-save-newer = 你保存的进度来自更新的版本，已另存为 { $path }。
library-save-damaged = 你保存的进度已损坏，已另存为 { $path }。
library-not-saved = 进度和设置未能保存：{ $why }。
