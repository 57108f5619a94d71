### Model-translated.

kit-sentence = { $clause }。

kit-pasted-text = 粘贴的文本
kit-not-opened = 未能打开：{ $why }
kit-skin-not-used = 未使用皮肤：{ $why }
kit-not-imported = 未能导入 { $file }：{ $why }。
kit-files-not-written = 有 { $files } 个文件无法写入（{ $why }）。

kit-not-copied = 未能复制：{ $why }
kit-link-copied = 链接已复制。在桌面版中按 { $paste } 也能打开。
kit-code-copied = 已复制。在任意 Maze Rescue 窗口中按 { $paste } 即可打开此分享码。
kit-frame-copied = 嵌入代码已复制。把它粘贴到网页或幻灯片中即可。
kit-frame-needs-site = 嵌入代码需要网站地址；请在设置中填写，或在网站上复制嵌入代码
