# The demo game: the patterns that its campaign names, the headers that they include, and its other sources.
demo_patterns = ['stage1', 'stage2', 'stage3', 'ending', 'extra']
demo_headers = {'extra': files('extra/branch_cut.hpp', 'extra/conversation.hpp', 'extra/critical_line.hpp',
  'extra/enemies.hpp', 'extra/flights.hpp', 'extra/formations.hpp', 'extra/lines_of_force.hpp',
  'extra/point_at_infinity.hpp', 'extra/prime_moat.hpp', 'extra/waves.hpp', 'extra/zenos_arrows.hpp')}
demo_sources = ['game', 'music', 'ships/unit', 'ships/modulus', 'ships/argument', 'art/backdrops', 'art/bosses',
  'art/figure', 'art/machines', 'art/pilots', 'art/ships']
