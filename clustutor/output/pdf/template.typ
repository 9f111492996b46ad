#set page(paper: "a4", margin: 22mm)
#set text(size: 10.5pt, top-edge: 0.8em, bottom-edge: -0.2em)
#set par(leading: 0.4em, spacing: 0.9em)
#show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
#show heading: set text(size: 10.5pt)
#show raw: set text(size: 9pt)

// One student's pages, numbered from 1. If another's follow, a blank side may fill up the last sheet.
#let booklet(student, is-followed, body) = context {
  let start = here()
  let end() = query(selector(<end>).after(start)).first().location()
  set page(header: align(right, text(9pt, student)), footer: context {
    let (number, last) = (here(), end()).map(at => at.page() - start.page() + 1)
    if number <= last and last > 1 { align(center, text(9pt, luma(90))[#number / #last]) }
  })
  [#body#metadata(none)<end>]
  if is-followed { pagebreak(to: "odd") }
}
#let compact(body) = {
  set page(margin: (x: 12mm, y: 13mm), columns: 2)
  set text(size: 8.5pt)
  set par(leading: 0.3em, spacing: 0.6em)
  show raw: set text(size: 7.5pt)
  body
}
#let good = rgb("13773D")
#let note = rgb("9A6200")
#let tones = (right: good, wrong: rgb("C22828"))
#let symbols = text.with(font: "DejaVu Sans Mono")

#let titled(level, size, rule, title, aside) = block(
  width: 100%, above: 1.5em, below: 0.8em, sticky: true, breakable: false,
  inset: (bottom: if rule > 0pt { 5pt } else { 0pt }), stroke: if rule > 0pt { (bottom: rule) },
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, heading(level: level, text(size, title)), aside),
)
#let working(..lines) = pad(left: 1em, {
  set par(spacing: 0.7em, leading: 0.55em)
  for line in lines.pos() { par(hanging-indent: 2em, line) }
})
#let chosen(body) = [#body#sym.space.nobreak#symbols(good, "◀")]
#let hanging-mark = box(width: 0pt, align(left, move(dx: 0.2em, symbols(good, size: 0.9em, "◀"))))
#let cells(columns, sides, breakable, header, ..body) = block(breakable: breakable, inset: (left: 1em), table(
  columns: columns, inset: (x: 0.65em, y: 0.33em), align: (x, _) => sides.at(x) + horizon, stroke: none,
  table.hline(stroke: 0.8pt),
  ..if header.len() > 0 { (table.header(..header.map(strong), table.hline(stroke: 0.4pt)),) },
  ..body, table.hline(stroke: 0.8pt),
))
#let remark(label, body) = block(
  width: 100%, inset: (left: 0.8em, y: 0.3em), stroke: (left: 1.5pt + note),
)[#text(note, strong(label))#h(0.8em)#body]
// The name hangs in the first line of its text, so that they share a baseline whatever the text holds.
#let named(width, name, body) = context {
  if measure(name).width < width.to-absolute() {
    par(hanging-indent: width + 1em)[#box(width: width + 1em, name)#body]
  } else {
    grid(columns: (width + 1em, 1fr), pad(right: 1em, name), body)
  }
}
#let answers(title, breakable, body) = block(
  width: 100%, inset: 0.8em, radius: 3pt, stroke: 0.6pt + good, fill: good.lighten(96%), breakable: breakable, {
    set par(spacing: 0.55em)
    block(sticky: true, below: 0.55em, text(good, strong(title)))
    body
  },
)
#let sign(tone, mark) = box(width: 1.4em, symbols(tones.at(tone, default: note), mark))
#let room(count) = for _ in range(count) {
  block(width: 100%, height: 8.5mm, above: 0pt, below: 0pt, breakable: false, stroke: (bottom: 0.4pt + luma(190)))
}
#let option(label, body) = block(above: 0.6em, inset: (left: 1em), par(hanging-indent: 1.8em)[#box(width: 1.8em, strong(label))#body])
#let statement(body) = context {
  if measure(body, width: 166mm).height < 120mm { block(width: 100%, breakable: false, sticky: true, body) } else { body }
}
#let squared(rows) = block(breakable: false, above: 4mm, below: 0pt, grid(
  columns: (5mm,) * 33, rows: (5mm,) * rows, stroke: 0.3pt + luma(190), ..([],) * (33 * rows),
))
#let particulars(facts, fields) = {
  if facts.len() > 0 { par(facts.join(linebreak())) }
  if fields.len() > 0 {
    table(
      columns: (3fr, ..(2fr,) * (fields.len() - 1)), stroke: 0.6pt, inset: (x: 0.7em, y: 3.8mm), align: horizon,
      ..fields.map(((label, value)) => [#text(9pt, label)#h(0.8em)#strong(value)]),
    )
  }
}
#let panel(width, picture, caption) = box(width: width, inset: (y: 3pt), align(center, stack(
  spacing: 4pt, picture, text(9.5pt, luma(70), caption),
)))
// Labels are set over the shapes, so that they have the document's fonts.
#let picture(width, height, size, svg, ..labels) = box(width: width, height: height, {
  place(top + left, image(bytes(svg), format: "svg", width: width))
  set text(size, top-edge: "baseline", bottom-edge: "baseline")
  for (x, y, side, colour, words) in labels.pos() {
    let shift = if side == left { 0pt } else if side == center { 300pt } else { 600pt }
    place(top + left, dx: x - shift, dy: y, box(width: 600pt, align(side, text(colour, words))))
  }
})
