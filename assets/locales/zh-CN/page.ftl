### Model-translated.

page-loading = 加载中… { $percent }%
page-starting = 正在启动…
page-download = 下载
page-reload = 重新加载
page-licences = 许可证
page-no-webgl = Maze Rescue 需要 WebGL2，但这个浏览器不支持或已将其关闭。请开启硬件加速，或换用新版 Firefox、Chrome 或 Safari。
page-no-download = 游戏下载失败。请检查网络连接，然后重新加载。
page-context-lost = 浏览器收回了游戏的图形资源。重新加载即可继续。
page-graphics-failed = 游戏的图形出了故障。重新加载即可继续。
page-crashed = 游戏已停止。重新加载即可继续。

page-pick = 从这台设备打开迷宫、关卡包、演示文稿或备份。
page-choose = 选择文件
page-close = 关闭
page-too-large = { $name } 超过了 1 GiB 的上限，无法打开。
page-unreadable = 无法把 { $name } 当作文件读取。
page-paste-here = 请粘贴到这里：
page-not-copied = 浏览器拒绝了复制。你可以从这里手动复制。
page-text-to-copy = 要复制的文本
page-field = 文本框

page-presenter = 演讲者视图
page-presenter-blocked = 浏览器拦截了演讲者视图。请允许本站的弹出窗口，然后再试一次。
page-waiting = 正在等待演讲
page-this-slide = 当前幻灯片
page-next-slide = 下一张幻灯片
page-scenes = 场景
