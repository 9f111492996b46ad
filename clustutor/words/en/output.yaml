cluster: cluster {number}
centre: centre
origin: where it was
cut: cut at {height}
hide-steps: Hide the steps, to reveal them one at a time
pdf-needs-file: A PDF cannot be shown in the terminal. Name a file for it, as in `-o solution.pdf`.
needs-typst: PDF needs the `typst` package, which is clustutor's extra `pdf`. Install it with `python -m pip install typst`, or write HTML and print that.
needs-chinese-font: "This PDF needs a Chinese font, and no installed font has “{text}”. Install Noto Serif CJK SC: `sudo apt install fonts-noto-cjk` on Debian or Ubuntu, `sudo dnf install google-noto-serif-cjk-fonts` on Fedora, `brew install --cask font-noto-serif-cjk-sc` on macOS, or the optional feature Chinese (Simplified) Supplemental Fonts on Windows."
needs-font: No installed font has “{text}”, so the PDF would show a box. Install a font that has it, such as those of `fonts-noto` on Debian or Ubuntu, or take it out of the problem.
typst-failed: Typst could not set this document ({reason}). Try `python -m pip install --upgrade typst`, or write HTML and print that.
