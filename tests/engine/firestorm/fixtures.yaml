# The four cards that the rulebook shows, as far as it does; and plain cards for the scenes.
- {name: Raumlinse, type: ship, class: 1, cost: {tp: 3}, attack: 2, defence: 3}
- name: Bruchlandung
  type: instant
  cost: {ep: 2}
  abilities:
    when: opponent event
    targets: enemy class1 ship
    effects: [destroy, {may_pay: {on: owner, price: {ep: 1}, interrupt: true, then: {move: hand}}}]
- name: Konterversuch
  type: interrupt
  cost: {ep: 1}
  abilities:
    - {when: stacked, costs: [roll], targets: [effect], effects: [{on_roll: {3-6: counter}}]}
- name: Abgefangen!
  type: interrupt
  cost: {ep: 2}
  abilities: {when: stacked, costs: {tap: own ship}, targets: effect, effects: counter}

- {name: Wreck, type: instant, cost: {ep: 1}, abilities: {targets: ship, effects: destroy}}
- {name: Raze, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: destroy}}
- {name: Stun, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: tap}}
- {name: Deny, type: interrupt, cost: {ep: 1}, abilities: {when: stacked, targets: effect, effects: counter}}
- {name: Refresh, type: instant, cost: {ep: 1}, abilities: {targets: 2 planet, effects: untap}}
- {name: Wake, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: untap}}
- {name: Purge, type: instant, cost: {ep: 1}, abilities: {effects: {destroy: each own ship}}}
- {name: Early Boost, type: instant, cost: {ep: 1}, abilities: {when: k1, targets: own ship, duration: end_of_turn, effects: {modify: {attack: 5}}}}
- {name: Corrode, type: instant, cost: {ep: 1}, abilities: {targets: ship, effects: {modify: {defence: -5}}}}
- {name: Scandal, type: instant, cost: {ep: 1}, abilities: {targets: enemy player, effects: {gain: {points: -2, on: target}}}}
- {name: Exile, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: {move: removed}}}
- {name: Bury, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: {move: deck_top}}}
- {name: Lose, type: instant, cost: {ep: 1}, abilities: {targets: card, effects: {move: deck}}}
- {name: Revive, type: instant, cost: {ep: 1}, abilities: {targets: own scrapped ship, effects: {move: play}}}
- {name: Peek, type: instant, cost: {ep: 1}, abilities: {targets: enemy ship, effects: look}}
- {name: Offering, type: instant, cost: {ep: 1}, abilities: {costs: {sacrifice: attachment}, effects: draw}}
- {name: Prison, type: phenomenon, cost: {ep: 1}, abilities: {costs: tap, targets: ship, effects: {move: {to: removed, until: source_leaves}}}}
- {name: Martyr, type: ship, class: 1, cost: {tp: 1}, attack: 1, abilities: {when: destroyed, effects: {gain: {stones: 1}}}}
- {name: Memorial, type: phenomenon, cost: {ep: 1}, abilities: {zone: scrap, effects: {modify: {defence: 1, on: each own ship}}}}
- {name: Last Gift, type: instant, cost: {ep: 1}, abilities: {costs: {sacrifice: ship}, effects: draw}}
- {name: Rally, type: instant, cost: {ep: 1}, abilities: {when: own k1, effects: draw}}
