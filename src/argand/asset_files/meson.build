core_sources += files('disk.cpp', 'text_file.cpp', 'png.cpp', 'sheet_mask.cpp', 'source.cpp')
core_private_deps += png_dep
