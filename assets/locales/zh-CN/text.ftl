### Model-translated.

font-missing = 这里没有哪种字体包含 { $letters }。
font-install = 请安装 { $font }（Debian 或 Ubuntu：`apt install { $package }`）。
font-not-standard = Unicode 未定义的字符需要输入它时所用的字体：请安装该字体，或删掉这个字符。

scene-is-cut = 即使用最小的字号，这个场景的{ $part ->
    [title] 标题
    [caption] 说明文字
   *[text] 正文
}也显示不全；请缩短它，或拆分场景
scene-qr-needs-site = 在网页版之外，只有在演示文稿开头写了 `site` 或设置了 MAZE_RESCUE_SITE，这个场景的二维码才会显示

labels-expanded = 已扩展
labels-frontier = 边界
labels-route = 路径
labels-paths = { $paths } 条路径
labels-visited = 已访问 { $visited }
labels-cost = 代价 { $cost }
