### Model-translated.

open-title = 打开
open-up = 上一级
open-home = 主目录
open-downloads = 下载
open-my-packs = 我的关卡包
open-type-path = 输入路径
open-path = 路径
open-go = 前往
open-empty = 这里没有迷宫、关卡包或演示文稿。
open-previous = 上一页
open-next = 下一页
open-this-folder = 此文件夹
open-nothing-at = { $path } 不存在。

open-error = 这个文件暂时无法打开
open-error-mend = 在编辑器中修正
open-error-draw = 画一个新的
open-error-save = 改正文件并保存，它就会在这里打开。
open-error-reopen = 请改正后重新打开。

open-the-end = 结局
open-next-level = 下一关
open-next-round = 下一轮
open-next-puzzle = 下一题
open-to-editor = 回编辑器
open-to-talk = 回到演讲
open-done = 完成

open-back-to-editor = 返回编辑器
open-in-editor = 在编辑器中打开
