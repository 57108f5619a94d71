### Model-translated.

talk-keys = 演讲
talk-blank-screen = 黑屏
talk-jump = 跳到场景
talk-freeze = 定格或继续
talk-step-back = 后退一步
talk-step-on = 前进一步
talk-rewind = 回到开头
talk-play-level = 玩这一关
talk-pointer = 指示器

talk-next = 下一页
talk-play = 试玩
talk-presenter-view = 演讲者视图
talk-show-slide = 显示幻灯片
talk-reset-scene = 重置场景
talk-link = 演示文稿链接
talk-link-with-notes = 含备注的链接
talk-end = 结束演讲
talk-as-course = 作为课程
talk-scenes = 场景

talk-now = 当前
talk-now-blank = 当前：黑屏
talk-next-slide = 下一张
talk-last-slide = 这是最后一张幻灯片
talk-blank = 黑屏
talk-reset-clock = 重置计时
talk-click-a-scene = 请点击此列表中的场景。
talk-how-to-end = 要结束演讲，请按 { $key }。
