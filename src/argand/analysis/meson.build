argand_sources += files(
  'dodge.cpp', 'drawing.cpp', 'fairness.cpp', 'findings.cpp', 'pilot.cpp', 'playback.cpp',
  'svg.cpp', 'tokens.cpp', 'trace.cpp', 'wording.cpp',
  'solver/bitmap.cpp', 'solver/cell_grid.cpp', 'solver/frontier.cpp', 'solver/hazards.cpp', 'solver/moves.cpp',
  'solver/planner.cpp', 'solver/prover.cpp', 'solver/pursuit.cpp', 'solver/push_map.cpp', 'solver/reach.cpp',
  'solver/reach_limits.cpp', 'solver/thinning.cpp', 'solver/trial.cpp')
argand_private_deps += pugixml_dep
