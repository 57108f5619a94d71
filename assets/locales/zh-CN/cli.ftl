### Model-translated.

cli-time-left = 剩余 { $time }
cli-waiting-for-maze = { $windows ->
    [true] 等待输入迷宫：请键入或粘贴，然后按 Ctrl+Z 和 Enter。
   *[false] 等待输入迷宫：请键入或粘贴，然后按 Ctrl+D。
}


cli-check-tally = 已检查 { $files } 个文件，{ $failed } 个有错误
cli-check-unreadable = { cli-check-tally }，其中 { $unreadable } 个无法读取
cli-check-deck = 演示文稿，{ $scenes } 个场景
cli-check-graph = 图，{ $nodes } 个节点、{ $edges } 条边
cli-check-winnable = 有解，最佳 { $par }
cli-check-detour = 最佳 { $par }，用 { design-count-walls }


cli-convert-loss = { $file } 无法保存：{ $loss }
cli-convert-more-losses = { $file } 还有 { $more } 项类似内容无法保存
cli-convert-left-out = 不属于关卡包，已略去：{ $file }
cli-convert-more-left-out = 不属于关卡包，已略去：另外 { $more } 项
cli-convert-notes-left-out = 已略去演示文稿的备注和注释；加上 --notes 可保留


cli-climb-found-none = 没有找到有解的关卡；请增加 --rounds，或换一个 --seed
cli-climb-found-none-with-motifs = 没有找到符合 --want、--need 和 --avoid 的有解关卡；请增加 --rounds，或换一个 --seed
cli-trim-failed = 这个关卡无解，或验证耗时太长
cli-invent-found-none = 没有找到该难度的谜题；请增加 --tries
cli-scatter-found-none = 没有找到既要用完所有墙、又能难倒贪心法的棋盘；请增加 --tries，或调整 --walls


cli-homework-written = { $subject ->
    [graph] 已用种子 { $seed } 在 { $folder } 中生成图：{ $students }。请打印 sheets.html，并保管好 key.html 和 key.csv。
   *[maze] 已用种子 { $seed } 在 { $folder } 中生成迷宫：{ $students }。请打印 sheets.html，并保管好 key.html 和 key.csv。
}
cli-homework-links = links.csv 里有每名学生的链接，可在屏幕上完成作业并交回提交码。
cli-homework-share-codes = links.csv 里有每名学生的分享码。要生成链接和二维码，请加上 --site。
cli-homework-no-links = 这种尺寸的迷宫太大，无法在屏幕上完成，所以没有链接。


cli-render-cut-short = { $search } 只画出了前 { $marks } 次标记
cli-render-too-small = 画面太小，放不下数字；请加大 --size，或换小一些的迷宫或图
cli-render-skin-unused = 未使用皮肤：{ $why }
cli-replay-wall-refused = 第 { $wall } 堵墙没放成：{ $why }
cli-skin-written = 已向 { $folder } 写入 { $files } 个文件。
cli-skin-partly-written = 已向 { $folder } 写入 { $files } 个文件，并保留了原有的 { $kept } 个。
