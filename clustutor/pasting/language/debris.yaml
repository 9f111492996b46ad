# Patterns for what stands on a page beside the question, in the order in which they are looked for.

# What copying does to a page, and what takes its place. A gap that the student is to fill becomes a private character.
copying:
  '[\u239b-\u23ad\u200b\ufeff\ue000-\ue002\uf000-\uf0ff\uf8e0-\uf8ff\0-\x08]': ' '
  '\xad\n': '-\n'
  '[\xad\u0302]': ''
  '\(([\d.]+)\n *(marks?|分)\)': '(\1 \2)\n'
  '\((\d\d?)[''’′]\)': '(\1 marks)'
  '\b((?i:fig|ques|ta|exer))-\n([a-z]+ \d+)': '\1\2\n'
  '[ \t]{60,}': '  '
  '\\(?:[vh]space\*?|label|ref)\{[^{}\n]*\}': ' '
  '\\item\[(.{1,5}?)\]': '\1'
  '(?<![:：_])(?<![:：] )(?:\\?_){3,}|\\underline\{[^{}]*(?:\{[^{}]*\})?\}': "\ue002"

# From a line that starts so, the rest is somebody's answer.
answer_follows: >-
  (?i)\s*(?:(?:solution|sol|ans|answer|accepted answers?|your answer|解答?|答|答案|参考答案|正确答案|我的答案|解析|版权声明)\s*(?::|\.?$)|(?:no|yes), the answer is|group of answer choices|select one\b)

# Signs of a page's header or footer. If no sentence stands beside them, the whole line goes.
footers:
  - '(?i)\bpage\s+\d+(?:\s*(?:of|/)\s*\d+)?|^\s*\d+\s*(?:of|/(?= ))\s*\d+\s*$|^\s*-\s*\d+\s*-\s*$|[第共]\s*\d+\s*[页章]'
  - '(?i)\b(?:P\.? ?T[. ] ?O|PTO)\b\.?|\bturn over\b|^\W*continued.*|^[^|]{0,12}(?:\| *){3,}$|^\s*[○◯☐□◻⚪🔘].*|©.*|\bcopyright\b.*|https?://\S+'
  - '(?<=[^\W\d]{2})(?:\t| {3,})\d+ ?/ ?\d\d+\s*$|(?i:^lecture \d+\W+[a-z ]+\t\d+$)'
  - '(?i)\b(?:asked|modified) \d+ \w+ ago|\bviewed \w+ times|\bdue (?:\w+day,? )?\d\d?(?:st|nd|rd|th)? [A-Z][a-z]+'
  - '(?i)\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?: \d\d?(?:st|nd|rd|th)?,)?[ ,-]+(?:19|20)\d\d\b'
  - '\b\d\d?[/.]\d\d?[/.]20\d\d\b|\b20\d\d[-/]\d\d?[-/]\d\d?\b|(?:20\d\d-)?20\d\d ?学?年(?: ?\d+ ?月(?: ?\d+ ?日)?)?'
  - '(?i)\b(?:spring|fall|autumn|summer|winter|semester|term|midterm|exam|examinations?|gate)\b[^(={.?]{0,30}\b(?:19|20)\d\d\b(?:[-/]\d+)?'
  - '(?i)\b(?:max(?:imum|\.)?|full) marks\W*\d+|\b(?:time(?: allowed)?|duration) ?: ?[\d.]+ ?(?:hours?|hrs?|minutes|mins?)\b|考试时间\W*\d+ ?分钟'
  - '^> ?(?:round|print|head)?\(?\w+(?:, ?\d)?\)?$'
  - '(?i)^\s*(?:not yet answered|flag question|remove flag|clear my choice|show transcribed image text|answer saved|(?:in)?correct|question text|time left.*)\s*$'
  - '\b[A-Z]{2,4} ?\d{3,5}[A-Z]?\b(?=[ :-]*[A-Z][a-z]{2})|^\s*\d{2}-\d{3}(?= [A-Z])'

# The group is the number of marks.
marks:
  - '[(\[]\d+(?: ?[+×x] ?\d+)+ ?= ?(\d+)[)\]]\s*$'
  - '(?i)[(\[](?:[a-z]+ ?\d?, ?){1,2}(\d+) ?(?:marks?|points?|pts|m)(?:, ?[a-z]+\d)*[)\]]'
  - '\(每小?题 ?(\d+) ?分(?:, ?共 ?\d+ ?分)?\)'
  - '\(每[^()]{0,8}\d+ ?分, ?共 ?(\d+) ?分\)'
  - '(?<=[.?。])\s+\((\d\d|[5-9])\)\s*$'
  - '(?:^|(?<=\s\s)|(?<=[a-z]{3} ))\[(\d\d?)\]\s*$'
  - '(?i)[(\[]\s*(?:[\d+ ×]+= ?|total:?\s*|本小?题|共|本题共|共\d+小?题, ?共?|满分|[\d.]+ ?/ ?)?(\d+(?:\.\d+)?)\s*(?:marks?|points?|pts?\.?|p|v|m|分)(?: in total| total| possible)?(?:, \w+)?\s*[)\]]'
  - '(?i)(?:\bmarked out of|\bmark [\d.]+ out of|\bmarks?:|\bworth)\s*(\d+(?:\.\d+)?)(?: marks?| points?)?'
  - '(?i)(?<![\d.+])(?<!\+ )(?:[\d.]+ ?/ ?)?(\d+(?:\.\d+)?) ?(?:marks?|pts)\b(?! for each)'
  - '(?:\s{2,}|\t|^)(?:[\d.]+ ?/ ?)?(\d+(?:\.\d+)?) ?(?:分|points?)(?: possible.*)?\s*$'
  - '(?:^|(?<=[.?)。]))\s*\[(\d+)\](?=\s*$| [A-Z])'

# Numbers and tags that say where a question stands. Only they go.
debris:
  - '^\s*\d\s+(?=[A-Z][-A-Za-z ]{3,40}\s\ue000)|^\s*(?:\d+\.\s*)?\(\d+ ?%\)'
  - '\[?(?:计算|综合|应用|分析|解答|单选|多选|选择|填空|简答)题\]?|[(\[]?\b(?:CO|BTL|BL) ?-?\d\b(?:[, ]+[LK]\d\b)?[)\]]?'
  - '(?i)\b(?:(?:you should|do not) )?(?:spend|allow) (?:no more than |more than |about |at most )?\w+ minutes(?: (?:on|for) this(?: question| part)?)?\.|建议用时 ?\d+ ?分钟'
  # Left behind, the `for` of `Data for Problem 6` would seem to wait for a value on the next line.
  - '(?i)\b(?:for|of|in|from) (?=(?:question|exercise|problem|task) \d+(?:\.\d+)*\s*$)'
  - '(?i)\b(?:question|midterm|prelim|worksheet|activity|exercise|ex\.|item(?= \d+:)|problem|task|table|tab\.|figure|fig\.|example(?= \d+[.:])|section|chapter|slide|lecture|homework|hw|assignment(?= #?\d+\s*(?:$|[-:(,]))|tutorial|lab|practical|part(?= \d+[.:])|quiz|sheet|week|equation|eq\.|algorithm(?= \d+\.\d))\s*#?\d+(?:[.-]\d+)*[a-z]?\b(?: ?[.:])?'
  - '(?i)[(\[]\d+(?: ?\+ ?\d+)+ ?(?:marks|points|pts|分)?[)\]](?=\s*$)|(?<=^)Part [A-H][.:]'
  - '\b(?![BSTW]C?S)[A-Z]{2,4} ?\d{3,5}[A-Z]?(?=[:)]|, *(?:[A-Z]{2}|\))| [-A-Z][a-z]*\b(?! ?[-\d]))'
  - '^\W*Q\.?\s?\d+(?:\.\d+)*[a-z]?\b[.:)]?(?!\s*[=(]\s*-?[\d.]+\s*,)(?!\s*=)(?!(?:\s+-?[\d.]+)+\s*$)'
  - '每[小大]?题\s*\d+\s*分(?:,\s*共\s*\d+\s*分)?|(?:习题|例题|练习|问题|题目|作业|(?<!\w)[例题]|(?<!代)[表图])\s*\d+(?:[.-]\d+)*[.:,]?|第\s*[\d一二三四五六七八九十]+\s*[题节]|(?<=数据集)\s*\d\.0(?![\d,])'
