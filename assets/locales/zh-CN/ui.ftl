### Model-translated.

key-up = 向上走
key-left = 向左走
key-down = 向下走
key-right = 向右走
key-pause = 播放或暂停
key-slower = 减速
key-faster = 加速
key-paint = 画墙或泥地
key-edit = 编辑关卡
key-zoom-in = 放大
key-zoom-out = 缩小
key-fit = 显示全图
key-theme = 主题
key-space = 空格
key-wheel = 滚轮

ui-pause = 暂停
ui-play = 播放
ui-paint-walls = 画笔：墙
ui-paint-mud = 画笔：泥地
ui-full-screen = 全屏
ui-copy-link = 复制分享链接
ui-wheel-tip = 缩放；按住中键或 { $ctrl }方向键可平移
ui-open-link = 打开 { $address }
ui-title-by-author = { $title }（作者：{ $author }）

ui-last-good = 这是上一个无误的版本。请改正文件并保存。
ui-last-good-but-unclear = 这是上一个无误的版本。请改正文件，或重新打开并说明它的含义。
ui-partly-read = 只能读出这些内容。在你保存之前，文件保持原样。
ui-not-read = 完全无法读取。在你保存之前，文件保持原样。
ui-no-full-screen = 这个浏览器不支持网页全屏。
