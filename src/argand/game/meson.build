argand_sources += files('boss_phase.cpp', 'encounter.cpp', 'enemies.cpp', 'game.cpp', 'items.cpp', 'ledger.cpp',
  'pilot.cpp', 'ship.cpp', 'stage.cpp', 'weapons.cpp')
