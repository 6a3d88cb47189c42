argand_sources += files('atlas.cpp', 'json_value.cpp', 'packed_sheet.cpp', 'sheet_file.cpp', 'shot_data.cpp',
  'shot_file.cpp', 'shot_tokens.cpp')
argand_private_deps += json_dep
