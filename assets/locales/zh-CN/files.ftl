### Model-translated.

files-zip-unsupported = 这个 ZIP 设有密码或使用了少见的压缩方式；请重新压缩文件夹
files-zip-damaged = 这不是完整的 ZIP 文件：{ $why }
files-pack-link = { $name } 是符号链接，关卡包中不能有符号链接
files-pack-leads-outside = { $name } 指向关卡包之外；关卡包中不能有 `..` 或绝对路径
files-pack-too-many-files = 一个关卡包最多包含 { $most } 个文件
files-pack-too-large = 关卡包解压后最大为 { $most } MiB
files-pack-too-deep = 关卡包的文件夹最多嵌套 { $most } 层
files-pack-picture-too-large = { $name } 太大：关卡包的图片每边最多 4,096 像素，总共最多 { $most } 像素

files-outside-pack = 它位于关卡包之外，而关卡包只能引用自己的文件
files-missing = 没有这个文件
files-can-name-none = 通过链接打开或粘贴的内容不能引用其他文件
files-not-ordinary = 它不是普通文件
files-read-only = 文件是只读的
files-no-folder = 它所在的文件夹不存在
files-submission-too-large = 它的文件超过 { $files } 个，或大小超过 { $mebibytes } MiB
files-storage-blocked = 浏览器的存储已被禁用
files-storage-full = 浏览器的存储已满或已被禁用

files-is-input = { $path } 是正在读取的文件；请换一个文件名写入
files-exists = { $path } 已存在；请换一个文件名写入，或加上 --force 来替换它
files-not-written = { $path }：无法写入：{ $why }
files-cannot-watch = 警告：无法监视文件变化：{ $why }

files-downloading = 正在下载 { $name }。
files-exported = 已导出到 { $path }
files-exported-already = { $folder } 中已有完全相同的文件。
