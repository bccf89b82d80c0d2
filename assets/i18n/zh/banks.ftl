## The library

bank-add = 导入你自己的题目
bank-add-formats = 支持 Excel、Word、CSV、纯文本，以及 Kahoot、Quizizz、Blooket、Moodle 的文件。
bank-choose-file = 选择文件
bank-drop-hint = 或把文件拖到这里。文件只留在这台设备上。
bank-one-file = 一次只能导入一个文件，正在打开第一个。
bank-reading = 正在读取……
bank-paste = 粘贴文本
bank-paste-label = 文档里的题目，或表格里的单元格
bank-paste-example =
    1. 秦朝的都城在哪里？
    A. 咸阳
    B. 洛阳
    答案：A
bank-new = 新建题库
bank-template = 下载模板
bank-template-file = Tessera 题库模板.csv
# Opens in columns where the language is spoken: Russian Excel expects semicolons.
bank-template-rows =
    题目,选项A,选项B,选项C,选项D,答案,解析,主题
    秦朝的都城在哪里？,洛阳,咸阳,开封,南京,B,咸阳在今天的陕西。,秦汉
    哪些属于四大发明？,造纸术,瓷器,火药,丝绸,AC,有几个正确答案就写几个字母。,科技
    郑和是明朝人。,正确,错误,,,A,两个选项就够了。,明清
bank-yours = 我的题库
bank-none-yet = 你添加的题库会出现在这里。勾选后即可用于比赛。
bank-built-in = 世界历史
bank-built-in-detail = Tessera 自带
bank-count = { $count } 道题
bank-race = 去比赛
bank-race-chosen = 用勾选的 { $count } 个题库比赛
bank-edit = 编辑
bank-rename = 重命名
bank-name = 名称
bank-default-name = 我的题目
bank-save = 保存
bank-saved = 已保存“{ $name }”。
bank-deleted = 已删除“{ $name }”。
bank-gone = 这个题库已不在这台设备上。
bank-unreadable-name = 无法读取的题库
bank-unreadable = 这个题库已损坏，数据仍原样保留。
bank-newer = 这个题库来自较新版本的 Tessera，更新后即可打开。
bank-export = 导出
bank-export-csv = 可用 Excel 或 WPS 表格编辑
bank-export-json = 可导入其他设备上的 Tessera
bank-export-gift = 可导入 Moodle

## The preview

bank-preview = 预览
bank-ready = { $count ->
    [0] 还没有可用的题目
   *[other] { $count } 道题已就绪
}
bank-format = { $format ->
    [csv] 表格
    [xlsx] Excel
    [xls] Excel
    [ods] 表格
    [docx] Word
    [gift] GIFT
    [moodle-xml] Moodle XML
    [json] JSON
    [jsonl] JSON Lines
   *[other] 文本
}
bank-to-check = { $count } 道需核对
bank-skipped = { $count } 条已跳过
bank-questions = 题目与答案
bank-save-race = 保存并比赛
bank-is-right = 正确答案：
bank-previous = 上一页
bank-next = 下一页
bank-range = 第 { $first }–{ $last } 条，共 { $count } 条
bank-at-row = 第 { $number } 行
bank-at-line = 第 { $number } 行
bank-at-question = 第 { $number } 题
bank-at-sheet = 工作表“{ $sheet }”{ $place }
bank-how-read = 调整读取方式
bank-column = { $letter } 列
bank-role-question = 题目
bank-role-option = 选项
bank-role-key = 答案
bank-role-right = 正确选项
bank-role-explanation = 解析
bank-role-topic = 主题
bank-role-kind = 题型
bank-role-picture = 图片
bank-role-unused = 不使用
bank-keys = 答案的写法
bank-keys-guessed = 自动判断
bank-keys-letter = 字母：A 是第一项
bank-keys-number = 数字：1 是第一项
bank-keys-from-zero = 数字：0 是第一项
bank-keys-text = 选项的原文
bank-encoding = 编码（出现乱码时更改）
bank-encoding-name = { $name ->
    [utf-8] Unicode（UTF-8）
    [gbk] 简体中文（GBK）
    [big5] 繁体中文（Big5）
    [windows-1251] 俄文（Windows-1251）
    [koi8-r] 俄文（KOI8-R）
    [ibm866] 俄文（DOS）
    [windows-1252] 西欧（Windows-1252）
   *[other] { $name }
}

## The editor

bank-search = 搜索题目
bank-found = { $count ->
    [0] 没有找到相关的题目。
   *[other] 找到 { $count } 道题
}
bank-no-questions = 还没有题目，来添加第一道吧！
bank-add-question = 添加题目
bank-edit-question = 编辑题目
bank-edit-numbered = 编辑第 { $number } 题
bank-remove-numbered = 删除第 { $number } 题
bank-question-saved = 题目已保存。
bank-question-removed = 题目已删除。
bank-not-saved = 题目尚未保存。
bank-keep-writing = 继续编辑
bank-options-legend = 选项（勾选正确答案）
bank-option = 选项 { $number }
bank-option-is-right = 选项 { $number } 是正确答案
bank-remove-option = 删除选项 { $number }
bank-add-option = 添加选项
bank-explanation-label = 解析（选填）
bank-topic-label = 主题（选填）
bank-need-text = 请填写题目。
bank-need-options = 请至少填写两个不同的选项。
bank-need-option-text = 勾选的选项是空的，请填写或取消勾选。
bank-need-answer = 请勾选正确答案。

## Why a file is refused: one for each import::Error, and two for the worker

bank-error-empty = 内容是空的。请选择含有题目的文件，或粘贴题目。
bank-error-binary = 这是二进制文件，不是文本或表格。请把题目另存为 xlsx、docx、CSV 或纯文本。
bank-error-unsupported = 无法读取 { $name } 文件。请复制题目后粘贴到这里，或另存为 xlsx、docx、CSV。
bank-error-other-xml = 这是 XML 文件，但不是 Moodle XML。请把题目导出为 Moodle XML，或另存为 xlsx、docx、CSV。
bank-error-password = 这个文件有密码保护。请另存一份不带密码的副本。
bank-error-cut-off = 这个文件不完整。请重新下载或保存。
bank-error-damaged = 这个文件已损坏或不完整。请重新下载或保存。
bank-error-syntax = 文件第 { $line } 行的 { $language } 格式有误。请修改或重新导出。
bank-error-too-large = 文件太大，上限是 { $limit } MB。请删去图片或拆分文件。
bank-error-too-large-unpacked = 文件解压后太大，上限是 { $limit } MB。请拆分文件。
bank-error-too-many-questions = 题目太多，上限是 { $limit } 道。请拆分文件。
bank-error-too-many-cells = 单元格或行数太多，上限是 { $limit }。请只把题目复制到新文件。
bank-error-too-deep = 文件嵌套太深，上限是 { $limit } 层。请重新导出。
bank-error-newer-version = 这个题库来自较新版本的 Tessera，更新后即可打开。
bank-error-unknown-encoding = 没有这种编码，请另选一种。
bank-error-no-questions = 没有找到题目。每道题都要有题干、至少两个选项和答案，可参考模板。
bank-error-no-answers = 缺少答案。请添加“答案”列，或在每道题后加一行，如“答案：B”。
bank-error-nothing-playable = 这些题目都无法用于比赛，原因见下方。
bank-error-unreadable = 浏览器无法打开这个文件，请重新选择。
bank-error-no-importer = 文件读取功能加载失败。请检查网络后重试。

## Why a record is skipped: one for each import::Reason

bank-skip-no-text = 没有题干。
bank-skip-too-few-options = 选项少于两个。
bank-skip-too-many-options = 选项多于八个。
bank-skip-empty-option = 正确答案对应的选项是空的。
bank-skip-same-options = 所有选项都相同。
bank-skip-no-answer = 没有正确答案。
bank-skip-key-past-options = 答案是“{ $key }”，但没有这个选项。
bank-skip-unknown-key = 答案“{ $key }”与任何选项都不符。
bank-skip-picture = 含有图片或其他媒体，比赛中无法显示。
bank-skip-open-answer = 这是填空或问答题，没有选项可选。
bank-skip-not-choice = 不是选择题，而是连线、投票、说明之类的内容。
bank-skip-extra-cells = 这一行的单元格比表头多。含逗号的文字请加上英文双引号。
bank-skip-malformed = 格式有误或内容不完整。

## What to check: one for each import::Doubt

bank-doubt-damaged-text = 有 { $count } 个字符已损坏，显示为 �。
bank-doubt-cut-off = 文件似乎不完整，请核对最后一道题。
bank-doubt-guessed-columns = 各列的含义是推测的，答案取自 { $column } 列。请核对打勾的答案。
bank-doubt-rival-column = { $column } 列也可能是答案。
bank-doubt-counted-from = 推测答案的序号从 { $first } 开始。请核对打勾的答案。
bank-doubt-emphasis = 加粗、带下划线或标色的选项被当作正确答案。请核对。
bank-doubt-sheet-unread = 在工作表“{ $sheet }”中没有找到题目。
bank-doubt-ambiguous-key = 答案“{ $key }”有两种理解，请确认打勾的选项是否正确。
bank-doubt-keys-differ = 文件给出了 { $used } 和 { $other } 两个答案，已采用 { $used }。
bank-doubt-labels = 选项的编号有缺漏或重复，请核对选项和答案。
bank-doubt-initial = “{ $letter }.”被当作选项编号，但也可能是人名的缩写，请核对选项。
bank-doubt-run-on = “{ $text }”可能是新题的开头，也可能是上一个选项的结尾，请核对题目和选项。
bank-doubt-extra-cells = 这一行的单元格比表头多，请核对选项和答案。
bank-doubt-repeated-option = 有一个错误选项与正确选项相同。
bank-doubt-duplicate = 与{ $first }重复。两道都会保留，比赛中只出一次。
