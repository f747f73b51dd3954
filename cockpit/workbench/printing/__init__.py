"""`cockpit print`

page    the whole, from `page.html`
faces   dials and needles at true size
kits    what each kind of part takes: terminals, resistors and current
loom    one board's parts, pins and power
wiring  where that goes in the diagram, `wiring.svg`
"""
