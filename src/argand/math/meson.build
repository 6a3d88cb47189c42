argand_sources += files('cmplx.cpp', 'formation.cpp', 'functions.cpp', 'random.cpp', 'shapes.cpp')
argand_private_deps += sleef_dep
