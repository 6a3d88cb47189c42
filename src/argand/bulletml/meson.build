bulletml_sources = files(
  'compass.cpp', 'compile.cpp', 'document.cpp', 'formula.cpp', 'grammar.cpp', 'interpreter.cpp', 'run.cpp',
  'script.cpp', 'steering.cpp')
argand_sources += bulletml_sources
argand_private_deps += pugixml_dep
