argand_sources += files('folder_game.cpp')
argand_sources += files('boss_phase.cpp', 'combat.cpp', 'conversation.cpp', 'dialogue.cpp', 'encounter.cpp',
  'event_waits.cpp', 'scorekeeping.cpp', 'enemies.cpp', 'game.cpp', 'game_rules.cpp', 'items.cpp',
  'loaded_game.cpp', 'pilot.cpp', 'session.cpp', 'ship_control.cpp', 'stage.cpp', 'state_changes.cpp', 'stock_ship.cpp',
  'validation.cpp', 'weapons.cpp')
