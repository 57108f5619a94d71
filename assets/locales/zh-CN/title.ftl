### Model-translated.

title-motto = 它总走最短的路。好好利用这一点。
title-continue = 继续
title-play = 开始游戏
title-daily-detour = 每日绕路
title-world-map = 世界地图
title-world-map-about = 让安全的路成为最短的路
title-stars-won = 已获得 { $stars } 颗星
title-endless-escort = 无尽护送
title-endless-escort-about = 保证有解，从简单到地狱
title-sandbox = 沙盒
title-sandbox-about = 画几堵墙，看它重新思考
title-mazes = 迷宫
title-editor = 编辑器
title-compare = 对比
title-learn = 亲手搜索
title-talk = 演讲
title-race = 竞速
title-settings = 设置
title-open-file = 打开文件
title-quit = 退出

title-detour-new = { $date }：最长的路
title-detour-streak = 保持 { $streak } 天连胜
title-escort-new = { $weekday }。一天比一天难，直到周日
title-escort-streak = { $weekday }。保持 { $streak } 天连胜
title-daily-won = 今日 { $stars } · 连胜 { $streak } 天

title-daily-escort = 每日护送
title-grade = { $grade ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[fiendish] 地狱
}
title-puzzle-number = 第 { $number } 题

title-race-rules = 每回合你们各走一步。你可以打破几堵墙，但救援者也能走这些缺口。
title-race-endless = 无尽
title-race-endless-about = 一轮比一轮难
title-race-record = 你的纪录：{ $rounds } 轮
title-race-daily = 每日
title-race-daily-about = 今天的迷宫，人人都一样
title-race-daily-won = 今天用 { $turns } 回合获胜
title-fog = 迷雾
title-on = 开
title-off = 关

title-theme-name = { $theme ->
    [dark] 深色
    [light] 浅色
   *[projector] 投影仪
}
title-reduced-motion = 减少动态效果
title-keys = 按键
title-sounds = 音效
title-music = 音乐
title-quieter = { $dial }：调低
title-louder = { $dial }：调高
title-no-sound = 此版本没有声音：请参阅手册的安装页。

title-backups = 把进度和关卡存成一个文件，带到其他设备或网页版。
title-backups-web = 浏览器可能会清空存储。请导出进度和关卡，以免丢失。
title-export = 导出
title-not-exported = 未能导出：{ $why }。
title-import = 导入
title-import-how = 输入备份的路径，或把它拖进这个窗口。其中的通关记录和关卡会并入这里。
title-backup-field = 备份

title-site = 链接地址
title-site-how = 游戏网页版的地址。填写后，分享链接可在任何浏览器中打开；否则游戏只会复制分享码。
title-site-field = 地址
title-site-set = 确定
title-site-has-space = 地址中不能有空格。
title-site-not-http = 地址应以 https:// 或 http:// 开头。

title-language = 语言 · Language
title-language-of-system = 跟随系统
title-model-translated = 除英语外，各语言均由模型翻译，欢迎指正。
title-text-size = 文字：{ $percent }%
