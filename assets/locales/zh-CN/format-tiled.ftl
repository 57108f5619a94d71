### Model-translated.

tiled-entities = Tiled 文件中不应有 XML 实体
tiled-broken-xml = XML 有误：{ $why }
tiled-broken-json = JSON 有误：{ $why }
tiled-no-json-object = 应为 JSON 对象
tiled-too-deep = { $tag ->
    [group] 图层组
   *[other] 文件的各部分
}嵌套超过 { $most } 层
tiled-too-large = 地图太大；{ $of ->
    [items] 每个文件最多 { $limit } 个标签和属性
    [files] 最多引用 { $limit } 个其他文件，总共不超过 256 MiB
    [layers] 最多 { $limit } 个图层
    [cells] 所有图层总共最多 { $limit } 个格子
   *[tiles] 最多 { $limit } 种不同的地块
}
tiled-too-many-objects = 地图太大；其中的对象重复覆盖地图的次数太多

tiled-infinite = 无法读取无限地图；请在“地图 > 地图属性”中取消勾选“无限”
tiled-not-orthogonal = 无法读取 { $found } 地图；应为正交地图
tiled-is-tileset = 这是图块集；应为使用它的地图
tiled-expected-root = 应为 Tiled { $tag ->
    [tileset] 图块集
    [template] 模板
   *[map] 地图
}
tiled-unreadable-part = 无法读取这个文件使用的{ $tag ->
    [tileset] 图块集
   *[template] 模板
}
tiled-not-positive = `{ $key }` 应为正数
tiled-not-a-number = `{ $key }` 的值是 { $found }；应为数字
tiled-bad-points = 点应写成 x,y
tiled-no-object = 应为一个对象
tiled-object-outside = 位于 { $cell } 的对象 { $id } 在迷宫之外；迷宫有 { format-rows-and-columns }，从 0 数起
tiled-undefined-tile = 某个地块的 `{ $property }` 是 `{ $symbol }`；应为内置字母，或在地图属性 `tile { $symbol }` 中写明它的特性


tiled-layer-size = 这个图层的 `{ $key }` 应与地图相同，即 { $side }
tiled-bad-tile-number = 这个图层中有 { $found }；应为地块编号
tiled-not-unpacked = 无法解压这个图层：{ $why }
tiled-unknown-encoding = 这个图层应以 CSV、Base64 或 XML 存储
tiled-unknown-compression = 应为 zlib、gzip 或 zstd 压缩
tiled-too-many-tiles = 这个图层的地块太多；共 { $cells } 个格子，每格应有一个
tiled-too-few-tiles = 这个图层有 { $found } 个地块；共 { $cells } 个格子，每格应有一个


tiled-no-walls = 没有标出墙。{ $contents }要标出墙，请把墙所在的图层命名为 `walls`，或给墙的地块加上值为 true 的 `collides` 属性
tiled-unknown-name = 图例中有 { $name }，但这张地图中没有这个名称。{ $contents }
tiled-name-and-number = 图例中有 { $name }，它在这里既是名称又是地块编号；请修改名称。{ $contents }
tiled-contents = { $of ->
    [layers] 图层
    [classes] 地块的类和属性
    [numbers] 地块编号（0 表示空格子）
   *[objects] 对象
}：{ $names }。
tiled-name-count = { $name }（{ $count }）
tiled-and-others = { $first } 等


tiled-more-walls = { $names } 中可能还有墙
tiled-are-walls = { $names } 是墙
tiled-left-out = 忽略 { $names }

tiled-layer-moved = 有一个图层发生了偏移，它的部分地块位于地图之外
tiled-whole-layer = 迷宫包含整个图层
tiled-map-edge = 迷宫止于地图边缘

tiled-empty-cells = 图例指定了空地，而有些格子没有地块
tiled-empty-walls = 空格子是墙
tiled-empty-floor = 空格子是空地
