# The starter set. These 80 cards are Mecatol's own invention: none of them is a published Firestorm card.
# docs/firestorm/cards.md explains the words.

# Planets

- {name: Azure Haven, names: {de: Azurhafen}, type: base, colour: blue, attack: 6, defence: 6, yield: {tp: 1, ep: 1}}
- {name: Amber Court, names: {de: Bernsteinhof}, type: base, colour: yellow, attack: 6, defence: 6, yield: {tp: 1, ep: 1}}
- {name: Crimson Throne, names: {de: Karminthron}, type: base, colour: red, attack: 6, defence: 6, yield: {tp: 1, ep: 1}}
- {name: Violet Den, names: {de: Violetter Hort}, type: base, colour: violet, attack: 6, defence: 6, yield: {tp: 1, ep: 1}}
- {name: Foundry World, names: {de: Schmiedewelt}, type: industry, attack: 2, defence: 3, yield: {tp: 1}}
- {name: Ocean Works, names: {de: Ozeanwerk}, type: industry, attack: 1, defence: 4, yield: {tp: 1}}
- {name: Ore Moon, names: {de: Erzmond}, type: resource, attack: 2, defence: 3, yield: {ep: 1}}
- {name: Salt Desert, names: {de: Salzwüste}, type: resource, attack: 1, defence: 4, yield: {ep: 1}}
- {name: Silent Ruins, names: {de: Stille Ruinen}, type: alien_planet, attack: 1, defence: 4}
- {name: Buried Vault, names: {de: Versunkene Gruft}, type: alien_planet, attack: 2, defence: 3}

# Blue tricks and adapts

- {name: Mirage Skiff, names: {de: Trugbildjolle}, type: ship, class: 1, colour: blue, cost: {tp: 3}, attack: 2, defence: 1, keywords: decoy}
- {name: Phantom Cutter, names: {de: Phantomkutter}, type: ship, class: 1, colour: blue, cost: {tp: 4}, attack: 3, defence: 2, keywords: decoy}
- name: Tinker Sloop
  names: {de: Tüftlerschaluppe}
  type: ship
  class: 1
  colour: blue
  cost: {tp: 3}
  attack: 2
  defence: 2
  abilities:
    - {when: k3, costs: {pay: {ep: 1}}, once_per_turn: true, effects: {choose: [{modify: {attack: 2}}, {modify: {defence: 2}}]}}
- {name: Far Seer, names: {de: Weitblick}, type: ship, class: 2, colour: blue, cost: {tp: 6}, attack: 5, defence: 5, keywords: scanner2}
- {name: Shifting Hull, names: {de: Wandelrumpf}, type: ship_attachment, colour: blue, cost: {tp: 2}, attack: 2, defence: 2, class_limit: 1}
- name: False Orders
  names: {de: Falscher Befehl}
  type: instant
  colour: blue
  cost: {ep: 2}
  abilities: {when: any event, targets: enemy class1 ship, effects: {move: hand}}
- name: Time Slip
  names: {de: Zeitrutsch}
  type: instant
  colour: blue
  cost: {ep: 3}
  abilities: {when: [own main, opponent k1], targets: enemy ship, effects: {move: {to: removed, until: end_of_turn}}}
- name: Crossed Signals
  names: {de: Funkwirrwarr}
  type: interrupt
  colour: blue
  cost: {ep: 2}
  abilities: {when: stacked, costs: {discard: 1}, targets: effect, effects: [counter, {then: draw}]}
- name: Double Agent
  names: {de: Doppelagent}
  type: phenomenon
  colour: blue
  cost: {ep: 2}
  abilities:
    - {effects: allow_colour}
    - {when: own main, costs: [tap, {pay: {ep: 2}}], targets: enemy player, effects: [look, draw]}

# Yellow schemes and defends

- {name: Wrench Boat, names: {de: Störboot}, type: ship, class: 1, colour: yellow, cost: {tp: 3}, attack: 2, defence: 2, keywords: sabotage}
- {name: Quiet Knife, names: {de: Leise Klinge}, type: ship, class: 1, colour: yellow, cost: {tp: 4}, attack: 3, defence: 3, keywords: sabotage}
- {name: Shield Bearer, names: {de: Schildträger}, type: ship, class: 1, colour: yellow, cost: {tp: 3}, attack: 2, defence: 2, keywords: formation_flight}
- {name: Embassy Barque, names: {de: Gesandtenbarke}, type: ship, class: 2, colour: yellow, cost: {tp: 6}, attack: 4, defence: 6, keywords: tractor_beam}
- name: Layered Screens
  names: {de: Staffelschirm}
  type: ship_attachment
  colour: yellow
  cost: {tp: 2}
  attack: 1
  defence: 1
  abilities: {when: damaged, costs: {pay: {ep: 1}}, once_per_turn: true, effects: {prevent: 2}}
- name: Cease-Fire
  names: {de: Waffenruhe}
  type: instant
  colour: yellow
  cost: {ep: 3}
  abilities: {when: [opponent k1, opponent k2], effects: end_combat}
- name: Red Tape
  names: {de: Amtsweg}
  type: instant
  colour: yellow
  cost: {ep: 2}
  abilities: {when: own main, targets: enemy ship, duration: your_next_turn, effects: [tap, {forbid: untap}]}
- name: Sealed Verdict
  names: {de: Geheimes Urteil}
  type: interrupt
  colour: yellow
  cost: {ep: 3}
  abilities: {when: stacked, targets: effect, effects: counter}
- name: Informer Ring
  names: {de: Spitzelring}
  type: phenomenon
  colour: yellow
  cost: {ep: 2}
  fixed_target: enemy player
  abilities:
    - {effects: allow_colour}
    - {effects: {forbid: {deed: hide, on: fixed}}}
    - {when: own main, costs: [tap, {pay: {ep: 3}}], targets: enemy player, effects: {discard: {on: target}}}

# Red expands and attacks

- {name: Spark Lancer, names: {de: Funkenlanze}, type: ship, class: 1, colour: red, cost: {tp: 3}, attack: 2, defence: 1, keywords: emp}
- {name: Storm Lancer, names: {de: Sturmlanze}, type: ship, class: 1, colour: red, cost: {tp: 4}, attack: 3, defence: 2, keywords: emp}
- name: Banner Raider
  names: {de: Bannerjäger}
  type: ship
  class: 1
  colour: red
  cost: {tp: 2}
  attack: 3
  defence: 1
  abilities: {bracketed: true, effects: {forbid: hide}}
- {name: Conquest Carrier, names: {de: Eroberungsträger}, type: ship, class: 2, colour: red, cost: {tp: 6}, attack: 5, defence: 5, cargo: 2}
- {name: Siege Cannon, names: {de: Belagerungskanone}, type: ship_attachment, colour: red, cost: {tp: 2}, attack: 4, class_limit: 2}
- name: Land Grab
  names: {de: Landnahme}
  type: instant
  colour: red
  cost: {ep: 2}
  abilities: {when: own main, effects: {search: industry}}
- name: Barrage
  names: {de: Sperrfeuer}
  type: instant
  colour: red
  cost: {ep: x}
  abilities: {when: [main, k3], targets: enemy ship, effects: {damage: x}}
- name: Battle Fury
  names: {de: Kampfeswut}
  type: interrupt
  colour: red
  cost: {ep: 1}
  abilities: {targets: own ship, duration: end_of_turn, effects: {modify: {attack: 2}}}
- name: War Drums
  names: {de: Kriegstrommeln}
  type: phenomenon
  colour: red
  cost: {ep: 4}
  abilities: {effects: {modify: {attack: 1, on: each own ship}}}

# Violet gambles and sacrifices

- {name: Powder Keg, names: {de: Pulverfass}, type: ship, class: 1, colour: violet, cost: {tp: 3}, attack: 2, defence: 1, keywords: kamikaze}
- {name: Last Laugh, names: {de: Letzter Lacher}, type: ship, class: 1, colour: violet, cost: {tp: 4}, attack: 3, defence: 2, keywords: kamikaze}
- name: Patchwork Junk
  names: {de: Flickendschunke}
  type: ship
  class: 1
  colour: violet
  cost: {tp: 2}
  attack: 2
  defence: 1
  copies: unlimited
  abilities: {zone: scrap, bracketed: true, when: own main, costs: {pay: {ep: 2}}, effects: {move: hand}}
- {name: Corsair Queen, names: {de: Korsarenkönigin}, type: ship, class: 2, colour: violet, cost: {tp: 6}, attack: 6, defence: 4, keywords: tractor_beam}
- name: Wild Reactor
  names: {de: Wilder Reaktor}
  type: ship_attachment
  colour: violet
  cost: {tp: 1}
  attack: 1
  abilities: {when: k3, costs: roll, once_per_turn: true, effects: {on_roll: {1: {damage: 2}, 3-6: {modify: {attack: 2}}}}}
- name: Scuttle Charge
  names: {de: Sprengfalle}
  type: instant
  colour: violet
  cost: {ep: 1}
  abilities:
    when: main
    targets: [sacrifice ship, enemy ship]
    effects: {damage: {amount: {attack: target, times: 3, printed: true}, on: target2}}
- name: Scatter Shot
  names: {de: Streuschuss}
  type: instant
  colour: violet
  cost: {ep: 2}
  abilities: {when: own main, costs: roll, targets: die enemy card, effects: tap}
- name: Loaded Dice
  names: {de: Gezinkte Würfel}
  type: interrupt
  colour: violet
  cost: {ep: 1}
  abilities: {when: stacked, costs: roll, targets: effect, effects: {on_roll: {1: {gain: {stones: 1}}, 3-6: counter}}}
- name: Black Market
  names: {de: Schwarzmarkt}
  type: phenomenon
  colour: violet
  cost: {ep: 2}
  abilities:
    - {kind: game, when: own main, costs: [tap, {pay: {ep: 1}}], effects: {gain: {tp: 1}}}
    - {when: own main, costs: {pay: {ep: 0}}, targets: sacrifice planet, once_per_turn: true, effects: [{draw: 2}, {gain: {stones: 1}}]}

# Green ships

- {name: Militia Dart, names: {de: Milizpfeil}, type: ship, class: 1, cost: {tp: 2}, attack: 2, defence: 1, copies: unlimited}
- {name: Picket Boat, names: {de: Vorpostenboot}, type: ship, class: 1, cost: {tp: 3}, attack: 2, defence: 2, keywords: scanner1}
- {name: Wing Escort, names: {de: Flügelgeleit}, type: ship, class: 1, cost: {tp: 4}, attack: 3, defence: 3, keywords: formation_flight}
- {name: Fleet Tender, names: {de: Flottentender}, type: ship, class: 2, cost: {tp: 5}, attack: 4, defence: 4, cargo: 1}
- {name: Old Colossus, names: {de: Alter Koloss}, type: ship, class: 2, cost: {tp: 7}, attack: 7, defence: 6}

# Green attachments

- {name: Twin Lasers, names: {de: Zwillingslaser}, type: ship_attachment, cost: {tp: 1}, attack: 2}
- {name: Battle Refit, names: {de: Gefechtsumbau}, type: ship_attachment, cost: {tp: 2}, attack: 2, defence: 2}
- {name: Deep Antenna, names: {de: Tiefenantenne}, type: ship_attachment, cost: {tp: 1}, defence: 1, keywords: scanner2}
- name: Escape Pod
  names: {de: Rettungskapsel}
  type: ship_attachment
  cost: {tp: 2}
  defence: 2
  keywords: scanner1
  abilities: {when: k3, costs: [tap, {pay: {ep: 1}}], effects: leave_combat}
- {name: Shield Dome, names: {de: Schirmkuppel}, type: planet_attachment, cost: {tp: 1}, defence: 2}
- {name: Ground Battery, names: {de: Bodenbatterie}, type: planet_attachment, cost: {tp: 2}, attack: 4}
- name: Minefield
  names: {de: Minenfeld}
  type: planet_attachment
  cost: {tp: 2}
  defence: 1
  abilities: {when: opponent k2, costs: tap, targets: enemy face_down ship, effects: {damage: 3}}
- name: Orbital Dock
  names: {de: Orbitaldock}
  type: planet_attachment
  cost: {tp: 2}
  abilities:
    - {when: own main, costs: {pay: {ep: 1}}, once_per_turn: true, targets: own untapped ship, effects: [{add_counter: boost}, dock]}
    - {bracketed: true, when: [phase_start, own event], effects: {undock: docked}}

# Green instants

- name: Hull Breach
  names: {de: Hüllenbruch}
  type: instant
  cost: {ep: 2}
  abilities:
    when: opponent event
    targets: enemy class1 ship
    effects: {may_pay: {on: owner, price: {tp: 2}, otherwise: destroy}}
- name: Ion Squall
  names: {de: Ionenbö}
  type: instant
  cost: {ep: 1, x: ep}
  abilities: {when: [own main, opponent k1], targets: x enemy class1 ship, effects: tap}
- name: Evasive Roll
  names: {de: Ausweichrolle}
  type: instant
  cost: {ep: 1}
  abilities: {targets: own ship, effects: [{modify: {attack: 1, defence: 2}}, {grant: formation_flight}]}
- name: Sensor Ghosts
  names: {de: Sensorgeister}
  type: instant
  cost: {ep: 2}
  abilities: {when: opponent k2, targets: [enemy face_down ship, active_player], effects: [leave_combat, {look: target2}]}
- name: Supply Run
  names: {de: Nachschubflug}
  type: instant
  cost: {ep: 2}
  abilities:
    - {when: own main, effects: {search: ship}}
    - {zone: scrap, bracketed: true, when: own event, costs: {pay: {ep: 2}}, effects: [draw, {move: removed}]}
- name: Solar Flare
  names: {de: Sonneneruption}
  type: instant
  cost: {ep: 2}
  abilities: {when: own main, costs: roll, targets: die own planet, effects: untap}
- name: Demolition Team
  names: {de: Sprengtrupp}
  type: instant
  cost: {ep: 2}
  abilities:
    when: main
    targets: [enemy phenomenon, active_player]
    effects: [destroy, {discard: {on: target2}}, {then: {draw: {on: target2}}}]

# Green interrupts

- name: Salvage Crew
  names: {de: Bergungstrupp}
  type: interrupt
  cost: {ep: 1}
  abilities: {when: destroyed, subject: own ship, effects: {move: hand}}
- name: Emergency Screens
  names: {de: Notschirm}
  type: interrupt
  cost: {ep: 2}
  abilities: {when: damaged, subject: own card, effects: {prevent: 3}}
- name: Power Cut
  names: {de: Stromausfall}
  type: interrupt
  cost: {ep: 2}
  abilities: {targets: enemy ship, duration: end_of_turn, effects: [suppress, {modify: {attack: -3}}]}

# Green phenomena

- name: Gravity Well
  names: {de: Schwerkraftsenke}
  type: phenomenon
  cost: {ep: 3}
  fixed_target: enemy class1 ship
  abilities: {effects: [{forbid: attack}, {forbid: block}]}
- name: Meteor Swarm
  names: {de: Meteorschwarm}
  type: phenomenon
  cost: {ep: 3}
  abilities:
    - {when: [phase_start, own event], effects: {add_counter: {counter: charge, on: self}}}
    - {costs: [tap, {spend_counter: 2}], targets: enemy class1 ship, effects: {damage: 3}}
- name: Wreck Field
  names: {de: Wrackfeld}
  type: phenomenon
  cost: {ep: 2}
  abilities:
    - {when: destroyed, subject: own ship, costs: [tap, {pay: {ep: 1}}], effects: {move: underneath}}
    - {when: own main, costs: [tap, {pay: {ep: 1}}], effects: {move: {on: underneath, to: hand}}}
- name: Static Cloud
  names: {de: Knisterwolke}
  type: phenomenon
  cost: {ep: 3}
  abilities:
    - {when: opponent k1, costs: [sacrifice, {pay: {ep: 1}}], effects: end_combat}
    - {when: stacked, costs: [tap, {pay: {ep: 2}}, roll], targets: effect, effects: {on_roll: {5-6: counter}}}
- name: Drifting Shipyard
  names: {de: Treibende Werft}
  type: phenomenon
  cost: {ep: 2}
  abilities:
    - {when: own main, costs: {pay: {ep: 0}}, once_per_turn: true, targets: own untapped ship, effects: [{add_counter: boost}, dock]}
    - {when: [phase_start, own event], bracketed: true, effects: {undock: docked}}
- name: Smuggler Cache
  names: {de: Schmugglerlager}
  type: phenomenon
  cost: {ep: 2}
  abilities:
    - {kind: game, when: own main, costs: tap, effects: [{move: {on: hand, to: underneath}}, {gain: {tp: 1}}]}
    - {when: own event, costs: [tap, {pay: {ep: 2}}], effects: {move: {on: underneath, to: hand}}}
- name: Lucky Comet
  names: {de: Glückskomet}
  type: phenomenon
  cost: {ep: 3}
  abilities:
    - {when: attacked, subject: own planet, effects: {gain: {stones: 1}}}
    - {when: [phase_start, any event], effects: {if: {amount: {count: enemy class2 ship}, at_least: 2, then: {gain: {ep: 1}}}}}

# Alien-Tec

- name: Living Metal
  names: {de: Lebendes Metall}
  type: alien_tec
  cost: {ep: 4}
  abilities: {effects: {modify: {attack: 1, defence: 1, on: each own ship}}}
- name: Stasis Lens
  names: {de: Stasislinse}
  type: alien_tec
  cost: {ep: 4}
  abilities: {when: own main, costs: [tap, {pay: {ep: 1}}], targets: enemy class1 ship, effects: {move: {to: removed, until: your_next_turn}}}
- name: Frost Engine
  names: {de: Frostmaschine}
  type: alien_tec
  cost: {ep: 4}
  fixed_target: enemy ship
  abilities:
    - {effects: {forbid: untap}}
    - {when: [turn_end, own turn], effects: tap}
- name: Seed Forge
  names: {de: Keimschmiede}
  type: alien_tec
  cost: {ep: 4}
  abilities:
    - {when: played, subject: own ship, effects: {add_counter: boost}}
    - {when: own event, costs: [tap, {pay: {ep: 2}}], targets: own scrapped ship, effects: {move: hand}}
