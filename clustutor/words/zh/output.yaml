cluster: 簇 {number}
centre: 中心
origin: 原位置
cut: 在 {height} 处切割
hide-steps: 隐藏步骤，逐步查看
pdf-needs-file: PDF 无法在终端中显示。请指定文件，例如 `-o solution.pdf`。
needs-typst: 生成 PDF 需要 `typst` 包（clustutor 的可选依赖 `pdf`）。请运行 `python -m pip install typst` 安装，或改为生成 HTML 再打印。
needs-chinese-font: 这份 PDF 需要中文字体，但已安装的字体都没有“{text}”。请安装 Noto Serif CJK SC：Debian 或 Ubuntu 用 `sudo apt install fonts-noto-cjk`，Fedora 用 `sudo dnf install google-noto-serif-cjk-fonts`，macOS 用 `brew install --cask font-noto-serif-cjk-sc`，Windows 请添加可选功能“简体中文补充字体”。
needs-font: 已安装的字体都没有“{text}”，PDF 中会显示成方框。请安装含有它的字体（例如 Debian 或 Ubuntu 的 `fonts-noto`），或把它从题目中去掉。
typst-failed: Typst 无法排版这份文档（{reason}）。请尝试 `python -m pip install --upgrade typst`，或改为生成 HTML 再打印。
