### Model-translated.

skin-file-too-large = 这类文件最大为 { $most } KiB
skin-at-line = 第 { $line } 行：{ $why }
skin-bad-colour = 应为颜色，例如 "#80a0ff"
skin-place-not-utf8 = 其中的 `place` 不是 UTF-8；请以 UTF-8 保存文件
skin-too-many-tiles = 一个皮肤最多有 { $most } 张地块图片


skin-incomplete-wav = 应为完整的 WAV 文件
skin-unsupported-wav = 应为不超过 32 位的未压缩 WAV 文件：{ $why }
skin-sound-too-long = 音效最长 { $most } 秒
skin-score-too-large = 文件超过了 { $most } KiB
skin-out-of-range = { $what ->
    [voices] 声部数量
    [length] 循环的秒数
    [notes] 演奏的音符数量
    [seconds] 所有音符的总秒数
   *[key] `{ $what }` 的值
}必须在 { $min } 到 { $max } 之间，而不是 { $found }
skin-in-voice = 第 { $number } 声部：{ $why }
skin-uneven-voice = 它的 { $beats } 拍不能整除最长声部的 { $longest } 拍
skin-nothing-to-hold = 第一个 `-` 前面没有可延长的音符
skin-unknown-note = { $word } 不是 C2 到 C7 之间的音符或和弦（例如 F#4 或 Bb3+D4）
skin-no-notes = `notes` 是空的


skin-art-bad-svg = 它不是完整的 SVG：{ $why }
skin-art-bad-png = 它不是完整的 PNG 图片：{ $why }
skin-art-bad-picture = 应为完整的 PNG、JPEG、GIF 或 WebP 图片
skin-art-too-large = 这里的图片每边最多 { $most } 像素
skin-art-names-a-file = 它引用了其他文件，但所有内容都必须包含在它自身之中
skin-art-effects = 皮肤的 SVG 不能有滤镜、图案或标记；请导出为 PNG
skin-art-too-complex = 它过于复杂；请导出为 PNG
skin-art-too-many-shapes = 它过于复杂，图形超过 { $most } 个；请导出为 PNG
skin-art-too-deep = 其中的元素嵌套超过 { $most } 层，或循环引用
skin-art-out-of-range = 其中有过大或过小的位置或尺寸，无法绘制；请导出为 PNG
skin-art-not-utf8 = 其中的文字不是 UTF-8；请以 UTF-8 保存
skin-art-missing-glyph = 这里的字体都没有 { $letter }，无法绘制；请导出为 PNG
skin-art-filter = 其中有一个滤镜无法绘制；请导出为 PNG
skin-art-html = 其中 `foreignObject` 里的 HTML 无法绘制；请导出为 PNG
skin-art-function = 其中 `{ $property }` 里的 `{ $name }()` 无法绘制；请导出为 PNG
