// Handouts and keys as a PDF. All of their text comes from the JSON, as strings.

#let data = json(bytes(sys.inputs.data))
#let (title, foot, key, sheets) = data.content
#let soft = luma(80)

#set document(title: title, date: none)
#set page(paper: "a4", margin: (x: 16mm, y: 12mm))
#set text(font: data.fonts, size: 10pt, top-edge: 0.75em, bottom-edge: -0.2em)
#set par(leading: 0.35em, spacing: 0.5em)
#show heading.where(level: 1): set text(size: 14pt)
#show heading.where(level: 2): set text(size: 10.5pt)
#show heading.where(level: 2): set block(above: 0pt, below: 0.4em)

#let cell(column, words) = {
  if column == "Meaning" { text(size: 0.9em, fill: soft, emph(words)) }
  else if words == "" { box(width: 24mm, height: 1.1em, stroke: (bottom: 0.5pt)) }
  else { words }
}
#let forms(columns, rows) = table(
  columns: columns.len(), inset: (left: 0pt, right: 8pt, y: 0.9pt), align: bottom,
  stroke: (_, y) => if y == 0 { (bottom: 0.5pt) },
  table.header(..columns.map(name => text(size: 0.8em, weight: "bold", name))),
  ..rows.map(row => columns.zip(row).map(pair => cell(..pair))).flatten(),
)
#let posed((name, prompt, given, columns, blocks, lines)) = block(breakable: false, above: 1em, {
  heading(level: 2, name)
  par(text(size: 0.9em, prompt))
  if given != () { pad(left: 1em, par(given.join(linebreak()))) }
  if blocks != () {
    grid(columns: (1fr,) * blocks.len(), ..blocks.map(rows => forms(columns, rows)))
  }
  for _ in range(lines) { block(width: 100%, height: 6mm, spacing: 0pt, stroke: (bottom: 0.4pt + soft)) }
})
#let solved((name, moral, lines, ..)) = block(above: 0.7em, grid(
  columns: (48mm, 1fr, 1fr), column-gutter: 8pt,
  strong(name), lines.join(linebreak()), text(size: 0.85em, fill: soft, moral),
))
#let head(student) = block(width: 100%, inset: (bottom: 3pt), stroke: (bottom: 1pt), grid(
  columns: (1fr, auto), align: bottom, heading(student), text(fill: soft, title),
))

#for (student, parts) in sheets {
  if key {
    block(breakable: false, below: 1.6em, head(student) + parts.map(solved).join())
  } else {
    // A second page may come away from its first, so each has the name.
    set page(footer: align(right, text(size: 0.8em, fill: soft, student)), footer-descent: 2mm)
    pagebreak(weak: true)
    head(student)
    parts.map(posed).join()
    block(above: 1em, text(size: 0.8em, fill: soft, foot))
  }
}
