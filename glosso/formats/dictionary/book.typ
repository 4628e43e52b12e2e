// The dictionary as a PDF. All of its text comes from the JSON, as strings.

#let data = json(bytes(sys.inputs.data))
#let (book, known, art, long) = data.content
#let (ink, soft, accent, gold, rule) = ("#26221c", "#655d50", "#14665a", "#a8690f", "#d5cbb7").map(rgb)

#set document(title: book.title + ": " + lower(book.kind), date: none)
#set page(paper: "a4", margin: (x: 20mm, top: 23mm, bottom: 22mm))
#set text(font: data.fonts, size: 10.5pt, fill: ink, top-edge: 0.75em, bottom-edge: -0.2em)
#set par(linebreaks: "simple", leading: 0.42em, spacing: 0.8em)
#set list(marker: text(gold, "•"))

#show heading.where(level: 1): it => block(
  width: 100%, above: 2em, below: 0.8em, sticky: true, inset: (bottom: 5pt),
  stroke: (bottom: 1pt + gold), text(size: 18pt, weight: "regular", it.body),
)
#show heading.where(level: 2): set text(size: 11.5pt)
#show heading.where(level: 2): set block(above: 1.4em, below: 0.7em)

#let to-entry(id, body) = if id in known { link(label("word-" + id), text(accent, body)) } else { body }
#let span((words, style, entry)) = {
  if style == "plain" and entry == "" { return words }
  let body = if style == "word" { text(accent, weight: "bold", words) }
    else if style == "strong" { strong(words) }
    else if style == "slanted" { emph(words) }
    else if style == "quiet" { text(soft, words) }
    else if style == "caps" { text(size: 0.82em, tracking: 0.03em, words) }
    else if style == "form" and entry == "" { text(ink, words) }
    else { words }
  to-entry(entry, body)
}
#let prose(spans) = [#spans.map(span).join()]
#let caption(words) = if words != "" { block(sticky: true, below: 0.5em, strong(words)) }
#let small(body) = text(size: 8pt, fill: soft, body)

// Whatever is too wide for the page is made smaller.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  if width > room.width { scale(room.width / width * 100%, reflow: true, box(width: width, body)) } else { body }
})

#let chart(it) = table(
  columns: it.header.len(),
  inset: (x: 4pt, y: 4.5pt),
  align: (x, y) => horizon + if x == 0 { right } else { center },
  stroke: (x, y) => if x > 0 and y > 0 { 0.5pt + rule },
  table.header(..it.header.map(cell => small(prose(cell)))),
  ..it.rows.map(row => (
    small(prose(row.first().map(((words, ..rest)) => (words.replace(" ", "\n"), ..rest)))),
    ..row.slice(1).map(cell => table.cell(
      fill: if cell.len() > 0 { rgb("#fbf8f1") }, text(size: 12pt, spacing: 170%, prose(cell)),
    )),
  )).flatten(),
)

#let listing(it) = table(
  columns: it.header.len(),
  inset: (left: 0pt, right: 12pt, y: 4pt),
  stroke: (x, y) => (bottom: 0.5pt + rule),
  ..if it.header.any(cell => cell.len() > 0) { (table.header(..it.header.map(cell => small(prose(cell)))),) },
  ..it.rows.map(row => row.map(prose)).flatten(),
)

// Only what is tall may break across pages.
#let together(body, ..options) = block(..options, layout(room => {
  block(breakable: measure(body, width: room.width).height > 65mm, body)
}))

#let tabled(it) = together(above: 1.1em, below: 1.1em, {
  caption(it.caption)
  if it.chart { block(breakable: false, fitted(chart(it))) } else { listing(it) }
})

// Tables share a line while they fit.
#let row(tables) = layout(room => {
  let lines = ()
  let used = room.width
  for it in tables {
    let width = measure(if it.chart { chart(it) } else { listing(it) }).width
    width = calc.max(width, measure(strong(it.caption)).width) + 1pt
    if used + width > room.width or it.rows.len() > 30 { lines.push(()); used = 0pt }
    lines.at(-1).push((calc.min(width, room.width), tabled(it)))
    used += width + 24pt
  }
  for line in lines {
    block(above: 1.2em, grid(columns: line.map(array.first), column-gutter: 24pt, ..line.map(array.last)))
  }
})

#let interlinear(it) = together(above: 1.2em, grid(
  columns: (2.4em, 1fr),
  text(soft, "(" + str(it.number) + ")"),
  {
    set par(spacing: 0.5em, leading: 0.6em)
    if it.written.len() > 0 { par(prose(it.written)) }
    par(it.words.zip(it.glosses).map(((word, gloss)) => box(
      inset: (right: 0.8em), stack(spacing: 0.4em, strong(word), text(soft, size: 0.88em, gloss)),
    )).join(" "))
    if it.translation != "" { par("‘" + it.translation + "’") }
    if it.note.len() > 0 { par(text(soft, size: 0.88em, prose(it.note))) }
  },
))

#let set-block(it) = {
  if it.type == "heading" { heading(level: 2, it.text) }
  else if it.type == "paragraph" { par(prose(it.text)) }
  else if it.type == "bullets" { list(..it.items.map(prose)) }
  else if it.type == "table" { tabled(it) }
  else if it.type == "row" { row(it.tables) }
  else { interlinear(it) }
}

#let headword(word, homonym) = {
  text(accent, weight: "bold", word)
  if homonym > 0 { super(typographic: false, size: 0.65em, str(homonym)) }
}

#let article(it) = {
  let words = par(hanging-indent: 1em, {
    [#metadata(it.headword)#label("word-" + it.id)]
    text(size: 1.1em, headword(it.headword, it.homonym))
    if it.sound != "" { " "; text(soft, "/" + it.sound + "/") }
    if it.part_of_speech != "" { " "; text(soft, style: "italic", it.part_of_speech) }
    for (number, (gloss, definition)) in it.senses.enumerate(start: 1) {
      " "
      if it.senses.len() > 1 { text(gold, weight: "bold", size: 0.9em, str(number) + "\u{a0}") }
      gloss
      if definition != "" { text(soft, if gloss != "" { ": " } + definition) }
    }
    if it.labels.len() > 0 { text(soft, size: 0.86em, " (" + it.labels.join(", ") + ")") }
    show emph: set text(gold)
    for (name, spans) in it.details {
      linebreak()
      text(soft, size: 0.86em, { if name != "" { text(gold, style: "italic", name + " ") }; prose(spans) })
    }
  })
  let pictures = art.at(it.id, default: ()).map(((kind, source)) => {
    if kind == "drawing" { box(stroke: 0.5pt + rule, radius: 3pt, image(bytes(source), width: 19mm, alt: "A drawing")) }
    else if kind == "svg" { box(image(bytes(source), width: 7.5mm, alt: "A picture")) }
    else { text(size: 16pt, source) }
  })
  if pictures.len() == 0 { words } else {
    together(grid(columns: (1fr, auto), column-gutter: 5pt, words, pictures.join()))
  }
}

#let meaning(it) = par(hanging-indent: 1em, {
  it.gloss + " "
  it.words.map(((id, word, homonym)) => link(label("word-" + id), headword(word, homonym))).join(", ")
})

#let initial(letter, size) = if letter != "" {
  block(sticky: true, above: 1.2em, below: 0.6em, text(gold, weight: "bold", size: size, letter))
}

// The first and the last headword of a page, found by bisection.
#let guide-words() = {
  let marks = query(metadata)
  let first-on(page) = {
    let (low, high) = (0, marks.len())
    while low < high {
      let middle = calc.quo(low + high, 2)
      if marks.at(middle).location().page() < page { low = middle + 1 } else { high = middle }
    }
    low
  }
  let (start, end) = (first-on(here().page()), first-on(here().page() + 1))
  if start < end { text(soft, size: 9pt)[#marks.at(start).value #h(1fr) #marks.at(end - 1).value] }
}

// Columns of one height, for what is too short to fill its pages.
#let balanced(count, parts) = {
  let each = calc.max(1, calc.ceil(parts.len() / count))
  grid(columns: (1fr,) * count, column-gutter: 8mm, ..parts.chunks(each).map(array.join))
}

#let title = align(center, {
  text(soft, size: 9pt, tracking: 0.14em, upper(book.kind))
  block(above: 1.2em, below: 1.2em, text(accent, weight: "bold", size: if book.title.clusters().len() > 18 { 28pt } else { 44pt }, book.title))
  if book.descent != "" { par(text(soft, style: "italic", book.descent)) }
  if book.notes != "" { block(width: 78%, above: 1.2em, if book.notes.len() > 160 { align(start, book.notes) } else { book.notes }) }
  block(above: 1.5em, below: 1.5em, line(length: 14mm, stroke: 1.2pt + gold))
  text(soft, size: 9pt, tracking: 0.1em, upper(book.counts))
})

#if long {
  page({
    v(1fr)
    title
    v(1fr)
    align(center, block(width: 45%, outline(title: none, depth: 1)))
    v(1fr)
  })
}
#set page(footer: context align(center, text(soft, size: 9pt, counter(page).display())))
#if not long {
  title
  heading("Dictionary")
  let articles = book.letters.map(letter => letter.articles).flatten()
  if articles.len() == 0 { text(soft, "No words yet.") }
  grid(
    columns: (1fr, 1fr), column-gutter: 8mm, inset: (y: 5pt),
    stroke: (x, y) => (bottom: 0.5pt + rule), ..articles.map(article),
  )
  if book.index.len() > 0 {
    heading("Index")
    set par(spacing: 0.5em)
    balanced(4, book.index.map(array.last).flatten().map(meaning))
  }
}

#for section in book.sections {
  heading(section.title)
  if section.blocks.all(it => it.type == "interlinear" and it.glosses.join("   ").len() <= 42) {
    grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 1.3em, ..section.blocks.map(set-block))
  } else {
    section.blocks.map(set-block).join()
  }
}

#let spanning(words) = place(top, float: true, scope: "parent", clearance: 1em, heading(words))

#if long {
  set text(size: 9.5pt)
  set columns(gutter: 8mm)
  page(columns: 2, header: context guide-words(), {
    set par(spacing: 0.62em, leading: 0.33em)
    spanning("Dictionary")
    for letter in book.letters { initial(letter.initial, 20pt); letter.articles.map(article).join() }
  })
  if book.index.len() > 0 {
    page(columns: 3, {
      set par(spacing: 0.4em, leading: 0.3em)
      spanning("Index")
      for (letter, meanings) in book.index { initial(letter, 14pt); meanings.map(meaning).join() }
    })
  }
}
