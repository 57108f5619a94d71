### Model-translated.

ending-title = 结局
ending-heading = 最后一个笼子打开了
ending-all-at-par = 每次救援都是最佳成绩。没有更短的路了。
ending-thanks = 它们从没看见过一个陷阱；多亏有你，也不必看见。
ending-stars = ★ { $stars } / { $most }
ending-back = 返回地图
