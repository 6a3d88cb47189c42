core_sources += files('stock_types.cpp')
argand_sources += files('registry.cpp')
subdir('stock_art')
subdir('stock_audio')
