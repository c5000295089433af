# The pictures, all this edition's. A scene is a stage 60 mm wide and 50 high, drawn by templates/scene.svg.
#
#   sky      its colour, then the colour of its halftone
#   lines    rays or zoom, centred on `focus`
#   layers   back to front. Each has `at`, `size`, perhaps `turn`, `flip` and `color`, and one of:
#            `who` (templates/cast.svg), `prop` (templates/props.svg) or `icon` (any bundled icon)
#   sounds   lettering over the picture
tables:
  scenes:
    # Items
    teleporter:
      sky: ["#6a35ad", "#2c1457"]
      lines: rays
      layers:
        - {prop: ground, at: [30, 42], size: 60, color: "#3d3562"}
        - {prop: burst, at: [31, 26], size: 56, color: "#d63c9a"}
        - {prop: bolt, at: [11, 19], size: 17, turn: 110, color: "#9ff3ee"}
        - {prop: bolt, at: [51, 13], size: 17, turn: -125, color: "#9ff3ee"}
        - {prop: bolt, at: [52, 27], size: 13, turn: -90}
        - {prop: teleporter, at: [31, 26.5], size: 43}
        - {prop: flask, at: [7, 39], size: 12, turn: -8}
      sounds: [{say: Vworp!, at: [48, 37], turn: -12, size: 6, color: white}]
    safe:
      sky: ["#ffd24a", "#ff8a1f"]
      lines: rays
      layers:
        - {who: rabbit, at: [46, 24], size: 25, pose: monster, turn: 8}
        - {prop: ground, at: [30, 41], size: 60, color: "#2f8f83"}
        - {prop: hole, at: [21, 45.5], size: 38, opacity: 0.5}
        - {prop: safe, at: [20.5, 30], size: 31, turn: -3}
        - {prop: stack, at: [46, 44], size: 9, coins: 5}
        - {prop: stack, at: [54, 45], size: 9, coins: 3}
        - {prop: spark, at: [9, 15], size: 7}
      sounds: [{say: Clonk!, at: [25, 8.5], turn: -8, color: white}]
    staff:
      sky: ["#4a2080", "#170b30"]
      lines: rays
      layers:
        - {prop: glow, at: [30, 24], size: 52}
        - {prop: ground, at: [30, 42], size: 60, color: "#2b4a45"}
        - {prop: grave, at: [8, 38], size: 13, turn: -10}
        - {prop: grave, at: [51, 39], size: 15, turn: 9}
        - {who: rabbit, at: [9, 22], size: 13, mood: dead, color: "#c9f7c0", turn: -20}
        - {who: rabbit, at: [52, 17], size: 13, mood: dead, color: "#c9f7c0", turn: 18}
        - {prop: staff, at: [30, 27], size: 37, turn: 6}
    rockets:
      sky: ["#38c0e0", "#1668b0"]
      layers:
        - {prop: speed, at: [30, 24], size: 70, turn: 20}
        - {prop: town, at: [30, 48], size: 56, color: "#14376b"}
        - {prop: burst, at: [43, 26], size: 48}
        - {who: rabbit, at: [45, 28], size: 23, pose: monster, mood: shock, turn: 12}
        - {prop: rocket, at: [23, 15], size: 27, turn: 22}
        - {prop: rocket, at: [16, 30], size: 21, turn: 8}
      sounds: [{say: Ka-boom!, at: [40, 43], turn: -7}]
    trap:
      sky: ["#ff9d3a", "#d62a4a"]
      layers:
        - {prop: moon, at: [42, 19], size: 32}
        - {icon: dead-wood, at: [8, 24], size: 24}
        - {prop: ground, at: [30, 33], size: 60}
        - {prop: glow, at: [24, 34], size: 26}
        - {who: rabbit, at: [44, 22], size: 23, pose: peek, turn: 4}
        - {prop: carrot, at: [24, 32], size: 19, turn: -10}
        - {prop: trap, at: [25, 38.5], size: 35}
      sounds: [{say: Snap!, at: [16, 12], turn: -14}]

    # Actions
    unplugged:
      sky: ["#2f6fc4", "#17265e"]
      lines: rays
      focus: [34, 27]
      layers:
        - {prop: ground, at: [30, 43], size: 60, color: "#3d3562"}
        - {prop: teleporter, at: [49, 31], size: 30, turn: 9}
        - {prop: cloud, at: [50, 11], size: 17, color: "#8b86a3"}
        - {prop: burst, at: [30, 27], size: 21, color: "#9ff3ee"}
        - {prop: plug, at: [18, 28], size: 24, turn: -8}
        - {prop: bolt, at: [32, 40], size: 10, turn: -30}
      sounds: [{say: Fzzzt!, at: [26, 12], turn: -9, size: 8}]
    portals:
      sky: ["#d63c9a", "#5b2a91"]
      layers:
        - {prop: speed, at: [30, 26], size: 66, turn: -8, color: "#ffc4e6"}
        - {prop: portal, at: [8, 29], size: 35, turn: -8, color: "#ff8a1f"}
        - {prop: portal, at: [52, 24], size: 40, turn: -8}
        - {who: rabbit, at: [23, 17], size: 13, pose: leap, mood: shock, turn: -10, color: "#e0c9a6"}
        - {who: rabbit, at: [41, 26], size: 23, pose: leap, turn: -8}
      sounds: [{say: Zwoop!, at: [46, 43], turn: -8, size: 6.5}]
    thief:
      sky: ["#3b3f8f", "#17173f"]
      layers:
        - {prop: wall, at: [30, 25], size: 62, color: "#8a3550"}
        - {prop: glow, at: [28, 26], size: 66}
        - {who: hunter, at: [23, 26], size: 35, wear: mask, color: white, turn: -6}
        - {prop: sack, at: [47, 37], size: 23, turn: 12}
        - {prop: coin, at: [45, 19], size: 8, turn: 20}
        - {prop: spark, at: [52, 22], size: 6}
      sounds: [{say: Yoink!, at: [47, 9], turn: 8}]
    burglar:
      sky: ["#2b3c96", "#10123a"]
      layers:
        - {prop: moon, at: [33, 23], size: 41}
        - {icon: bat, at: [53, 8], size: 10, turn: 14}
        - {prop: town, at: [30, 50], size: 58}
        - {prop: rope, at: [47, 24], size: 34}
        - {prop: safe, at: [46, 29], size: 19, turn: 14}
        - {who: hunter, at: [25, 22], size: 26, wear: mask, color: "#6a35ad", turn: 176}
        - {prop: spark, at: [54, 21], size: 7}
      sounds: [{say: Shhh!, at: [10, 30], turn: -14, size: 5.5}]
    crosshairs:
      sky: ["#c4ec6a", "#58a83a"]
      layers:
        - {icon: dead-wood, at: [13, 27], size: 24}
        - {icon: dead-wood, at: [48, 27], size: 22, flip: yes}
        - {prop: ground, at: [30, 38], size: 60}
        - {who: rabbit, at: [31, 31], size: 28, pose: monster}
        - {prop: crosshairs, at: [31, 26], size: 44}
        - {who: eyes, at: [54, 6.5], size: 6}
        - {who: eyes, at: [5.5, 41], size: 5}
      sounds: [{say: Blam!, at: [48, 42], turn: -12, size: 8}]
    switch:
      sky: ["#27bfae", "#0f6f80"]
      lines: rays
      layers:
        - {prop: burst, at: [45, 26], size: 27}
        - {prop: cloud, at: [14, 28], size: 27}
        - {prop: carrot, at: [14, 27], size: 24, turn: 20}
        - {prop: rocket, at: [47, 24], size: 24, turn: -55}
        - {prop: arrow, at: [30, 11], size: 26}
        - {prop: arrow, at: [31, 41], size: 26, turn: 180, color: "#e0232e"}
    bait:
      sky: ["#35256e", "#120a26"]
      layers:
        - {who: eyes, at: [22, 8], size: 7}
        - {who: eyes, at: [40, 6], size: 5}
        - {prop: glow, at: [30, 27], size: 44}
        - {prop: fence, at: [30, 38], size: 58}
        - {who: rabbit, at: [13, 31], size: 21, pose: peek, turn: 5, color: "#e0c9a6", flip: yes}
        - {who: rabbit, at: [47, 30], size: 22, pose: peek, turn: -5}
        - {prop: rope, at: [30, 18], size: 30}
        - {prop: carrot, at: [30, 28], size: 28}
        - {prop: spark, at: [35, 19], size: 6}
    rampage:
      sky: ["#ffcf2e", "#f0501e"]
      lines: zoom
      layers:
        - {prop: burst, at: [26, 25], size: 48, color: "#e0232e"}
        - {who: rabbit, at: [50, 15], size: 14, mood: dead, turn: 35}
        - {who: rabbit, at: [7, 20], size: 11, mood: dead, turn: -35}
        - {who: rabbit, at: [7, 38], size: 10, mood: dead, turn: -60}
        - {who: hunter, at: [24, 21], size: 29, mood: rage, turn: -8}
        - {prop: chainsaw, at: [36, 38], size: 33, turn: -26}
      sounds: [{say: Brrap!, at: [47, 43], turn: -14, size: 6, color: white}]
    hat:
      sky: ["#8a45d0", "#3a1670"]
      lines: rays
      focus: [30, 36]
      layers:
        - {prop: glow, at: [30, 25], size: 54}
        - {prop: top_hat, at: [30, 36], size: 36}
        - {who: eyes, at: [30, 36], size: 9}
        - {prop: playing_card, at: [21, 19], size: 23, turn: -18, color: "#22b4d6"}
        - {prop: playing_card, at: [39, 18], size: 23, turn: 16}
        - {prop: spark, at: [7, 30], size: 8}
        - {prop: spark, at: [54, 11], size: 7, color: "#ffd92e"}
        - {prop: spark, at: [53, 29], size: 5}
      sounds: [{say: Ta-da!, at: [49, 42], turn: -12, size: 6}]
    hammer:
      sky: ["#ff8a2e", "#d6302a"]
      lines: zoom
      focus: [25, 30]
      layers:
        - {prop: ground, at: [30, 43], size: 60, color: "#3d3562"}
        - {prop: burst, at: [24, 29], size: 42}
        - {prop: safe, at: [22, 38], size: 22, turn: -16}
        - {prop: debris, at: [24, 30], size: 46, color: "#aebfd0"}
        - {prop: hammer, at: [27, 18], size: 29, turn: -76}
      sounds: [{say: Krunch!, at: [46, 38], turn: -12}]

    # Money. These panels are taller: from -11 to 55.
    fortune:
      sky: ["#e8402e", "#8f1640"]
      lines: rays
      layers:
        - {who: rabbit, at: [31, 19], size: 29, pose: monster, wear: fedora}
        - {prop: stack, at: [7, 50], size: 12, coins: 9}
        - {prop: stack, at: [54, 50], size: 12, coins: 8}
        - {prop: sack, at: [20, 44], size: 24, turn: -8}
        - {prop: sack, at: [40, 44], size: 26, turn: 8}
        - {prop: coin, at: [29, 51], size: 9}
        - {prop: spark, at: [53, -3], size: 8}
        - {prop: spark, at: [9, 31], size: 6}
    notes:
      sky: ["#1fa583", "#0c5658"]
      lines: rays
      layers:
        - {prop: note, at: [52, -3], size: 13, turn: 30}
        - {prop: note, at: [7, 15], size: 11, turn: -35}
        - {who: rabbit, at: [31, 22], size: 31, pose: peek, color: "#e0c9a6", flip: yes}
        - {prop: note, at: [24, 46], size: 40, turn: -16}
        - {prop: note, at: [37, 46], size: 40, turn: 14}
        - {prop: note, at: [30, 45], size: 40, turn: -2}
        - {prop: spark, at: [53, 16], size: 7}
    coin:
      sky: ["#3aa5e0", "#1a4f9c"]
      lines: rays
      focus: [30, 30]
      layers:
        - {prop: town, at: [30, 48], size: 58, color: "#14376b"}
        - {prop: ground, at: [30, 48], size: 60}
        - {who: rabbit, at: [31.5, 15], size: 24, pose: peek, turn: 4}
        - {prop: hole, at: [31, 51], size: 30, opacity: 0.5}
        - {prop: coin, at: [30, 37], size: 30, turn: -8}
        - {prop: spark, at: [17, 29], size: 9}
        - {prop: spark, at: [51, 3], size: 6}

    # Events
    asleep:
      sky: ["#3c56b0", "#171c52"]
      layers:
        - {prop: moon, at: [47, 14], size: 15}
        - {prop: spark, at: [22, 7], size: 3}
        - {prop: town, at: [30, 38], size: 56, color: "#1c2158"}
        - {prop: ground, at: [30, 38], size: 60, color: "#2f7a5a"}
        - {who: rabbit, at: [38, 33], size: 23, pose: leap, mood: asleep, turn: 12}
      sounds:
        - {say: z, at: [30, 14], size: 5, turn: -10, color: white}
        - {say: z, at: [25, 17], size: 7, turn: -10, color: white}
        - {say: Z, at: [18, 20], size: 9, turn: -10, color: white}
    burrow:
      sky: ["#ffb03a", "#e8502e"]
      lines: rays
      focus: [30, 38]
      layers:
        - {prop: fence, at: [30, 31], size: 58, color: "#fff6dc"}
        - {prop: ground, at: [30, 38], size: 60}
        - {prop: hole, at: [30, 41], size: 42}
        - {prop: debris, at: [30, 32], size: 52}
        - {prop: mound, at: [30, 44], size: 46}
        - {who: rabbit, at: [30, 31], size: 29, pose: peek}
      sounds: [{say: Pop!, at: [51, 24], turn: 12, size: 7, color: white}]
    massive:
      sky: ["#e0232e", "#5c0c2a"]
      lines: rays
      layers:
        - {prop: moon, at: [31, 24], size: 42}
        - {who: rabbit, at: [31, 29], size: 27, pose: monster}
        - {icon: bat, at: [54, 9], size: 8, turn: 15}
        - {prop: town, at: [30, 50], size: 46, houses: 14}
    fence:
      sky: ["#8a45d0", "#2c1457"]
      layers:
        - {prop: moon, at: [31, 21], size: 32}
        - {who: rabbit, at: [31, 24], size: 23, pose: monster}
        - {prop: fence, at: [30, 39], size: 58}
        - {who: rabbit, at: [12, 35], size: 18, pose: peek, turn: -8, color: "#e0c9a6", flip: yes}
        - {who: rabbit, at: [48, 35], size: 18, pose: peek, turn: 8, color: "#b9b4cf"}
    chasm:
      sky: ["#ff7a2e", "#b0182e"]
      lines: zoom
      layers:
        - {prop: town, at: [8, 27], size: 55, turn: -16, houses: 4}
        - {prop: town, at: [51, 27], size: 55, turn: 16, houses: 4}
        - {prop: ground, at: [30, 27], size: 60, color: "#b9793e"}
        - {prop: crack, at: [30, 39], size: 44}
        - {prop: debris, at: [30, 28], size: 50}
        - {who: rabbit, at: [20, 26], size: 11, pose: leap, mood: shock, turn: 25, color: "#e0c9a6"}
        - {who: rabbit, at: [33, 40], size: 15, pose: monster, mood: shock, turn: 14}
      sounds: [{say: Krakoom!, at: [37, 12], turn: -7, size: 9}]
    tremor:
      sky: ["#8fdce8", "#3a9cc8"]
      layers:
        - {prop: speed, at: [30, 18], size: 60}
        - {prop: fence, at: [30, 26], size: 60, turn: -6}
        - {prop: ground, at: [30, 33], size: 60, color: "#7db83f"}
        - {prop: crack, at: [30, 42], size: 32, color: "#a8622f"}
        - {who: rabbit, at: [30, 34], size: 23, pose: peek, mood: shock, turn: -8}
        - {prop: carrot, at: [51, 36], size: 13, turn: 30}
        - {prop: carrot, at: [8, 38], size: 11, turn: -35}
      sounds: [{say: Rumble, at: [45, 9], turn: 6, size: 6.5}]
    storm:
      sky: ["#3a4a8f", "#12143a"]
      layers:
        - {prop: speed, at: [30, 26], size: 70, turn: 110, color: "#9fc8ff"}
        - {prop: town, at: [30, 50], size: 58}
        - {prop: burst, at: [30, 35], size: 50, color: "#ff8a1f"}
        - {who: rabbit, at: [28, 37], size: 20, pose: monster, mood: shock, color: "#d9f6ff"}
        - {prop: bolt, at: [36, 14], size: 20, turn: 6}
        - {prop: bolt, at: [52, 22], size: 20, turn: -20}
        - {prop: bolt, at: [9, 23], size: 18}
        - {prop: cloud, at: [20, 5], size: 30, color: "#77739a"}
        - {prop: cloud, at: [46, 5], size: 34, color: "#9692b8"}
      sounds: [{say: Zap!, at: [51, 43], turn: -12}]
    angel:
      sky: ["#7fd6f5", "#3a9ce0"]
      lines: rays
      layers:
        - {prop: glow, at: [28, 24], size: 56}
        - {icon: angel-wings, at: [28, 29], size: 46, color: white}
        - {who: hunter, at: [28, 27], size: 29, mood: happy, wear: halo, color: "#3fa63c", skin: "#b9794e"}
        - {prop: cloud, at: [11, 47], size: 30}
        - {prop: cloud, at: [38, 50], size: 32}
        - {prop: tag, at: [47, 40], size: 21, turn: -14, color: "#e0232e"}
      sounds: [{say: Sale!, at: [49, 39.5], turn: -14, size: 5.5, color: white}]
    devil:
      sky: ["#b0182e", "#38081e"]
      layers:
        - {prop: burst, at: [30, 42], size: 74}
        - {icon: trident, at: [9, 30], size: 26, turn: -50, color: "#aebfd0"}
        - {who: hunter, at: [30, 29], size: 31, wear: horns, color: "#5b2a91", skin: "#ff8f70"}
        - {prop: stack, at: [52, 47], size: 11, coins: 8}
      sounds: [{say: Heh!, at: [51, 22], turn: 14, size: 6.5}]
    trampled:
      sky: ["#ffd24a", "#ff8a1f"]
      layers:
        - {prop: speed, at: [30, 20], size: 62, turn: -12}
        - {prop: ground, at: [30, 39], size: 60}
        - {who: hunter, at: [16, 36], size: 23, mood: dazed, turn: -14}
        - {who: rabbit, at: [46, 20], size: 17, pose: leap, turn: -6}
        - {prop: spark, at: [5, 25], size: 6, points: 5}
        - {prop: spark, at: [14, 20], size: 5, points: 5}
        - {prop: spark, at: [30, 39], size: 5, points: 5, color: "#ffd92e"}
      sounds: [{say: Boing!, at: [47, 41], turn: -10, color: white}]
    mobster:
      sky: ["#2b3c96", "#10123a"]
      layers:
        - {prop: wall, at: [30, 25], size: 62, color: "#2c5a70"}
        - {prop: glow, at: [28, 25], size: 62}
        - {who: rabbit, at: [30, 29], size: 27, pose: monster, wear: fedora, color: "#b9b4cf"}
        - {prop: carrot, at: [40, 37], size: 13, turn: 110}
        - {prop: sack, at: [9, 45], size: 16, turn: -8}
        - {prop: stack, at: [53, 48], size: 10, coins: 4}
      sounds: [{say: Pay up!, at: [30, 44.8], turn: -4, size: 6}]
    outlaw:
      sky: ["#e2f07a", "#6ab83a"]
      lines: rays
      layers:
        - {icon: pine-tree, at: [7, 30], size: 26, color: "#26772f"}
        - {icon: pine-tree, at: [54, 33], size: 22, color: "#26772f"}
        - {prop: ground, at: [30, 41], size: 60}
        - {who: hunter, at: [20, 32], size: 30, wear: feather, color: "#3fa63c", turn: -5}
        - {prop: shaft, at: [46, 22], size: 24, turn: -24}
        - {prop: sack, at: [47, 29], size: 17, turn: 14}
        - {prop: coin, at: [42, 43], size: 6}
        - {prop: coin, at: [51, 45], size: 5, turn: 50}
      sounds: [{say: Twang!, at: [49, 9], turn: 8, size: 6, color: white}]
    dice:
      sky: ["#a02a78", "#40103f"]
      lines: zoom
      layers:
        - {who: hunter, at: [30, 23], size: 28, mood: dazed, color: "#22b4d6", skin: "#d99a68", turn: 7}
        - {prop: ground, at: [30, 38], size: 60, color: "#1f8a55"}
        - {prop: note, at: [52, 13], size: 13, turn: -30}
        - {prop: coin, at: [52, 26], size: 7}
        - {prop: note, at: [8, 24], size: 11, turn: 30}
        - {prop: die, at: [16, 40], size: 16, turn: -14}
        - {prop: die, at: [44, 40], size: 16, turn: 18}
