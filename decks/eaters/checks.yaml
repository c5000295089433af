# What must hold for the pool, and for any deck that is built from it. `fang-*` is that starter's three decks together.
checks:
  - {field: type, in: cards, required: yes, one_of: [Eater, Monster, Food, Magic, Enhancer, Trap]}
  - {field: limit, in: cards, required: yes, type: whole, min: 1}
  - field: [attack, defence, m_attack, m_defence]
    where: &creatures {type: [Eater, Monster]}
    required: yes
    type: whole
    min: 0
  - {field: subtype, where: *creatures, required: yes, one_of: advantage}
  - {field: level, where: *creatures, one_of: tributes}
  - {field: apt, where: {type: Eater}, required: yes, one_of: turns}
  - {field: subtype, where: {type: Food}, required: yes, one_of: diet}
  - {field: feedness, where: {type: Food}, required: yes, type: whole, min: 1, max: 4}

  - {copies: limit, in: &starters [fang-*, briar-*]}
  - {needs: needs, in: *starters}
  - partner: {type: Food}
    in: *starters
    where: {type: Eater}
    when: subtype in tables.diet[other.subtype] and other.feedness >= apt
  - rule: tables.rules.main_least <= deck.total <= tables.rules.main_most
    for: deck
    in: "*-main"
    severity: error
    message: a Main Deck has {{ tables.rules.main_least }} to {{ tables.rules.main_most }} cards, not {{ deck.total }}
  - rule: '"Merge Orbs" in needs and needs|length > tables.rules.fusion_least'
    in: cards
    where: {form: fusion}
    severity: error
    message: a fusion takes Merge Orbs and {{ tables.rules.fusion_least }} or more other cards
  - rule: >-
      attack + defence + m_attack + m_defence
      == tables.budget.level[level] + tables.budget.apt * (apt or 0) + (tables.budget.ability if text else 0)
    in: cards
    where: *creatures
    message: the four stats of {{ name }} do not add up to its budget

  - {relation: advantage, verb: has the advantage over}
  - {relation: diet, members: advantage, verb: feeds}
  - nouns: [card, turn, creature, tribute]

accept:
  - code: unreached-member
    about: nothing feeds Divine
    reason: The designer's table is kept; a ruling makes Divine creatures Monsters, which never eat.
  - code: unreached-member
    about: nothing has the advantage over Sorcerer
    reason: &kept The designer's table is kept exactly.
  - {code: unreached-member, about: nothing has the advantage over Thunder, reason: *kept}
  - {code: unreached-member, about: nothing has the advantage over Divine, reason: *kept}
  - {code: mutual-pair, about: Beast and Undead, reason: *kept}
  - {code: mutual-pair, about: Glacial and Pyro, reason: *kept}
