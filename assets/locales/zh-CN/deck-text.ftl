### Model-translated.

deck-text-too-long = 一个场景的文字最多 20,000 字节；请拆成几个场景
deck-text-broken-picture = 这里没有被读作图片；带空格的文件名要放在尖括号里，如 ![迷宫](<my maze.png>)
deck-text-second-picture = 一个场景最多一张图片
deck-text-remote-picture = 图片不会从网上获取；请把它存在演示文稿旁边，再写上文件名
deck-text-highlights = 应为要高亮的行，如 { "{" }1|2-3,5|all{ "}" }，范围是 1 到 { $lines }

deck-text-loose-maths = 这里没有被读作公式；请写成 $x^2$（美元符号内侧不留空格）或 $$x^2$$，并闭合所有花括号
deck-text-html = 幻灯片只支持 <br>、<sub>、<sup> 和注释这几种 HTML；要原样显示，请放在反引号里，如 `backticks`
deck-text-open-comment = 这条注释缺少 `-->`
deck-text-link-scheme = 链接必须以 https://、http:// 或 mailto: 开头
deck-text-table-cells = 表格每一行（包括横线行）的单元格数必须与表头相同；单元格里的竖线请写成 \|
deck-text-columns = 应为 `::: columns` 包住最多四个 `::: column`，每个都以 `:::` 结束
deck-text-column-width = 栏宽应在 10% 到 90% 之间，如 ::: { "{" }.column width=40%{ "}" }
deck-text-no-dividers = 幻灯片无法显示分隔线
deck-text-no-footnotes = 幻灯片无法显示脚注
deck-text-no-check-boxes = 幻灯片无法显示复选框
deck-text-no-struck-text = 幻灯片无法显示带删除线的文字

deck-maths-unknown-command = 幻灯片的公式不支持命令 `\{ $name }`
deck-maths-unknown-environment = 幻灯片的公式不支持环境 `{ $name }`
deck-maths-toml-escape = 在双引号里，TOML 会把 `\{ $letter }` 当作转义符；请把这段文字放在 ''' 和 ''' 之间
deck-maths-misplaced = 这个公式里的 `{ $part }` 位置不对
deck-maths-too-deep = 这个公式嵌套太深
deck-maths-no-argument = 这个公式缺少参数
deck-maths-no-bracket = 这个公式在这里缺少括号
deck-maths-no-brace = 这个公式缺少 `{ "}" }`
deck-maths-no-square-bracket = 这个公式缺少 `]`
deck-maths-no-right = 这个公式缺少 `\right`
deck-maths-no-end = 这个公式缺少 `\end`
