# Added: the original map is lost. Edit the picture, and the board redraws itself.
# The example in rules.md is played on A1:F4, so reread it if you change that corner.
boards:
  map:
    name: Map and round track
    size: 372x446mm           # four pages, on A4 or Letter
    template: map.svg
    grid:
      cell: 30mm
      at: [6, 54]
      map: |
        B . . 2 . . . . 2 . . B
        . . . # . 1 1 . # . . .
        . . 3 . . . . . . 3 . .
        2 # . . # . . # . . # 2
        . . . # 1 . . 1 # . . .
        . 1 . . . C C . . . 1 .
        . 1 . . . C C . . . 1 .
        . . . # 1 . . 1 # . . .
        2 # . . # . . # . . # 2
        . . 3 . . . . . . 3 . .
        . . . # . 1 1 . # . . .
        B . . 2 . . . . 2 . . B
      legend:
        B: base
        ".": open
        "#": rock
        "1": {kind: resource, income: 1}
        "2": {kind: resource, income: 2}
        "3": {kind: resource, income: 3}
        C: {kind: centre, span: yes, income: 10}   # its size and income are the designers'
    track:
      path: M 6 37 H 366
      width: 17mm
      squares:
        - {kind: round, count: 22}
