### Model-translated.

maze-mode = { $mode ->
    [race] 竞速
    [escort] 护送
    [detour] 绕路
   *[sandbox] 沙盒
}
maze-rescuer = { $who ->
    [dog] 狗
   *[robot] 机器人
}
maze-mover = { $who ->
    [player] 玩家
    [rescuer] 救援者
    [guard] 守卫
   *[crate] 箱子
}
maze-direction = { $way ->
    [right] 右
    [down] 下
    [left] 左
   *[up] 上
}
maze-generator = { $kind ->
    [backtracker] 回溯
    [prim] Prim
    [kruskal] Kruskal
    [wilson] Wilson
    [braid] 环路
    [rooms] 房间
    [caves] 洞穴
   *[scatter] 散布
}

maze-tile-floor = 空地
maze-tile-wall = 墙
maze-tile-trap = 陷阱
maze-tile-crate = 箱子
maze-tile-plate = 压板
maze-tile-gate = 闸门
maze-tile-guard = 守卫
maze-tile-mud = 泥地
maze-tile-portal = 传送门
maze-tile-one-way = 单向地块
maze-tile-crumbling-floor = 易碎地面
maze-tile-rising-wall = 升起的墙
maze-tile-fence = 栅栏
maze-tile-worn-floor = 磨损地面
maze-tile-marked-floor = 标记地面
maze-tile-cracked-floor = 开裂地面
maze-tile-well = 水井
maze-tile-fox-door = 狐狸门
maze-tile-rescuer-door = 救援者门

maze-name-and-rules = { $name }。{ $rules }
maze-rule-trap = 你进不去，救援者看不见它。箱子能把它填平。
maze-rule-crate = 你能推动它。其他人都会被它挡住。
maze-rule-plate = 只要上面有东西，符号相同的闸门就开着。
maze-rule-gate = 只要对应的压板上或闸门里有东西，它就开着。
maze-rule-guard = 每回合朝你走两步，先横着走。
maze-rule-portal = 通向配对的另一端，除非任一端有人。
maze-rule-one-way = 只有向{ $ways }走才能进入。
maze-rule-becomes-wall = 有人离开后，它就变成墙。
maze-rule-becomes-trap = 有人离开后，它就变成陷阱。
maze-rule-becomes = 有人离开后，它就变成“{ $name }”。
maze-rule-blocks = 它会挡住{ $blocked }。
maze-rule-blocked = { $who ->
    [player] 你
    [rescuer] 救援者
    [guard] 守卫
   *[crate] 箱子
}
maze-rule-none = 它就是普通的空地。
