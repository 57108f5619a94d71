### Model-translated.

course-keys = 课程
course-empty = 这份演示文稿的场景中都没有 `exercise`。
course-about = 选出搜索的下一步，或者设计一个能骗过它的迷宫或图。已完成 { $done }/{ $all }。
course-previous = 上一页
course-next = 下一页
course-tip-choose = 选择
course-tip-begin = 开始
course-as-talk = 作为演讲
course-copy-link = 复制链接
course-change-graph = 修改图
course-draw-maze = 画迷宫
