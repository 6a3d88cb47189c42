core_sources += files('cmplx.cpp', 'formation.cpp', 'functions.cpp', 'portable_complex.cpp', 'portable_real.cpp',
  'angle_check.cpp', 'random.cpp', 'shapes.cpp')
core_private_deps += sleef_dep
