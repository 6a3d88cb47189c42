core_sources += files('png.cpp', 'sheet_mask.cpp', 'source.cpp')
core_private_deps += png_dep
