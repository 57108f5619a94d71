### Model-translated.

play-won = 用了 { $turns } 回合。
play-won-at-par = { $turns } 回合：这就是最佳成绩。
play-won-over-par = 用了 { $turns } 回合。三星需要 { $par } 回合。
play-friend-beaten = 你胜过了朋友的 { $turns } 回合。
play-friend-matched = 你追平了朋友的 { $turns } 回合。
play-friend-ahead = 你的朋友用了 { $turns } 回合。
play-send = 分享
play-best-way = 最佳解

play-send-title = 分享这场胜局
play-send-challenge = 复制挑战
play-send-challenge-about = 让朋友挑战你的 { $turns } 回合，不含走法
play-send-replay = 复制回放
play-send-replay-about = 会播放你的走法的链接
play-send-gif = 保存 GIF
play-send-gif-about = 你的走法的动画
play-gif-begun = 正在生成 GIF。
play-gif-failed = GIF 未保存：{ $why }。
